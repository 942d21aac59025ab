// Command app is Yes, And, compiled to WebAssembly.
package main

import (
	"github.com/google/uuid"

	"yesand/app/browser"
	"yesand/app/play"
	"yesand/app/ui"
	"yesand/rules"
	"yesand/rules/dice"
)

func main() {
	ui.Run(play.Device{
		Storage: browser.Storage{},
		Clock:   browser.Clock{},
		Dice:    dice.Fair(),
		NewID:   func() rules.ID { return rules.ID(uuid.NewString()) },
	})
}
