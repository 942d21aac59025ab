// Package fight is the Fight tab: setting a fight up, running it, and its
// summary.
package fight

import (
	"strconv"

	"yesand/app/browser"
	"yesand/app/campaign"
	"yesand/app/campaign/tell"
	"yesand/app/ui/kit"
	"yesand/app/ui/part/result"
	"yesand/app/ui/session"
	"yesand/rules"
	"yesand/rules/fight"
)

// mainButton is whichever button moves the fight on, so it keeps the focus.
const mainButton browser.Element = "fight-on"

type screen struct {
	s *session.Session
	// setup is for the next fight, and late for those who join this one.
	setup, late *setup
	// target is whom the player has picked in this turn, in place of the suggestion.
	target rules.ID
	// turn is the moment last drawn, to notice the next.
	turn moment
}

type moment struct {
	round   int
	actor   rules.ID
	waiting bool
}

// Open makes the screen.
func Open(s *session.Session, _ string) session.Screen { return &screen{s: s} }

func (b *screen) fight() campaign.Fight { return b.s.State().Fight }

func (b *screen) Page() kit.Page {
	s, f := b.s, b.fight()
	if !f.On() {
		return b.setup.page(summary(s, f))
	}
	dock := b.choosing
	if f.Waiting() {
		dock = b.pause
	}
	return kit.Page{
		Title: tell.Bout(f.Bout),
		Subtitle: kit.Span("", "Round "+strconv.Itoa(f.Round)+" · "+f.Actor().Name+"’s turn").
			Attr("aria-live", "polite"),
		Tools: []*kit.Node{kit.IconButton(kit.Dots, "Fight menu", func() { s.Open(b.menu) })},
		Body:  b.lineUp(),
		Dock:  kit.Div("turn", b.roll(), dock()),
	}
}

// Kept implements session.Kept.
func (*screen) Kept() {}

// Follow implements session.Follower.
func (b *screen) Follow() {
	f := b.fight()
	b.followTurn(f)
	if b.late != nil {
		b.late.keep()
	}
	if f.On() {
		b.setup = nil
	} else if b.setup == nil {
		b.setup = newSetup(b.s, false)
	} else {
		b.setup.keep()
	}
}

// followTurn brings each new turn into view, and keeps the keyboard on the fight.
func (b *screen) followTurn(f campaign.Fight) {
	now := moment{f.Round, f.Turn.Actor, f.Waiting()}
	if now == b.turn {
		return
	}
	arriving := b.turn == moment{} && b.setup == nil
	b.turn, b.target = now, ""
	if !arriving && !b.s.Covered() {
		b.s.AfterDraw(mainButton.Focus)
		b.s.AfterDraw(overHeading.Focus)
	}
	switch {
	case f.Waiting() && f.Pending.Target != "":
		b.s.AfterDraw(row(f.Pending.Target).Reveal)
	case f.On():
		b.s.AfterDraw(row(f.Turn.Actor).Reveal)
	default:
		b.s.AfterDraw(session.Pane.ScrollToStart)
	}
}

// roll draws the pending roll. Between rolls it stays in the page unseen, so
// that a screen reader hears the next.
func (b *screen) roll() *kit.Node {
	f := b.fight()
	e, _ := b.s.Latest()
	if f.Waiting() {
		deed := campaign.Deed{Action: f.Pending.Action, Who: f.Actor().Name, Side: f.Actor().Side}
		if target := f.Fighter(f.Pending.Target); target != nil {
			deed.Target = target.Name
		}
		e = campaign.Entry{Deed: deed, Body: campaign.Check{Check: f.Pending.Check}}
	}
	e.Events = nil
	twist := result.Twist(b.s)
	told := result.Told(tell.Entry(e), b.s.State().Latest.Seq, nil).
		Add(kit.If(twist != "", kit.P(twist).Class("twist")))
	return told.ClassIf(!f.Waiting(), "unseen")
}

func (b *screen) menu() kit.Sheet {
	s := b.s
	return kit.Sheet{Title: "This fight", Body: kit.List(
		kit.Option("Write what happens", "A line in the journal", func() { result.Write(s) }),
		kit.Option("Bring someone in", "They roll initiative and slot in", func() {
			b.late = newSetup(s, true)
			s.Open(b.late.sheet)
		}),
		kit.Option("Skip this turn", "", s.Tap(campaign.Act{Plan: fight.Plan{Action: fight.Pass}}, s.Close)).
			Disabled(b.fight().Waiting()),
		kit.Option("End the fight", "Wounds and conditions stay on the sheets", s.Tap(campaign.EndFight{}, s.Close)),
	)}
}

const overHeading browser.Element = "fight-over"

func summary(s *session.Session, f campaign.Fight) *kit.Node {
	if !f.Over {
		return nil
	}
	return kit.El("section",
		kit.Tag("h2", "Fight over").ID(overHeading).Focusable(),
		kit.P(tell.Bout(f.Bout)+". "+tell.Verdict(f.Winner, f.Round)),
		kit.Div("fighters", kit.Each(f.Fighters, func(x fight.Fighter) *kit.Node {
			return kit.Div("fighter", kit.Div("who", standing(s, x, "")...)).ClassIf(x.Out(), "down")
		})...),
		kit.Buttons(
			kit.Button("Write what happens", func() { result.Write(s) }),
			kit.Button("Put this away", s.Tap(campaign.ClearFight{})),
		),
	).Class("card stack summary")
}
