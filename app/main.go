// Command app is Yes, And, compiled to WebAssembly.
package main

import (
	"yesand/app/browser"
	"yesand/app/ui"
)

func main() { ui.Run(browser.Storage{}) }
