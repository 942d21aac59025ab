package play

import (
	"yesand/app/adventure"
	"yesand/app/exchange/adventurefile"
	"yesand/app/picture"
	"yesand/app/text"
)

// ShippedAdventure is one that comes with the app. Its text is a file in each language's folder.
type ShippedAdventure struct {
	// File is that file's name.
	File string
	// Length and Audience say how long it takes, and whom it suits.
	Length, Audience text.Message
}

// ShippedAdventures lists them. The first is the sample adventure.
var ShippedAdventures = []ShippedAdventure{
	{File: "dark-lighthouse.json", Length: "45 minutes", Audience: "For a family with young children"},
	{File: "evening.json", Length: "An evening", Audience: "For teenagers and adults"},
}

// ShippedPicturePath is where the site has a picture of one of them.
func ShippedPicturePath(hash picture.Hash) string { return "/web/adventures/" + string(hash) }

// Shipped gives an adventure that comes with the app, if LoadShipped has loaded it.
func (g *Game) Shipped(which ShippedAdventure) (adventure.Adventure, bool) {
	a, loaded := g.shipped[which.File]
	return a, loaded
}

// LoadShipped gives one in the player's language, or else in English. It waits, so it belongs in a job.
func (g *Game) LoadShipped(which ShippedAdventure) (adventure.Adventure, error) {
	if a, loaded := g.Shipped(which); loaded {
		return a, nil
	}
	a, err := g.fetchShipped(which, text.Tag())
	if err != nil && text.Tag() != "en" {
		a, err = g.fetchShipped(which, "en")
	}
	if err == nil {
		g.shipped[which.File] = a
	}
	return a, err
}

func (g *Game) fetchShipped(which ShippedAdventure, language string) (adventure.Adventure, error) {
	file, err := g.device.Fetch("/web/languages/" + language + "/adventures/" + which.File)
	if err != nil {
		return adventure.Adventure{}, err
	}
	return adventurefile.Read(string(file))
}
