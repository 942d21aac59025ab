package fight

import (
	"yesand/rules/dice"
	"yesand/rules/yesno"
)

// Estimate is how some simulated fights went, in which everyone simply attacked.
type Estimate struct {
	Fights, Won int
	// Fallen counts the party's fighters who ended one out, and Rounds the rounds.
	Fallen, Rounds int
}

// maxTurns stops a fight between fighters with very much health.
const maxTurns = 5000

// Simulate plays one more fight to its end, with no tokens spent. step is called
// at each turn.
func (e *Estimate) Simulate(groups []Group, o yesno.Options, src dice.Source, step func()) error {
	f, _, err := Start(groups, src)
	for turns := 0; err == nil && f.On() && turns < maxTurns; turns++ {
		if _, err = f.Act(f.Suggest(Attack, o), o, src); err == nil {
			f.Pending.Quickstep = f.CanQuickstep(o)
			_, err = f.Apply(o)
		}
		step()
	}
	if err != nil {
		return err
	}
	e.Fights, e.Rounds = e.Fights+1, e.Rounds+f.Round
	if f.Winner == Party {
		e.Won++
	}
	for _, x := range f.Fighters {
		if x.Side == Party && x.Out() {
			e.Fallen++
		}
	}
	return nil
}
