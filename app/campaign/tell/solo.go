package tell

import (
	"strconv"
	"strings"

	"yesand/app/campaign"
	"yesand/rules"
	"yesand/rules/solo"
)

// Answer words an outcome as the answer to q. Where yes is bad, it adds which
// way that cuts.
func Answer(q solo.Question, o rules.Outcome) string {
	switch {
	case !q.YesIsBad:
		return o.String()
	case o.IsYes():
		return q.Worded(o).String() + " (better for you)"
	}
	return q.Worded(o).String() + " (worse for you)"
}

func oracle(r solo.Roll) Telling {
	t := Telling{Answer: Answer(r.Question, r.Outcome()), Outcome: r.Outcome(), HasOutcome: true}
	shift := ""
	if r.Picked() {
		t.Dice = "picked on " + r.Row().String()
	} else {
		t.Faces = []int{r.Face}
		t.Dice = strconv.Itoa(r.Face) + " on " + r.Row().String()
		if names := modifiers(r.Modifiers, solo.OnOutcome); names != "" {
			shift = "rolled " + r.Raw.Name() + ", " + names + " → " + r.Outcome().Name()
		}
	}
	if r.YesIsBad && shift == "" {
		shift = "raw " + r.Outcome().Name()
	}
	t.Why = Join(" · ", route(r.Question), shift)
	return t
}

// route says how a question came to its row, if not by a plain tap.
func route(q solo.Question) string {
	names := modifiers(q.Modifiers, solo.OnLikelihood)
	var start string
	switch {
	case q.Tapped == 0:
		start = d10(q.D10)
	case names == "" && !q.YesIsBad:
		return ""
	default:
		start = "from " + q.Tapped.String()
	}
	if q.YesIsBad {
		start += ", yes is bad"
	}
	return Join(", ", start, names)
}

func d10(d solo.D10) string {
	if len(d.Faces) == 1 {
		return "d10: " + strconv.Itoa(d.Total)
	}
	return "d10: " + rules.Join(d.Faces, ", ") + " = " + strconv.Itoa(d.Total)
}

func modifiers(all []solo.Modifier, kind solo.ModifierKind) string {
	var names []string
	for _, m := range all {
		if m.Kind == kind {
			names = append(names, m.String())
		}
	}
	return strings.Join(names, ", ")
}

// chanceOfYes names the row as the table on screen does.
func chanceOfYes(q solo.Question) string {
	if q.YesIsBad {
		return q.Row().Mirror().String()
	}
	return q.Row().String()
}

func odds(o campaign.Odds) Telling {
	q := o.With(nil)
	t := Telling{Answer: chanceOfYes(q), Dice: route(q), Faces: o.D10.Faces, Kept: len(o.D10.Faces) - 1}
	switch {
	case o.Decision == campaign.WalkedAway:
		t.Why = "walked away"
	case o.Decision == campaign.NotedForLater:
		t.Why = "noted for later"
	case o.Resumed:
		t.Why = "resumed"
	}
	return t
}

// Waiting words odds that await a decision: the row they stand at under the
// picked modifiers, and how they came to it.
func Waiting(o campaign.Odds, picked []solo.Modifier, table solo.Table) (answer, how string) {
	q := o.With(picked)
	return chanceOfYes(q), Join(" · ", route(q), strconv.Itoa(q.YesPercent(table))+"% yes")
}

func choice(c solo.Choice) Telling {
	t := Telling{Answer: c.Answer(), Dice: "picked", Faces: c.Faces, Kept: len(c.Faces) - 1}
	t.Outcome, t.HasOutcome = c.Outcome()
	if len(c.Faces) > 0 {
		t.Dice = "d" + strconv.Itoa(c.Sides()) + ": " + rules.Join(c.Faces, ", ")
	}
	kind := "two-way"
	switch c.Kind {
	case solo.ThreeWay:
		kind = "three-way"
	case solo.ByDegree:
		kind = "by degree: " + t.Outcome.Name()
	}
	t.Why = Join(" · ", kind, Join(" / ", c.Names[0], c.Names[1], c.Names[2]))
	return t
}

func struck(body campaign.Body) string {
	switch roll := body.(type) {
	case campaign.Odds:
		return strconv.Itoa(roll.D10.Total) + ", " + solo.Clamp(roll.D10.Total).String()
	case campaign.Choice:
		return Join(", ", rules.Join(roll.Faces, " "), roll.Answer())
	case campaign.Oracle:
		return Join(", ", rules.Join(oracle(roll.Roll).Faces, " "), roll.Worded(roll.Outcome()).Name())
	default:
		return ""
	}
}
