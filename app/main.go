// Command app is Yes, And, compiled to WebAssembly.
package main

import (
	"encoding/json"
	"log"
	"slices"

	"github.com/google/uuid"

	"yesand/app/browser"
	"yesand/app/play"
	"yesand/app/text"
	"yesand/app/ui"
	"yesand/app/wire/mqtt"
	"yesand/rules"
	"yesand/rules/dice"
	"yesand/rules/phrasebook"
)

func main() {
	if err := useLanguage(); err != nil {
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

// useLanguage words the app, and has the rules deal, in the language that the start-up script fetched.
func useLanguage() error {
	files, fetched := browser.FetchedLanguage()
	if !fetched {
		return nil
	}
	var language text.Language
	if err := json.Unmarshal(files.Rest(), &language); err != nil {
		return err
	}
	messages := files.Messages()
	language.Messages = make(map[text.Message]string, len(messages)/2)
	for pair := range slices.Chunk(messages, 2) {
		language.Messages[text.Message(pair[0])] = pair[len(pair)-1]
	}
	phrasebook.Use(files.List)
	return text.Use(language)
}

func openSocket(address string, opened func(), received func([]byte), closed func()) mqtt.Socket {
	return browser.OpenSocket(address, opened, received, closed)
}
