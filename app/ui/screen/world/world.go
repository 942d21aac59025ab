// Package world is the screen of what a campaign keeps track of: loose ends,
// people, places and progress clocks.
package world

import (
	"yesand/app/campaign"
	"yesand/app/campaign/tell"
	"yesand/app/play"
	"yesand/app/ui/kit"
	"yesand/app/ui/part/result"
	"yesand/app/ui/session"
	"yesand/rules"
)

const nameDraft play.DraftName = "thread"

var examples = map[campaign.ThreadKind]string{
	campaign.Plot:   "Who lit the lamp?",
	campaign.Person: "Old Pell",
	campaign.Place:  "The drowned village",
	campaign.Clock:  "The guards close in",
}

type screen struct {
	s    *session.Session
	kind campaign.ThreadKind
}

// Open makes the screen.
func Open(s *session.Session, _ string) session.Screen { return &screen{s, campaign.Plot} }

// Kept implements session.Kept.
func (*screen) Kept() {}

func (sc *screen) add() {
	th := campaign.Thread{Kind: sc.kind, Name: sc.s.Drafts.Get(nameDraft)}
	if th.Kind == campaign.Clock {
		th.Segments = campaign.DefaultSegments
	}
	sc.s.Do(campaign.SaveThread{Thread: th}, sc.s.Sent(nameDraft))
}

func (sc *screen) Page() kit.Page {
	s := sc.s
	state := s.State()
	body := kit.Stack()
	var closed []campaign.Thread
	for _, kind := range campaign.ThreadKinds {
		open := state.ThreadsOf(kind, false)
		closed = append(closed, state.ThreadsOf(kind, true)...)
		pick := kit.Plain("Pick one", s.Tap(campaign.PickThread{Kind: kind})).
			Label("Pick one " + string(kind) + " at random")
		body.Add(
			kit.If(
				len(open) > 0,
				kit.El(
					"section",
					kit.Div("headed", kit.Tag("h2", kind.Plural()).Class("eyebrow"), pick),
					kit.List(kit.Each(open, sc.line)...),
				),
			),
		)
	}
	body.Add(kit.If(closed != nil, kit.Fold("Closed", kit.List(kit.Each(closed, sc.line)...))))
	if len(state.Threads) == 0 {
		body = kit.Empty(
			kit.Thread,
			"What are you chasing?",
			"Note loose ends, people, places and ticking clocks here. When you are stuck, pick one at random.",
		)
	}
	return kit.Page{
		Title:    "World",
		Subtitle: kit.Span("", state.Name),
		Foot: result.Own(s, func(e campaign.Entry) bool {
			draw, _ := e.Body.(campaign.Draw)
			return draw.Among != ""
		}),
		Body: body,
		Dock: kit.Div(
			"",
			kit.Choices("Kind to add", campaign.ThreadKinds[:], sc.kind, campaign.ThreadKind.Title, func(k campaign.ThreadKind) { sc.kind = k }).
				Class("even"),
			kit.Form(sc.add, kit.Inline(
				kit.Field{
					Label:       "What to keep track of",
					Quiet:       true,
					Placeholder: examples[sc.kind],
					Value:       s.Draft(nameDraft),
				}.Node(),
				kit.Submit("Add "+string(sc.kind)),
			)),
		),
	}
}

func (sc *screen) line(th campaign.Thread) *kit.Node {
	s := sc.s
	tick := func(by int) func() { return s.Tap(campaign.TickClock{ID: th.ID, By: by}) }
	detail := tell.Standing(th)
	for _, m := range s.State().ModifiersOf(campaign.Owner{ID: th.ID, Name: th.Name}) {
		detail = tell.Join(" · ", detail, m.String())
	}
	option := kit.Option(
		th.Name,
		tell.Join(" · ", detail, rules.Shorten(th.Note, 90)),
		func() { edit(s, th.ID) },
	)
	if th.Kind != campaign.Clock || th.Closed {
		return option
	}
	return kit.Div("split",
		option.Add(kit.Dial(th.Filled, th.Segments)),
		kit.Step(kit.Minus, "Wind back "+th.Name, tick(-1)).Disabled(th.Filled == 0),
		kit.Step(kit.Plus, "Advance "+th.Name, tick(1)).Disabled(th.Filled == th.Segments),
	)
}
