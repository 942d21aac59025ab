// Package result is the card that shows the latest roll, and what the player
// can do about it.
package result

import (
	"cmp"
	"strconv"

	"yesand/app/browser"
	"yesand/app/campaign"
	"yesand/app/campaign/tell"
	"yesand/app/play"
	"yesand/app/ui/kit"
	"yesand/app/ui/part/odds"
	"yesand/app/ui/session"
	"yesand/rules"
	"yesand/rules/dice"
)

// Element is the id of the latest roll.
const Element browser.Element = "result"

// Card draws the latest roll with its buttons. Before any roll it shows
// invitation.
func Card(s *session.Session, invitation string) *kit.Node {
	return kit.Div("card result", Status(s, invitation), buttons(s))
}

// Slim is the card for a crowded screen: the roll, a pen, and a token if one
// would help. A roll that is not the screen's own is shown as a memory.
func Slim(s *session.Session, invitation string, own func(campaign.Entry) bool) *kit.Node {
	e, rolled := s.Latest()
	if rolled && !own(e) {
		t := tell.Entry(e)
		t.Lead, t.Dice, t.Why, t.Then = tell.Join(" · ", "Your last roll", t.Lead), "", invitation, nil
		return kit.Div("card result slim", kit.Div("inline", Told(t, "", s.State().Latest.Seq).Class("past")))
	}
	return kit.Div("card result slim",
		kit.Div("inline", Status(s, invitation), kit.Div("stack",
			kit.IconButton(kit.Pen, "Write what happens", func() { Write(s) }),
			TwistButton(s, func(label string, tap func()) *kit.Node {
				return kit.Tap(tap, kit.Text(label)).Class("icon-button word")
			}),
		)),
		kit.Buttons(DropButtons(s, e)...),
	)
}

// Status draws the latest roll alone. Screen readers announce it as it changes.
func Status(s *session.Session, invitation string) *kit.Node {
	e, rolled := s.Latest()
	if !rolled {
		return Told(
			tell.Telling{Answer: "Ask, and roll.", Why: invitation, Shown: []dice.Shown{{Text: "?"}}},
			"",
			0,
		).Class("blank")
	}
	t := tell.Entry(e)
	if e.Waiting() {
		state := s.State()
		t.Answer, t.Dice = tell.Waiting(e.Body.(campaign.Odds), state.Picked(), state.Solo.Table)
	}
	if e.Note != "" {
		t.Why = tell.Join(" · ", "“"+e.Note+"”", t.Why)
	}
	return Told(t, Twist(s), s.State().Latest.Seq)
}

// Told draws a telling as the result. A twist takes the place of its reasons,
// which the journal keeps. Seq differs for every roll.
func Told(t tell.Telling, twist string, seq int) *kit.Node {
	answer := kit.P(t.Answer).Class("answer").ClassIf(len(t.Answer) > 13, "long").ClassIf(len(t.Answer) > 60, "longer")
	detail := cmp.Or(twist, tell.Join(" · ", t.Detail(), tell.Join(" ", t.Then...)))
	n := kit.Div(
		"told",
		odds.Faces(t.AllDice()),
		kit.Div(
			"saying",
			kit.If(t.Lead != "", kit.P(t.Lead).Class("lead")),
			answer,
			kit.If(detail != "", kit.P(detail).Class("why").ClassIf(twist != "", "twist")),
		),
	).ID(Element).Role("status").Focusable().Attr("data-seq", strconv.Itoa(seq)).Attr("data-dice", rules.Join(t.Faces, " "))
	// The class alternates so that the flourish plays again for a repeated result.
	n.ClassIf(seq > 0, "flourish-"+strconv.Itoa(seq%2))
	if t.HasOutcome {
		n.Attr("data-outcome", t.Outcome.Slug())
	}
	return n
}

func buttons(s *session.Session) *kit.Node {
	e, rolled := s.Latest()
	doOver := kit.If(e.CanDoOver(), doOverButton(s, e))
	if e.Waiting() {
		decide := func(d campaign.Decision) func() {
			return func() {
				question := s.Draft(play.QuestionDraft)
				s.Do(campaign.Decide{Decision: d, Question: question.Text}, func() {
					if e.Question == "" {
						question.Set("")
					}
				})
			}
		}
		return kit.Buttons(
			kit.Primary("Go on", s.Tap(campaign.GoOn{})),
			kit.Button("Walk away", decide(campaign.WalkedAway)),
			kit.Button("Note it", decide(campaign.NotedForLater)),
			doOver,
		).Class("tight")
	}
	if drops := DropButtons(s, e); len(drops) == 1 {
		doOver = drops[0]
	}
	twist := TwistButton(s, kit.Button)
	return kit.Buttons(
		kit.Tap(func() { Write(s) }, kit.El("span", kit.Text("Write"), kit.Span("", " what happens").ClassIf(twist != nil && doOver != nil, "unseen"))).
			Class("button"),
		cmp.Or(twist, sparksButton(s, e)),
		doOver,
		kit.If(rolled, kit.IconButton(kit.Dots, "Your reading, and more", func() { s.Open(reading(s, e)) })),
	).Class("tight")
}
