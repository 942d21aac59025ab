package oracle

import (
	"yesand/app/campaign"
	"yesand/app/play"
	"yesand/app/ui/kit"
	"yesand/app/ui/session"
	"yesand/rules/solo"
)

var optionDrafts = [...]play.DraftName{"option-1", "option-2", "option-3"}

// choose offers the three ways to choose between options.
func choose(s *session.Session) kit.Dialog {
	roll := func(kind solo.ChoiceKind) func() {
		return func() {
			a := campaign.Choose{Kind: kind, Question: s.Drafts.Get(play.QuestionDraft)}
			for i, name := range optionDrafts {
				a.Names[i] = s.Drafts.Get(name)
			}
			s.Do(a, s.Sent(optionDrafts[:]...), s.Sent(play.QuestionDraft), s.Close)
		}
	}
	return func() kit.Sheet {
		option := func(i int, label string) *kit.Node {
			return kit.Field{Label: label, Quiet: true, Placeholder: label, Value: s.Draft(optionDrafts[i])}.Node()
		}
		ten := "10 rolls again"
		if s.State().Solo.SecretFourth {
			ten = "10 is a secret fourth"
		}
		return kit.Sheet{Title: "Either / or", Body: kit.Stack(
			kit.Hint("Name the options if you like, then pick how to choose."),
			option(0, "First option"), option(1, "Second option"), option(2, "Third option (three-way only)"),
			kit.List(
				kit.Option("Two-way", "d10: 1-5 the first, 6-10 the second", roll(solo.TwoWay)),
				kit.Option("Three-way", "d10: 1-3, 4-6 or 7-9; "+ten, roll(solo.ThreeWay)),
				kit.Option("By degree", "d100: from wholly the first to wholly the second", roll(solo.ByDegree)),
			),
		)}
	}
}
