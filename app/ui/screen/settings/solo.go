package settings

import (
	"yesand/app/campaign"
	"yesand/app/ui/kit"
	"yesand/app/ui/session"
	"yesand/rules/solo"
)

func soloRules(s *session.Session) *kit.Node {
	state := s.State()
	change := func(alter func(*campaign.SoloRules)) {
		r := s.State().Solo
		alter(&r)
		s.Do(campaign.SetSoloRules{Rules: r})
	}
	preset := func(name string, table solo.Table) *kit.Node {
		return kit.Chip(name, func() { change(func(r *campaign.SoloRules) { r.Table = table }) }).
			Pressed(state.Solo.Table == table)
	}
	own := state.Solo.Table != solo.Standard() && state.Solo.Table != solo.Printed()
	return kit.Section(
		"RPGSolo in this campaign",
		doOvers(s),
		kit.Checkbox("Plain reroll on a 10", "A 10 on the d10 rolls again and adds nothing.", state.Solo.PlainReroll,
			func(on bool) { change(func(r *campaign.SoloRules) { r.PlainReroll = on }) }),
		kit.Checkbox(
			"Secret fourth option",
			"A 10 in a three-way choice is something you had not thought of.",
			state.Solo.SecretFourth,
			func(on bool) { change(func(r *campaign.SoloRules) { r.SecretFourth = on }) },
		),
		kit.Captioned("Likelihood table", kit.Chips("Likelihood table",
			preset("Standard", solo.Standard()),
			preset("Printed ranges", solo.Printed()),
			kit.Chip("Own percentages", func() { s.Open(rows(s)) }).Pressed(own),
		)),
		kit.Hint("The printed ranges differ on Unlikely and Sure Thing. Past rolls keep their results."),
	)
}

func doOvers(s *session.Session) *kit.Node {
	d := s.State().DoOvers
	set := func(alter func(*solo.DoOvers)) {
		d := s.State().DoOvers
		alter(&d)
		s.Do(campaign.SetDoOvers{DoOvers: d})
	}
	return kit.Stack(
		kit.Checkbox(
			"Unlimited Do-Overs",
			"",
			d.Unlimited,
			func(on bool) { set(func(d *solo.DoOvers) { d.Unlimited = on }) },
		),
		kit.If(
			!d.Unlimited,
			kit.Stepper(
				"Do-Overs a scene",
				d.PerScene,
				0,
				solo.MaxDoOvers,
				func(n int) { set(func(d *solo.DoOvers) { d.PerScene = n }) },
			),
		),
		kit.If(
			!d.Unlimited,
			kit.Stepper(
				"Do-Overs left",
				d.Left,
				0,
				solo.MaxDoOvers,
				func(n int) { set(func(d *solo.DoOvers) { d.Left = n }) },
			),
		),
	)
}
