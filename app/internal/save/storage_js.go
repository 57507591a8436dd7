package save

import (
	"cmp"
	"errors"
	"io/fs"
	"strconv"
	"syscall/js"

	"hedgerow/a11y/dom"
)

const storageKey = "hedgerow.save"

var errBlocked = errors.New("no localStorage")

// localStorage is the shelf in a browser.
type localStorage struct{}

func newShelf(func() (string, error)) localStorage { return localStorage{} }

// watch calls changed whenever another tab writes the save.
func (localStorage) watch(changed func()) {
	dom.Listen(js.Global(), "storage", func(e js.Value) {
		if e.Get("key").Equal(js.ValueOf(storageKey)) {
			changed()
		}
	})
}

// lock has nothing to take: a browser's locks are asynchronous, and a page that
// is closing cannot wait. A tab whose write is overwritten hears of it, and writes again.
func (localStorage) lock() (unlock func(), err error) { return func() {}, nil }

func (localStorage) read() (text []byte, err error) {
	err = withStorage(func(storage js.Value) error {
		item := storage.Call("getItem", storageKey)
		if item.IsNull() {
			return fs.ErrNotExist
		}
		// syscall/js reads properties only of objects, so the string is boxed to be measured.
		if js.Global().Call("Object", item).Length() > maxSize {
			return errTooBig
		}
		text = []byte(item.String())
		return nil
	})
	return text, err
}

func (localStorage) write(text []byte) error {
	return withStorage(func(storage js.Value) error {
		storage.Call("setItem", storageKey, string(text))
		return nil
	})
}

func (localStorage) setAside() error {
	return withStorage(func(storage js.Value) error {
		for n := 1; ; n++ {
			if aside := storageKey + ".damaged-" + strconv.Itoa(n); storage.Call("getItem", aside).IsNull() {
				storage.Call("setItem", aside, storage.Call("getItem", storageKey))
				storage.Call("removeItem", storageKey)
				return nil
			}
		}
	})
}

// withStorage turns what the browser throws into an error.
func withStorage(use func(storage js.Value) error) (err error) {
	thrown := dom.Try(func() {
		// Where storage is blocked even naming it throws, and Go can catch that only in a call.
		if storage := js.Global().Get("Reflect").Call("get", js.Global(), "localStorage"); storage.Truthy() {
			err = use(storage)
		} else {
			err = errBlocked
		}
	})
	return cmp.Or(thrown, err)
}
