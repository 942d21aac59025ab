package rules

// Odds counts the equally likely ways to get each outcome, worst first.
type Odds [len(Outcomes)]int

// Total is the number of ways in all.
func (o Odds) Total() int { return o[NoAnd] + o[No] + o[NoBut] + o.Yes() }

// Yes is the number of ways to get any yes.
func (o Odds) Yes() int { return o[YesBut] + o[Yes] + o[YesAnd] }

// YesPercent is the chance of any yes, to the nearest whole percent. Halves
// go to the even side, so that mirrored odds still sum to 100.
func (o Odds) YesPercent() int {
	whole, rest := 100*o.Yes()/o.Total(), 100*o.Yes()%o.Total()
	if 2*rest > o.Total() || 2*rest == o.Total() && whole%2 == 1 {
		whole++
	}
	return whole
}

// Shift gives the odds after every outcome has moved by steps.
func (o Odds) Shift(steps int) Odds {
	var shifted Odds
	for _, outcome := range Outcomes {
		shifted[outcome.Shift(steps)] += o[outcome]
	}
	return shifted
}

// Mirror gives each outcome the odds of its opposite.
func (o Odds) Mirror() Odds {
	var mirrored Odds
	for _, outcome := range Outcomes {
		mirrored[outcome.Opposite()] = o[outcome]
	}
	return mirrored
}
