package link

import (
	"strings"
	"testing"

	"hedgerow/sim/burrow"
)

// spellings maps what people type and paste to its clean form.
var spellings = map[string]string{
	"":                              "",
	" \r\n":                         "",
	"#":                             "",
	"https://example.org/play/#":    "",
	"tangle/1":                      "tangle/1",
	"tangle/9999":                   "tangle/9999",
	"TANGLE/063":                    "tangle/63",
	" tangle / 63 \r\n":             "tangle/63",
	"\ufeff#tangle/63/":             "tangle/63",
	"#/Tangle/63\u00a0\u200b":       "tangle/63",
	"#%20tangle%20/%2063%0D%0A":     "tangle/63",
	"#%EF%BB%BFtangle/63%C2%A0/":    "tangle/63",
	"example.org/#tangle/63":        "tangle/63",
	"http://[::1]:80/?a=b#tangle/7": "tangle/7",
	"Burrow/Calm/":                  "burrow/calm",
	"burrow/normal/0":               "burrow/normal/0",
	"burrow/busy/4294967295":        "burrow/busy/4294967295",
	"burrow/busy/90210/7":           "burrow/busy/90210/7",
}

// mistakes maps a bad link to part of what its error must say.
var mistakes = map[string]string{
	"chess/1":                              `no game "chess"`,
	"tangle":                               "like tangle/63",
	"tangle/1/2":                           "like tangle/63",
	"tangle/0":                             "1 to 9999",
	"tangle/10000":                         "1 to 9999",
	"tangle/-1":                            "1 to 9999",
	"tangle/6 3":                           `"6 3"`,
	"tangle/99999999999999999999999":       `"9999999999999999..."`,
	"tangle/\u0663\n\x00\xff":              `"????"`,
	"burrow":                               "burrow/calm",
	"burrow/wild":                          "calm, normal or busy",
	"burrow//1":                            "calm, normal or busy",
	"burrow/calm/4294967296":               "0 to 4294967295",
	"burrow/calm/x/1":                      `seed "x"`,
	"burrow/calm/1/0":                      "1 to 9999",
	"burrow/calm/1/2/3":                    "burrow/busy/90210",
	"https://example.org/tangle/63":        "#tangle/63",
	"tangle/1" + strings.Repeat(" ", 2041): "too long",
}

func TestSpellings(t *testing.T) {
	for text, want := range spellings {
		if got, err := Parse(text); err != nil || got.String() != want {
			t.Errorf("%q: got %q, %v; want %q", text, got, err, want)
		}
	}
}

func TestFields(t *testing.T) {
	want := Link{Game: Burrow, Setting: burrow.Busy, Seed: 90210, Seeded: true, Level: 7}
	if got, _ := Parse("burrow/busy/90210/7"); got != want {
		t.Errorf("got %#v", got)
	}
}

func TestMistakes(t *testing.T) {
	for text, want := range mistakes {
		if _, err := Parse(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.40q: got %v, want it to say %s", text, err, want)
		}
	}
}

func TestTheGameRefusesASingleMeadow(t *testing.T) {
	if got, err := ParsePlayable("burrow/busy/90210/7"); got != (Link{}) || err == nil || !strings.HasSuffix(err.Error(), "burrow/busy/90210.") {
		t.Errorf("got %v, %v", got, err)
	}
	for _, text := range []string{"", "tangle/7", "burrow/calm", "burrow/busy/90210"} {
		if got, err := ParsePlayable(text); err != nil || got.String() != text {
			t.Errorf("%q: got %q, %v", text, got, err)
		}
	}
	if _, err := ParsePlayable("tangle/0"); err == nil {
		t.Error("tangle/0 was accepted")
	}
}

func FuzzParse(f *testing.F) {
	for _, seeds := range []map[string]string{spellings, mistakes} {
		for text := range seeds {
			f.Add(text)
		}
	}
	f.Fuzz(func(t *testing.T, text string) {
		got, err := Parse(text)
		if err != nil {
			unprintable := strings.ContainsFunc(err.Error(), func(r rune) bool { return r < ' ' || r > '~' })
			if got != (Link{}) || unprintable || len(err.Error()) > 80 {
				t.Fatalf("got %#v with error %q", got, err)
			}
			return
		}
		if again, err := Parse(got.String()); err != nil || again != got {
			t.Fatalf("%#v came back as %#v, %v", got, again, err)
		}
	})
}
