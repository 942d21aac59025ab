package play

import (
	"maps"
	"slices"

	"yesand/app/adventure"
	"yesand/app/campaign"
	"yesand/app/exchange/adventurefile"
	"yesand/app/picture"
	"yesand/app/text"
	"yesand/rules"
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
	{File: "nine-days-dry.json", Length: "An evening", Audience: "For teenagers and adults"},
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

// FindShipped gives the one of the app's own adventures that has an id. It waits, so it belongs in a job.
func (g *Game) FindShipped(id rules.ID) (adventure.Adventure, bool) {
	for _, which := range ShippedAdventures {
		if a, err := g.LoadShipped(which); err == nil && a.ID == id {
			return a, true
		}
	}
	return adventure.Adventure{}, false
}

// UnpackShipped stores those of an adventure's pictures that come with the app, so that they can be shown and
// shared. One that cannot be had or kept shows as missing, which is no reason not to play. It waits too.
func (g *Game) UnpackShipped(a adventure.Adventure) {
	ours := campaign.PicturesIn(slices.Collect(maps.Values(g.shipped)))
	for _, hash := range campaign.PicturesIn(a) {
		if has, refusal := g.Pictures().Has(hash); has || refusal != nil || !slices.Contains(ours, hash) {
			continue
		}
		if file, err := g.device.Fetch(ShippedPicturePath(hash)); err == nil {
			_ = g.Pictures().Put(hash, file)
		}
	}
}
