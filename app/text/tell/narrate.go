package tell

import (
	"cmp"
	"slices"

	"yesand/app/journal"
	"yesand/app/text"
	"yesand/rules"
	"yesand/rules/fight"
	"yesand/rules/yesno"
)

// A rolled action is told in two sentences, each whole so that it can be translated: what is tried, and
// how it goes. They suit any genre and any age, so none has a weapon or a wound in it.
var (
	charges = []text.Message{
		"%[1]s charges at %[2]s.", "%[1]s goes for %[2]s.", "%[1]s takes on %[2]s.", "%[1]s closes in on %[2]s.",
		"%[1]s rushes at %[2]s.", "%[1]s squares up to %[2]s.", "%[1]s attacks %[2]s.",
	}
	darts = []text.Message{
		"%[1]s darts at %[2]s.", "%[1]s takes aim at %[2]s.", "%[1]s springs at %[2]s.", "%[1]s attacks %[2]s.",
		"%[1]s tries to catch %[2]s off guard.",
	}
	taunts = []text.Message{"%[1]s tries to rattle %[2]s.", "%[1]s challenges %[2]s.", "%[1]s taunts %[2]s."}
	wiles  = []text.Message{"%[1]s turns on %[2]s.", "%[1]s attacks %[2]s.", "%[1]s seeks a weakness in %[2]s."}

	attackResults = [...][]text.Message{
		rules.NoAnd:  {"The attack goes far wide.", "It all goes wrong."},
		rules.No:     {"The attack misses.", "The attack does not get through.", "Nothing comes of it."},
		rules.NoBut:  {"The attack misses, but it gains some ground.", "The attack misses, but a chance opens up."},
		rules.YesBut: {"The attack lands, but it goes too far.", "The attack lands, at a price."},
		rules.Yes:    {"The attack lands.", "The attack finds its mark.", "The attack gets through."},
		rules.YesAnd: {"The attack lands perfectly.", "It could not go better."},
	}

	otherActions = map[fight.Action]struct{ tried, done text.Message }{
		fight.Defend:     {"%[1]s tries to take cover.", "%[1]s takes cover."},
		fight.Move:       {"%[1]s tries to get into position.", "%[1]s gets into position."},
		fight.Support:    {"%[1]s tries to back %[2]s up.", "%[1]s backs %[2]s up."},
		fight.UseAbility: {"%[1]s tries an ability.", "%[1]s calls on an ability."},
		fight.Cinematic:  {"%[1]s tries something daring.", "%[1]s pulls off something daring."},
	}
	otherResults = [...]text.Message{
		rules.NoAnd: "It all goes wrong.", rules.No: "It does not work.",
		rules.NoBut: "It does not work, but all is not lost.", rules.YesBut: "It works, but only just.",
		rules.Yes: "It goes to plan.", rules.YesAnd: "It could not go better.",
	}
)

// Narrate tells a fight's action in a sentence or two, or gives "" for any other entry.
// Its wording varies from entry to entry, and never for one.
func Narrate(e journal.Entry) string {
	a := e.FightAction
	check, rolled := e.Body.(journal.Check)
	switch {
	case a.Action == "":
		return ""
	case !rolled:
		return narrateUnrolled(a)
	case a.Action == fight.Attack:
		return narrateAttack(e, check.Check)
	}
	action := otherActions[a.Action].tried
	if check.Outcome().IsYes() {
		action = otherActions[a.Action].done
	}
	return text.Sentences(text.T(action, a.Who, a.Target), text.T(otherResults[check.Outcome()]))
}

func narrateUnrolled(a journal.FightAction) string {
	switch a.Action {
	case fight.Move:
		return text.T("%s moves.", a.Who)
	case fight.Pass:
		return text.T("%s holds back.", a.Who)
	case fight.Attack:
		return text.T("%[1]s attacks %[2]s.", a.Who, a.Target)
	default:
		return text.T(otherActions[a.Action].done, a.Who, a.Target)
	}
}

func narrateAttack(e journal.Entry, c yesno.Check) string {
	a, ways, results := e.FightAction, attackWays(c), attackResults[c.Outcome()]
	n := int(e.At%1000) + len(a.Who) + len(a.Target) + c.Faces[0]
	attack := text.T(ways[n%len(ways)], a.Who, a.Target)
	if slices.ContainsFunc(e.Events, func(event yesno.Event) bool { return event.Kind == fight.Stopped }) {
		return attack
	}
	return text.Sentences(attack, text.T(results[n%len(results)]))
}

func attackWays(c yesno.Check) []text.Message {
	switch c.Using {
	case yesno.Strength.Label():
		return charges
	case yesno.Dexterity.Label():
		return darts
	case yesno.Charisma.Label():
		return taunts
	}
	return wiles
}

// Summary says how a fight has gone, from its entries: who won, and who fell.
func Summary(entries []journal.Entry) string {
	verdict, round := "", 1
	var fallen []string
	for _, e := range entries {
		for _, event := range e.Events {
			switch {
			case event.Kind == fight.Ended:
				verdict = Verdict(fight.Side(event.What), event.Who, event.To)
			case event.Kind == fight.RoundBegan:
				round = event.To
			case event.Kind == yesno.HealthChanged && event.To == 0 && !slices.Contains(fallen, event.Who):
				fallen = append(fallen, event.Who)
			}
		}
	}
	return text.Sentences(cmp.Or(verdict, text.T("Round %d.", round)), Fell(fallen))
}

// Fell names those who were knocked out, with like fighters counted together.
func Fell(names []string) string {
	var fallen []string
	count, only := map[string]int{}, map[string]string{}
	for _, name := range names {
		kind := cmp.Or(fight.Fighter{Character: yesno.Fresh("", yesno.Sheet{Name: name, GM: true})}.Kind(), name)
		count[kind]++
		if count[kind] == 1 {
			fallen, only[kind] = append(fallen, kind), name
		}
	}
	for i, kind := range fallen {
		fallen[i] = only[kind]
		if count[kind] > 1 {
			fallen[i] = times(kind, count[kind])
		}
	}
	if fallen == nil {
		return ""
	}
	return text.N("%[2]s was knocked out.", "%[2]s were knocked out.", len(names), text.And(fallen))
}

// Estimate says how hard a fight looks, and how that was found.
func Estimate(e fight.Estimate) (verdict, basis string) {
	won := 100 * e.Won / e.Fights
	switch {
	case won >= 95 && 2*e.Fallen < e.Fights:
		verdict = text.T("Easy")
	case won >= 80:
		verdict = text.T("A fair fight")
	case won >= 55:
		verdict = text.T("Hard")
	case won >= 25:
		verdict = text.T("Dangerous")
	default:
		verdict = text.T("Deadly")
	}
	rounds := (e.Rounds + e.Fights/2) / e.Fights
	return verdict, text.N(
		"An estimate: the party won %[2]d%% of %[3]d simulated fights, in about %[1]d round, "+
			"with everyone simply attacking.",
		"An estimate: the party won %[2]d%% of %[3]d simulated fights, in about %[1]d rounds, "+
			"with everyone simply attacking.",
		rounds, won, e.Fights)
}
