package play

import (
	"yesand/app/campaign"
	"yesand/rules/setting"
	"yesand/rules/table"
	"yesand/rules/yesno"
)

// Deal deals a story in a genre, with cards that this device has not dealt lately. The tables stand in
// for the genre's lists, and nobody is dealt the first name of one of the people.
func (g *Game) Deal(in setting.Setting, own table.Library, people ...string) (setting.Deal, error) {
	decks := g.decks(in, own, people)
	defer g.store.SetRecentCards(decks.Recent)
	return decks.Deal(g.Chance())
}

// Surprise makes a legal hero at random, from a genre's names and concepts.
func (g *Game) Surprise(in campaign.GenreChoice) (yesno.Sheet, error) {
	dealt, err := in.Base.Deal(g.Genres.StandIns(in), g.Chance())
	return dealt.Hero, err
}

// Redeal changes one card of a deal in the same way.
func (g *Game) Redeal(
	in setting.Setting, own table.Library, d setting.Deal, c setting.Card, people ...string,
) (setting.Deal, error) {
	decks := g.decks(in, own, people)
	defer g.store.SetRecentCards(decks.Recent)
	return decks.Redeal(d, c, g.Chance())
}

func (g *Game) decks(in setting.Setting, own table.Library, people []string) setting.Decks {
	return setting.Decks{Genre: in, Own: own, People: people, Recent: g.store.RecentCards()}
}
