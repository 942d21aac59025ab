package campaign

import (
	"yesand/rules"
	"yesand/rules/dice"
	"yesand/rules/spark"
	"yesand/rules/table"
)

// RollDice rolls notation such as 2d6+1.
type RollDice struct{ Notation string }

func (a RollDice) apply(t *turn) error {
	e, err := dice.Parse(a.Notation)
	if err != nil {
		return err
	}
	roll, err := e.Roll(t.dice)
	if err == nil {
		t.logRoll(Entry{Dice: &roll})
	}
	return err
}

// RollTable draws from a table, which may call those of Library and the sparks.
type RollTable struct {
	Table   table.Table
	Library table.Library
}

// Callable is all that a player's own rows can call.
func Callable(own table.Library) table.Library {
	return append(own[:len(own):len(own)], spark.Library()...)
}

func (a RollTable) apply(t *turn) error {
	draw, err := Callable(a.Library).Roll(a.Table, t.dice)
	if err == nil {
		t.logRoll(Entry{Draw: &draw})
	}
	return err
}

// Inspire draws a spark. It is a prompt and no test of luck, so it does not ask
// for real dice.
type Inspire struct{ Spark spark.Spark }

func (a Inspire) apply(t *turn) error {
	draw, err := spark.Library().Roll(a.Spark.Table(), t.world.Chance)
	if err == nil {
		t.logRoll(Entry{Draw: &draw})
	}
	return err
}

// Twist gives the spark that fits the entry, if it is a roll with a but or an and.
func (e Entry) Twist() (spark.Spark, bool) {
	switch {
	case e.Oracle != nil:
		return spark.Twist(e.Oracle.Outcome())
	case e.Check != nil:
		return spark.Twist(e.Check.Outcome())
	}
	return "", false
}

// AddTwist draws a twist for the latest roll, which stays the latest.
type AddTwist struct{}

func (AddTwist) apply(t *turn) error {
	e, _ := t.entry(t.Latest.Entry)
	twist, fits := e.Twist()
	if !fits {
		return rules.Refusal("A twist needs a result with a but or an and.")
	}
	draw, err := spark.Library().Roll(twist.Table(), t.world.Chance)
	if err == nil {
		t.Latest.Twist = t.log(Entry{Draw: &draw, Bout: e.Bout}).ID
	}
	return err
}
