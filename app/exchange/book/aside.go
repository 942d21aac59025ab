package book

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"yesand/app/journal"
	"yesand/app/text"
	"yesand/app/text/tell"
	"yesand/rules"
)

// addAside sets a roll or a prompt. A twist finishes the sentence of its roll.
func (c *composer) addAside(e journal.Entry) {
	if c.twistsRoll(e) {
		c.addTwist(e)
		return
	}
	aside := asideOf(e)
	if aside == (Aside{}) {
		return
	}
	if _, twists := e.Twist(); twists {
		c.roll, c.rollBlock = e, len(c.chapter.Blocks)
	}
	c.append(e, aside)
}

// twistsRoll reports whether an entry is a twist that fits the latest roll.
func (c *composer) twistsRoll(e journal.Entry) bool {
	draw, _ := e.Body.(journal.Draw)
	kind, isTwist := e.TwistKind()
	fitting, twists := c.roll.TwistAs(kind)
	return isTwist && twists && fitting == draw.Spark
}

func (c *composer) addTwist(e journal.Entry) {
	draw, _ := e.Body.(journal.Draw)
	block := &c.chapter.Blocks[c.rollBlock]
	aside, _ := block.Content.(Aside)
	aside.Answer = text.Outcome(spokenOutcome(c.roll))
	aside.Twist = strings.TrimSpace(strings.TrimPrefix(draw.Text, "…"))
	block.Content, c.roll = aside, journal.Entry{}
}

// spokenOutcome is the outcome of a question or a check, as the answer to what was asked.
func spokenOutcome(e journal.Entry) rules.Outcome {
	if oracle, is := e.Body.(journal.Oracle); is {
		return oracle.Worded(oracle.Outcome())
	}
	check, _ := e.Body.(journal.Check)
	return check.Outcome()
}

// asideOf words an entry, or gives the zero Aside for one that tells a reader nothing.
func asideOf(e journal.Entry) Aside {
	switch body := e.Body.(type) {
	case journal.Oracle:
		if e.SceneCheck {
			return Aside{} // If the scene differs, the spark that follows says how.
		}
		return Aside{Lead: question(e), Answer: text.Answer(spokenOutcome(e)), Tone: tell.Entry(e).Tone}
	case journal.Check:
		return Aside{Lead: attempt(e, body), Answer: text.Answer(spokenOutcome(e)), Tone: tell.Entry(e).Tone}
	case journal.Choice:
		if e.Question == "" && body.Chosen() == "" {
			return Aside{} // "The second" says nothing to a reader.
		}
		return Aside{Lead: question(e), Answer: tell.Option(body.Choice)}
	case journal.Dice:
		if e.Question == "" {
			return Aside{}
		}
		return Aside{Lead: question(e), Answer: tell.Entry(e).Answer}
	case journal.Draw:
		return Aside{Source: tell.Source(body), Lead: text.Sentences(question(e), body.Text)}
	case journal.Milestone:
		if body.Kind == journal.GoalStep {
			return Aside{}
		}
		return Aside{Source: tell.Milestone(body.Kind), Lead: body.Text}
	case journal.ItemChanged:
		if body.Change != journal.ItemClosed || body.Item.Ending == "" {
			return Aside{}
		}
		return Aside{Source: body.Item.Name, Lead: body.Item.Ending}
	default:
		return Aside{}
	}
}

// attempt gives the question that a check answers.
func attempt(e journal.Entry, check journal.Check) string {
	switch {
	case check.Who == "":
		return question(e)
	case e.Question != "":
		return text.T("%[1]s: %[2]s", check.Who, question(e))
	case check.Using == "":
		return text.T("Can %s manage it?", check.Who)
	}
	return text.T("Can %[1]s manage it with %[2]s? // a hero; a skill or a stat", check.Who, text.Label(check.Using))
}

// reply is the answer and its twist, as a sentence.
func (a Aside) reply() string {
	if a.Twist == "" {
		return sentence(a.Answer)
	}
	return sentence(text.T("%[1]s %[2]s // an answer such as “Yes, but”, and its twist", a.Answer, a.Twist))
}

func sentence(words string) string { return punctuated(words, "%s.") }

func question(e journal.Entry) string {
	if strings.Contains(e.Question, "¿") { // The catalogue would add another.
		return punctuated(e.Question, "%s? // a question that has its opening mark")
	}
	return punctuated(e.Question, "%s? // a question")
}

// punctuated gives some words their closing mark, if they end in a letter or a digit.
func punctuated(words string, marked text.Message) string {
	words = strings.TrimSpace(words)
	last, _ := utf8.DecodeLastRuneInString(words)
	if !unicode.In(last, unicode.L, unicode.N, unicode.M) {
		return words
	}
	return text.T(marked, words)
}
