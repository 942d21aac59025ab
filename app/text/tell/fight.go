package tell

import (
	"cmp"
	"strconv"

	"yesand/app/campaign"
	"yesand/app/journal"
	"yesand/app/redact"
	"yesand/app/text"
	"yesand/rules/fight"
)

// FightAction says who does what to whom.
func FightAction(a journal.FightAction) string {
	switch a.Action {
	case fight.Attack:
		return text.T("%[1]s attacks %[2]s", a.Who, a.Target)
	case fight.Support:
		return text.T("%[1]s supports %[2]s", a.Who, a.Target)
	case fight.Defend:
		return text.T("%s defends", a.Who)
	case fight.Move:
		return text.T("%s moves", a.Who)
	case fight.UseAbility:
		return text.T("%[1]s calls on an ability", a.Who)
	case fight.Cinematic:
		return text.T("%s tries something cinematic", a.Who)
	}
	return text.T("%s holds back", a.Who)
}

// FightName names a fight.
func FightName(f journal.FightRef) string { return cmp.Or(f.Name, text.T("Fight %d", f.Number)) }

// Verdict says how a fight ended. The hero is "" unless one fought alone.
func Verdict(winner fight.Side, hero string, rounds int) string {
	switch {
	case winner == fight.Party && hero != "":
		return text.T("%[1]s wins in round %[2]d.", hero, rounds)
	case winner == fight.Enemies && hero != "":
		return text.T("%[1]s loses in round %[2]d.", hero, rounds)
	case winner == fight.Party:
		return text.T("The party wins in round %d.", rounds)
	case winner == fight.Enemies:
		return text.T("The enemies win in round %d.", rounds)
	}
	return text.T("The fight ends with no victor in round %d.", rounds)
}

// Wounds says how badly one of the GM's characters is hurt.
func Wounds(w redact.Wounds) string {
	return text.T([...]text.Message{"Out", "Badly hurt", "Hurt", "Unhurt"}[min(max(w, redact.Out), redact.Unhurt)])
}

// Lineup lists the fighters of a line-up.
func Lineup(s campaign.State, l campaign.Lineup) string {
	names := make([]string, len(l.Recruits))
	for i, r := range l.Recruits {
		names[i] = s.NameOf(r)
		if r.Count > 1 {
			names[i] = times(names[i], r.Count)
		}
		if s.IsMissing(r) {
			names[i] = text.T("%s (deleted) // a fighter", names[i])
		}
	}
	return text.And(names)
}

// Rollers names those who roll initiative for a line-up, in order.
func Rollers(s campaign.State, l campaign.Lineup) []string {
	names := make([]string, len(l.Recruits))
	for i, r := range l.Recruits {
		names[i] = s.NameOf(r)
		if l.Singly && r.Count > 1 {
			names[i] = text.T("%[1]s (%[2]d dice)", names[i], r.Count)
		}
	}
	return names
}

func times(name string, count int) string { return name + " × " + strconv.Itoa(count) }
