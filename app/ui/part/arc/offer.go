package arc

import (
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"yesand/app/campaign"
	"yesand/app/engine"
	"yesand/app/journal"
	"yesand/app/text"
	"yesand/app/text/tell"
	"yesand/app/ui/kit"
	"yesand/app/ui/session"
	"yesand/rules"
	"yesand/rules/fight"
	"yesand/rules/plot"
)

// offerLasts is how many entries an offer outlasts: enough for a scene's check and its spark.
const offerLasts = 3

// button is one of the kit's kinds of button.
type button func(label string, tap func()) *kit.Control

// Offers stands under the newest entries of a story. It has the ways on from a turn or a climax
// that is among them, and the way to the ending if the story seems to be over or its track is full.
func Offers(s *session.Session, entries []journal.Entry) app.UI {
	state := s.Game.State()
	if len(entries) == 0 || state.Ended() || state.Fight.On() {
		return kit.Nothing()
	}
	track, _ := state.Track()
	recent := entries[max(0, len(entries)-offerLasts):]
	last := recent[len(recent)-1]
	wroteTheEnd := journal.Is[journal.Prose](last) && plot.SaysTheEnd(last.Words())
	foughtTheClimax := track.Full() && last.Fight.Number != 0
	closes := func(e journal.Entry) bool { return closesStory(s, e) }
	if wroteTheEnd || foughtTheClimax || slices.ContainsFunc(recent, closes) {
		return kit.Div("actions arc-offers", endButton(s, kit.Button))
	}
	for _, e := range slices.Backward(recent) {
		dealt, _ := e.Body.(journal.Milestone)
		// Once the player has gone on from a prompt, it is part of the story.
		unused := e.Note == "" && (e.ID == last.ID || !slices.ContainsFunc(recent, wroteAfter(e)))
		switch {
		case dealt.Kind == journal.Turn && unused:
			return kit.Div("actions arc-offers", redealButton(s, e, text.T("Another turn")))
		case dealt.Kind == journal.Climax && track.Full():
			// The three fit one line of a small phone, where the story has little room.
			brief := func(label string, tap func()) *kit.Control { return kit.Plain(text.T("Fight"), tap).Label(label) }
			another := kit.If(unused, redealButton(s, e, text.T("Another")).Label(text.T("Another climax")))
			return kit.Div("actions arc-offers", fightButton(s, brief), endButton(s, kit.Plain), another)
		}
	}
	return kit.If(track.Full(), kit.Div("actions arc-offers", endButton(s, kit.Plain)))
}

func wroteAfter(prompt journal.Entry) func(journal.Entry) bool {
	return func(e journal.Entry) bool { return e.ID > prompt.ID && journal.Is[journal.Prose](e) }
}

func redealButton(s *session.Session, e journal.Entry, label string) *kit.Control {
	announce := func() {
		dealt, _ := s.Game.Journal().Entry(e.ID)
		s.Stage.Announce(tell.Text(dealt))
	}
	return kit.Plain(label, s.Tap(engine.Redeal{Entry: e.ID}, announce))
}

// closesStory reports whether an entry closed a thread after which the story may be over.
func closesStory(s *session.Session, e journal.Entry) bool {
	changed, _ := e.Body.(journal.ItemChanged)
	return changed.Change == journal.ItemClosed && (goalIsClosed(s, changed.Item) || wasLastThread(s, changed.Item))
}

func goalIsClosed(s *session.Session, item journal.WorldItem) bool {
	state := s.Game.State()
	goal, _ := campaign.Find(state.World, state.Arc.Goal)
	return goal.ID == item.ID && goal.Closed && !goal.Secret
}

// wasLastThread reports whether an item is a thread, and no other is open. At a live table that is
// only the end of an evening.
func wasLastThread(s *session.Session, item journal.WorldItem) bool {
	open := s.Game.State().ItemsOf(journal.ThreadItem, false)
	return item.Kind == journal.ThreadItem && len(open) == 0 && s.Game.Live.Host == nil
}

// OfferAfterClosing offers the ending, if the item that was just closed was the goal or the last
// open thread.
func OfferAfterClosing(s *session.Session, item journal.WorldItem) {
	switch {
	case s.Game.State().Ended():
	case goalIsClosed(s, item):
		s.Stage.Open(func() kit.Sheet {
			return kit.Sheet{Title: text.T("The goal is settled"), Body: kit.Stack(
				kit.P(text.T("This could be the end. Or play on, and make another thread the goal from its card.")),
				kit.Buttons(kit.Button(text.T("Play on"), s.Stage.Close), endButton(s, kit.Primary)),
			)}
		})
	case wasLastThread(s, item):
		s.Stage.SayWith(text.T("That was the last open thread."), text.T("End this story"), func() { End(s) })
	}
}

func endButton(s *session.Session, kind button) app.UI {
	return kind(text.T("End this story"), func() { End(s) })
}

// opponentHealth is that of an opponent who fights without stats of their own: the fight screen's
// toughest kind of enemy.
const opponentHealth = 5

// fightButton starts a fight between the heroes and the opponent, if both sides can stand.
func fightButton(s *session.Session, kind button) app.UI {
	state := s.Game.State()
	opponent, opposed := state.Opponent()
	sheet, hasStats := campaign.Find(state.Characters, opponent.ID)
	enemy := campaign.Recruit{Side: fight.Enemies, Character: opponent.ID, Health: opponentHealth, Count: 1}
	lineup := s.Game.Live.WithPlayedHeroes(campaign.Lineup{Recruits: []campaign.Recruit{enemy}})
	if !opposed || hasStats && sheet.Out() || len(lineup.Recruits) == 1 || state.Fight.On() {
		return kit.Nothing()
	}
	start := func() {
		name := rules.Shorten(text.T("The fight with %s", opponent.Name), rules.MaxName)
		a := engine.StartFight{Name: name, Lineup: lineup}
		s.DoFor(tell.Rollers(*s.Game.State(), lineup), a, func() { s.Stage.Go(session.FightPath) })
	}
	return kind(text.T("Fight %s", opponent.Name), start)
}
