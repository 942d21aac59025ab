// Package d6 is YES/NO's table: five rows to tap, with no character needed.
package d6

import (
	"strconv"

	"yesand/app/campaign"
	"yesand/app/play"
	"yesand/app/ui/kit"
	"yesand/app/ui/part/odds"
	"yesand/app/ui/part/result"
	"yesand/app/ui/session"
	"yesand/rules"
	"yesand/rules/yesno"
)

type screen struct{ s *session.Session }

// Open makes the screen.
func Open(s *session.Session, _ string) session.Screen { return screen{s} }

func (d screen) Page() kit.Page {
	s := d.s
	e, _ := s.Latest()
	latest, checked := e.Body.(campaign.Check)
	rows := kit.Div(
		"odds-rows",
		kit.Div(
			"odds-head",
			kit.Span("", "Tap a row to roll"),
			kit.Div("scale", kit.Span("", "No, and"), kit.Span("", "Yes, and")),
			kit.Span("yes", "Yes"),
		),
	)
	for i, net := range yesno.Advantages {
		chances, marker := net.Odds(), 0.0
		rolled := checked && latest.Net == net
		if rolled {
			marker = middle(chances, latest.Rolled())
		}
		rows.Add(odds.Row{
			ID:     odds.RowID(i + 1),
			Name:   net.String(),
			Aside:  how(net),
			Odds:   chances,
			At:     marker,
			Yes:    chances.YesPercent(),
			Rolled: rolled,
			Roll:   d.roll(net),
			Once:   s.Drafts.Get(play.QuestionDraft) != "",
		}.Node())
	}
	return kit.Page{
		Title:    s.State().Name,
		Subtitle: kit.Span("", "YES/NO dice · low is good"),
		Tools:    []*kit.Node{kit.LinkChip("d100", session.OraclePath)},
		Top:      result.Card(s, "Weigh what helps against what hinders, then tap a row.").Class("steady"),
		Body: kit.Div(
			"oracle d6",
			kit.Field{
				Label:       "Question",
				Quiet:       true,
				Placeholder: "What do you try? (optional)",
				Value:       s.Draft(play.QuestionDraft),
				Send:        odds.RowID(3).Focus,
			}.Node(),
			kit.Div("key", kit.Each([]int{1, 2, 3, 4, 5, 6}, func(face int) *kit.Node {
				o := yesno.Read(face)
				return kit.El("span", kit.Span("band-"+o.Slug(), strconv.Itoa(face)), kit.Text(" "+o.Name()))
			})...),
			rows,
		),
	}
}

func (d screen) roll(net yesno.Advantage) func() {
	return func() {
		d.s.Do(
			campaign.RollD6{Question: d.s.Drafts.Get(play.QuestionDraft), Net: net},
			d.s.Sent(play.QuestionDraft),
		)
	}
}

// Key implements session.Keyed.
func (d screen) Key(name string) func() {
	if n, _ := strconv.Atoi(name); n >= 1 && n <= len(yesno.Advantages) {
		return d.roll(yesno.Advantages[n-1])
	}
	return nil
}

func how(net yesno.Advantage) string {
	switch {
	case net > yesno.Even:
		return strconv.Itoa(net.Dice()) + " dice, keep lowest"
	case net < yesno.Even:
		return strconv.Itoa(net.Dice()) + " dice, keep highest"
	}
	return "1 die"
}

// middle is how far along its bar an outcome's band is centred, in percent.
func middle(odds rules.Odds, o rules.Outcome) float64 {
	before := 0
	for _, ways := range odds[:o] {
		before += ways
	}
	return 100 * (float64(before) + float64(odds[o])/2) / float64(odds.Total())
}
