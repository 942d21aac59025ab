package settings

import (
	"slices"
	"strconv"

	"yesand/app/campaign"
	"yesand/app/ui/kit"
	"yesand/app/ui/part/odds"
	"yesand/app/ui/session"
	"yesand/rules"
	"yesand/rules/solo"
)

// rows lists the table's rows, to pick one to replace.
func rows(s *session.Session) kit.Dialog {
	return func() kit.Sheet {
		return kit.Sheet{
			Title: "Own percentages",
			Body: kit.List(kit.Each(solo.Likelihoods[:], func(l solo.Likelihood) *kit.Node {
				row := s.State().Solo.Table.Row(l)
				return kit.Option(l.String(), rules.Join(row[:], " · "), func() { s.Open(percentages(s, l)) })
			})...),
		}
	}
}

func percentages(s *session.Session, l solo.Likelihood) kit.Dialog {
	var typed [len(rules.Outcomes)]string
	for o, percent := range s.State().Solo.Table.Row(l) {
		typed[o] = strconv.Itoa(percent)
	}
	mirror := false
	save := func() {
		row, err := solo.ReadRow(typed)
		if s.Refused(err) {
			return
		}
		r := s.State().Solo
		if r.Table = r.Table.With(l, row); mirror {
			r.Table = r.Table.With(l.Mirror(), row.Mirror())
		}
		s.Do(campaign.SetSoloRules{Rules: r}, func() { s.Open(rows(s)) })
	}
	return func() kit.Sheet {
		fields := kit.Div("answers")
		for _, o := range rules.Outcomes {
			fields.Add(kit.Field{Label: o.Name() + " %", Value: kit.Bind(&typed[o]), Numeric: true}.Node())
		}
		row, err := solo.ReadRow(typed)
		var preview *kit.Node
		if err == nil && row.Total() == 100 {
			preview = odds.Bar(row)
		}
		return kit.Sheet{Title: l.String(), Body: kit.Form(
			save,
			fields,
			preview,
			kit.Hint("These add up to "+strconv.Itoa(row.Total())+" of 100.").Attr("aria-live", "polite"),
			kit.If(
				err == nil && slices.Contains(row[:], 0),
				kit.Warning("An outcome at 0% can never be rolled on this row. That is allowed."),
			),
			kit.If(
				l != l.Mirror(),
				kit.Tick("Mirror onto "+l.Mirror().String(), "Its partner row gets these numbers backwards.", &mirror),
			),
			kit.Submit("Save row"),
		)}
	}
}
