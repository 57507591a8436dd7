// Command stub stands in for the game where only the page around it is under
// test. It starts at once, and shows its version as the page's title.
package main

import "syscall/js"

var version = "unset"

func main() {
	document := js.Global().Get("document")
	document.Set("title", version)
	if js.Global().Get("stubExits").Truthy() {
		return
	}
	document.Get("documentElement").Call("setAttribute", "data-ready", "")
	select {}
}
