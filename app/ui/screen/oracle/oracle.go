// Package oracle is the first screen: RPGSolo's table, a tap a roll.
package oracle

import (
	"strconv"

	"yesand/app/campaign"
	"yesand/app/ui/kit"
	"yesand/app/ui/part/ask"
	"yesand/app/ui/part/result"
	"yesand/app/ui/part/scene"
	"yesand/app/ui/session"
	"yesand/rules/solo"
	"yesand/rules/spark"
)

type screen struct {
	*ask.Asker
	s *session.Session
}

// Open makes the screen.
func Open(s *session.Session, _ string) session.Screen { return screen{ask.New(s), s} }

func (o screen) Page() kit.Page {
	s := o.s
	state := s.State()
	return kit.Page{
		Title: state.Name,
		Subtitle: kit.Tap(
			func() { scene.New(s) },
			kit.Span("", state.Scene.String()),
			kit.Plus.Node(),
			kit.Span("unseen", " (start a new scene)"),
		),
		Tools: []*kit.Node{kit.LinkChip("d6", session.D6Path)},
		Top:   result.Card(s, "Think of a yes-or-no question, then tap how likely a yes is.").Class("steady"),
		Body: kit.Div("oracle",
			kit.Div("ask", o.Question(), kit.Primary("Roll odds · d10", o.RollOdds)),
			o.Chips(),
			o.Table(),
			kit.Memo("toolbar", func() *kit.Node { return toolbar(s) }),
		),
	}
}

func toolbar(s *session.Session) *kit.Node {
	return kit.Chips("More oracles",
		kit.Chip("Either / or", func() { s.Open(choose(s)) }),
		kit.Chip("Inspire me", s.Tap(campaign.Inspire{Spark: spark.Idea})),
		kit.Chip("Dice", func() { s.Open(diceBox(s)) }),
		kit.LinkChip("Tables", session.TablesPath),
		kit.LinkChip("Threads", session.ThreadsPath),
	).Class("toolbar")
}

// Key implements session.Keyed.
func (o screen) Key(name string) func() {
	if n, err := strconv.Atoi(name); err == nil && solo.Likelihood(n).Valid() {
		return func() { o.Ask(solo.Likelihood(n)) }
	}
	switch name {
	case "0":
		if e, _ := o.s.Latest(); e.Waiting() {
			return o.s.Tap(campaign.GoOn{})
		}
		return o.RollOdds
	case "i":
		return o.s.Tap(campaign.Inspire{Spark: spark.Idea})
	case "q":
		return ask.QuestionField.Focus
	case "b":
		return o.Flip
	}
	return nil
}
