package campaign

import (
	"cmp"
	"slices"

	"yesand/rules"
	"yesand/rules/dice"
	"yesand/rules/spark"
	"yesand/rules/table"
)

// Dice is a roll of any notation.
type Dice struct{ dice.Result }

// RollDice rolls notation such as 2d6+1.
type RollDice struct {
	Notation string `json:"notation,omitzero"`
}

func (a RollDice) apply(t *turn) error {
	e, err := dice.Parse(a.Notation)
	if err != nil {
		return err
	}
	roll, err := e.Roll(t.dice)
	if err != nil {
		return err
	}
	t.logRoll(Entry{Body: Dice{roll}})
	return nil
}

// Draw is a result from a list. One of the first three says which list.
type Draw struct {
	// Table is the name that one of the player's own had at the time.
	Table string      `json:"table,omitempty"`
	Spark spark.Spark `json:"spark,omitempty"`
	Among ThreadKind  `json:"among,omitempty"`

	Roll dice.Result `json:"roll"`
	Text string      `json:"text"`
}

// Validate refuses a draw that no list could give.
func (d Draw) Validate() error {
	var source error
	switch {
	case d.Spark != "":
		source = checkSpark(d.Spark)
	case d.Among != "":
		source = d.Among.Validate()
	default:
		source = rules.CheckName("A table", d.Table)
	}
	return cmp.Or(source, d.Roll.Validate(), rules.CheckLength("A table’s result", d.Text, rules.MaxProse))
}

func checkSpark(s spark.Spark) error {
	if s.Table().Name != string(s) || s == "" {
		return rules.Refusef("%.40q is not a spark.", s)
	}
	return nil
}

// Callable is all that a player's own rows can call.
func Callable(own table.Library) table.Library { return slices.Concat(own, spark.Library()) }

// RollTable draws from one of the player's tables, or from a spark's.
type RollTable struct {
	ID rules.ID `json:"id,omitzero"`
}

func (a RollTable) apply(t *turn) error {
	var own table.Library
	if t.world.Tables != nil {
		own = t.world.Tables()
	}
	all := Callable(own)
	i := slices.IndexFunc(all, func(t table.Table) bool { return t.ID == a.ID })
	if i < 0 {
		return ErrGone
	}
	drawn, err := all.Roll(all[i], t.dice)
	if err != nil {
		return err
	}
	draw := Draw{Table: drawn.Table, Roll: drawn.Roll, Text: drawn.Text}
	if i >= len(own) {
		draw.Table, draw.Spark = "", spark.Spark(drawn.Table)
	}
	t.logRoll(Entry{Body: draw})
	return nil
}

// spark draws one. It is a prompt and no test of luck, so it does not ask for
// real dice.
func (t *turn) spark(s spark.Spark) (Draw, error) {
	if err := checkSpark(s); err != nil {
		return Draw{}, err
	}
	drawn, err := spark.Library().Roll(s.Table(), t.chance)
	return Draw{Spark: s, Roll: drawn.Roll, Text: drawn.Text}, err
}

// Inspire draws a spark.
type Inspire struct {
	Spark spark.Spark `json:"spark,omitzero"`
}

func (a Inspire) apply(t *turn) error {
	draw, err := t.spark(a.Spark)
	if err != nil {
		return err
	}
	t.logRoll(Entry{Body: draw})
	return nil
}

// Twist gives the spark that fits the entry, if it is a roll with a but or an and.
func (e Entry) Twist() (spark.Spark, bool) {
	switch roll := e.Body.(type) {
	case Oracle:
		return spark.Twist(roll.Outcome())
	case Check:
		return spark.Twist(roll.Outcome())
	default:
		return "", false
	}
}

// AddTwist draws a twist for the latest roll, which stays the latest.
type AddTwist struct{}

func (AddTwist) apply(t *turn) error {
	e, _ := t.entry(t.Latest.Entry)
	twist, fits := e.Twist()
	if !fits {
		return rules.Refusal("A twist needs a result with a but or an and.")
	}
	draw, err := t.spark(twist)
	if err != nil {
		return err
	}
	t.Latest.Twist = t.log(Entry{Body: draw, Bout: e.Bout}).ID
	return nil
}
