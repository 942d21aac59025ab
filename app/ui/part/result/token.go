package result

import (
	"yesand/app/campaign"
	"yesand/app/ui/kit"
	"yesand/app/ui/session"
	"yesand/rules"
	"yesand/rules/yesno"
)

// DropLabel names the button that spends a token on a roll.
func DropLabel(c yesno.Check) string {
	if o := c.Outcome(); o == rules.YesAnd || o == rules.NoAnd {
		return "Token: drop “and”"
	}
	return "Token: drop “but”"
}

// DropButtons offers a token to each hero whom it would help with a roll.
func DropButtons(s *session.Session, e campaign.Entry) []*kit.Node {
	return kit.Each(s.State().Droppers(e), func(c yesno.Character) *kit.Node {
		check, _ := e.Body.(campaign.Check)
		label := DropLabel(check.Check)
		if c.ID != check.ID {
			label += " (" + c.Name + ")"
		}
		return kit.Button(label, s.Tap(campaign.Drop{Who: c.ID}))
	})
}
