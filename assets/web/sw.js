// Keeps one whole build of Hedgerow for offline play.
//
// Builds cannot mix, because a page names each of its files by a hash of the
// contents, and the page itself is carried here. A new worker takes over only
// once it holds every file, checked. That changes nothing for a game under way:
// only the next start, in any tab, gets the new page.
"use strict";

const BUILD = {{json .Build}};
const PAGE = {{json .Page}};
// Each file's name, and its digest.
const FILES = {{json .Digests}};

const SCOPE = registration.scope;
// Caches belong to the whole origin. A URL has no spaces, so no other app's
// cache starts like this, nor that of a Hedgerow in a folder above or below.
const PREFIX = `hedgerow ${SCOPE} `;
const CACHE = PREFIX + BUILD;

const fileName = (url) => (url.startsWith(SCOPE) ? url.slice(SCOPE.length).split(/[?#]/)[0] : null);
const isPage = (url) => ["", "index.html"].includes(fileName(url));
const ownCaches = async () => (await caches.keys()).filter((name) => name.startsWith(PREFIX));

async function download(name) {
  const integrity = FILES[name];
  // The first try can reuse what the page has just fetched. The second gets past a stale cache.
  const response = await fetch(name, { integrity, cache: "no-cache" }).catch(() =>
    fetch(`${name}?${BUILD}`, { integrity, cache: "reload" }),
  );
  if (!response.ok) throw new Error(`${name}: status ${response.status}`);
  return response;
}

async function missingFiles() {
  const names = Object.keys(FILES);
  const kept = await Promise.all(names.map((name) => caches.match(name, { cacheName: CACHE })));
  return names.filter((_, i) => !kept[i]);
}

// fill stores nothing unless every file arrives whole, so a half-uploaded build leaves no trace.
async function fill() {
  const names = await missingFiles();
  const responses = await Promise.all(names.map(download));
  const cache = await caches.open(CACHE);
  await Promise.all(names.map((name, i) => cache.put(name, responses[i])));
}

// tidy drops earlier builds, unless another tab may still be loading one.
async function tidy() {
  const tabs = (await clients.matchAll()).filter((client) => isPage(client.url));
  const names = await ownCaches();
  const isNewest = !registration.installing && !registration.waiting;
  if (tabs.length > 1 || !isNewest) return;
  await Promise.all(names.filter((name) => name !== CACHE).map((name) => caches.delete(name)));
}

async function page(request) {
  // With files lost to the browser or another app, only the host has a whole build.
  const lost = await missingFiles().then((names) => names.length > 0, () => true);
  const fromHost = lost && (await fetch(request).catch(() => null));
  return fromHost || new Response(PAGE, { headers: { "Content-Type": "text/html; charset=utf-8" } });
}

// file also looks in earlier builds, for a page that began to load before this worker took over.
async function file(name, request) {
  for (const cacheName of [CACHE, ...(await ownCaches())]) {
    const kept = await caches.match(name, { cacheName });
    if (kept) return kept;
  }
  return fetch(request);
}

addEventListener("install", (event) => event.waitUntil(fill().then(() => skipWaiting())));
addEventListener("activate", (event) => event.waitUntil(clients.claim()));

// A page says when it has started: the moment to restore lost files and drop old builds.
addEventListener("message", (event) => {
  if (event.data === "started") event.waitUntil(fill().then(tidy).catch(() => {}));
});

addEventListener("fetch", (event) => {
  const { request } = event;
  const name = fileName(request.url);
  if (request.method !== "GET" || name === null) return;
  if (isPage(request.url)) {
    event.respondWith(page(request));
  } else if (Object.keys(FILES).includes(name) || /^hedgerow-[^/]+$/.test(name)) {
    event.respondWith(file(name, request).catch(() => fetch(request)));
  }
});
