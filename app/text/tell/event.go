package tell

import (
	"strconv"
	"strings"

	"yesand/app/journal"
	"yesand/app/redact"
	"yesand/app/text"
	"yesand/rules"
	"yesand/rules/fight"
	"yesand/rules/yesno"
)

// Events words several things that happened, on one line. Initiative rolls in a row share a sentence.
func Events(events []yesno.Event) string {
	var sentences, rolls []string
	for i, e := range events {
		if e.Kind != fight.Initiative {
			sentences = append(sentences, event(e))
			continue
		}
		rolls = append(rolls, e.Who+" ("+strconv.Itoa(e.To)+")")
		if i+1 == len(events) || events[i+1].Kind != fight.Initiative {
			sentences, rolls = append(sentences, text.T("Initiative: %s.", strings.Join(rolls, ", "))), nil
		}
	}
	return text.Sentences(sentences...)
}

// plainEvents are those whose sentence needs only a name.
var plainEvents = map[yesno.EventKind]text.Message{
	yesno.PoisonStruck: "The poison works on %s.",
	yesno.Rested:       "%s rests.",
	yesno.Arrived:      "%s joins the story.",
	yesno.Departed:     "%s leaves the story.",
	fight.Left:         "%s leaves the fight.",
	fight.ClearedEdges: "%s is back on even terms.",
	fight.Guards:       "%s is guarding.",
	fight.Stopped:      "%s avoids the hit.",
	fight.LeftOpen:     "%s is exposed.",
}

func event(e yesno.Event) string {
	what := text.Label(e.What)
	switch e.Kind {
	case yesno.HealthChanged:
		return health(e)
	case yesno.ArmourChanged:
		return armour(e)
	case yesno.TokensChanged:
		return tokens(e)
	case yesno.PoisonCounted:
		return text.N("%[2]s’s poison has %[1]d turn to run.", "%[2]s’s poison has %[1]d turns to run.", e.To, e.Who)
	case yesno.Afflicted:
		return text.T("%[1]s is %[2]s. // a condition", e.Who, what)
	case yesno.Cured:
		return text.T("%[1]s is no longer %[2]s. // a condition", e.Who, what)
	case yesno.UsedAbility:
		return text.T("%[1]s uses %[2]s. // an ability", e.Who, what)
	case yesno.AbilityBack:
		return text.T("%[1]s has %[2]s again. // an ability", e.Who, what)
	case yesno.BonusEffect:
		return text.T("%s adds a bonus effect.", what)
	case fight.Began:
		return text.T("%s begins. // a fight", FightName(journal.FightRef{Number: e.To, Name: what}))
	case fight.Ended:
		return Verdict(fight.Side(e.What), e.Who, e.To)
	case fight.Fared:
		return text.T("%[1]s has %[2]d of %[3]d health.", e.Who, e.To, e.From)
	case fight.RoundBegan:
		return text.T("Round %d begins.", e.To)
	case fight.Moved:
		return text.T("%[1]s moves to place %[2]d in the order.", e.Who, e.To)
	case fight.GainedEdge:
		return text.T("%[1]s: %[2]s, %[3]s on the next roll.", e.Who, what, rules.Signed(e.To))
	}
	return text.T(plainEvents[e.Kind], e.Who)
}

func fromTo(from, to int) string { return strconv.Itoa(from) + "→" + strconv.Itoa(to) }

func health(e yesno.Event) string {
	change, redacted := fromTo(e.From, e.To), e.What == redact.RedactedMark
	switch {
	case redacted && e.To == 0:
		return text.T("%s is out.", e.Who)
	case redacted && e.From == 0:
		return text.T("%s is back up.", e.Who)
	case redacted && e.To > e.From:
		return text.T("%s recovers.", e.Who)
	case redacted:
		return text.T("%s is hurt.", e.Who)
	case e.To == 0:
		return text.T("%[1]s is out (%[2]s).", e.Who, change)
	case e.From == 0:
		return text.T("%[1]s is back up (%[2]s).", e.Who, change)
	case e.To > e.From:
		return text.T("%[1]s heals %[2]d (%[3]s).", e.Who, e.To-e.From, change)
	}
	return text.T("%[1]s loses %[2]d health (%[3]s).", e.Who, e.From-e.To, change)
}

func armour(e yesno.Event) string {
	change, redacted := fromTo(e.From, e.To), e.What == redact.RedactedMark
	switch {
	case redacted && e.To == 0:
		return text.T("%s’s armour breaks.", e.Who)
	case redacted && e.To > e.From:
		return text.T("%s’s armour is repaired.", e.Who)
	case redacted:
		return text.T("%s’s armour holds.", e.Who)
	case e.To == 0:
		return text.T("%[1]s’s armour breaks (%[2]s).", e.Who, change)
	case e.To > e.From:
		return text.T("%[1]s’s armour is repaired (%[2]s).", e.Who, change)
	}
	return text.T("%[1]s’s armour takes %[2]d (%[3]s).", e.Who, e.From-e.To, change)
}

var tokenEvents = map[yesno.Cause]text.Message{
	yesno.ForCritical:   "%[1]s earns a Story Token for a critical (%[2]s).",
	yesno.ForRoleplay:   "%[1]s earns a Story Token for good roleplay (%[2]s).",
	yesno.ForLaughter:   "%[1]s earns a Story Token for making the table laugh (%[2]s).",
	yesno.ForRisk:       "%[1]s earns a Story Token for a creative risk (%[2]s).",
	yesno.OnBonus:       "%[1]s spends a Story Token on +1 on the roll (%[2]s).",
	yesno.OnDrop:        "%[1]s spends a Story Token on a plain answer (%[2]s).",
	yesno.OnDetail:      "%[1]s spends a Story Token on a helpful detail (%[2]s).",
	yesno.OnExtraAction: "%[1]s spends a Story Token on an extra action (%[2]s).",
}

func tokens(e yesno.Event) string {
	if sentence, known := tokenEvents[yesno.Cause(e.What)]; known {
		return text.T(sentence, e.Who, fromTo(e.From, e.To))
	}
	return text.T("%[1]s’s Story Tokens change (%[2]s).", e.Who, fromTo(e.From, e.To))
}
