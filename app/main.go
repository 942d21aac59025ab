// Command app is Yes, And, compiled to WebAssembly.
package main

import (
	"encoding/json"
	"log"

	"github.com/google/uuid"

	"yesand/app/browser"
	"yesand/app/play"
	"yesand/app/text"
	"yesand/app/ui"
	"yesand/app/wire/mqtt"
	"yesand/rules"
	"yesand/rules/dice"
)

func main() {
	if err := useLanguage(browser.LanguageFile()); err != nil {
		log.Println("the language cannot be used, so the app is in English:", err)
	}
	device := play.Device{
		Storage:  browser.Storage{},
		Clock:    browser.Clock{},
		Dice:     dice.Fair(),
		Dial:     mqtt.Dialer(openSocket, browser.Clock{}),
		NewID:    func() rules.ID { return rules.ID(uuid.NewString()) },
		Pictures: browser.Pictures{},
		Spool:    browser.Spool{},
		Fetch:    browser.Fetch,
	}
	if browser.CanLinkFiles() {
		device.LinkedFile = browser.LinkedFile{}
	}
	ui.Run(device)
}

// useLanguage words the app from a catalogue's file, if there is one.
func useLanguage(file []byte) error {
	if file == nil {
		return nil
	}
	var language text.Language
	if err := json.Unmarshal(file, &language); err != nil {
		return err
	}
	return text.Use(language)
}

func openSocket(address string, opened func(), received func([]byte), closed func()) mqtt.Socket {
	return browser.OpenSocket(address, opened, received, closed)
}
