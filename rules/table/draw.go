package table

import (
	"cmp"
	"strconv"
	"strings"

	"yesand/rules"
	"yesand/rules/dice"
)

// Draw is a roll on a table, with every call in it answered.
type Draw struct {
	Table string `json:"table"`
	// Roll is that of the table's own dice.
	Roll dice.Result `json:"roll"`
	Text string      `json:"text"`
}

// Validate refuses a draw that no table could give.
func (d Draw) Validate() error {
	return cmp.Or(
		rules.CheckName("A table", d.Table),
		d.Roll.Validate(),
		rules.CheckLength("A table’s result", d.Text, rules.MaxProse),
	)
}

// maxFaces bounds the dice of all the calls in one roll.
const maxFaces = 10 * dice.MaxDice

// Roll draws from a table.
func (l Library) Roll(t Table, src dice.Source) (Draw, error) {
	return l.RollEach(t, func(Table) dice.Source { return src })
}

// RollEach is Roll with dice chosen for each table, and for the dice in its rows.
func (l Library) RollEach(t Table, source func(Table) dice.Source) (Draw, error) {
	if _, err := l.Check(t); err != nil {
		return Draw{}, err
	}
	d := &drawer{library: l, source: source}
	roll, err := d.table(t)
	return Draw{Table: t.Name, Roll: roll, Text: d.text.String()}, err
}

type drawer struct {
	library Library
	source  func(Table) dice.Source
	text    strings.Builder
	faces   int
}

func (d *drawer) roll(e dice.Expression, t Table) (dice.Result, int, error) {
	roll, err := e.Roll(d.source(t))
	if d.faces += len(roll.Faces); d.faces > maxFaces || d.text.Len() > 4*rules.MaxProse {
		err = rules.Refusef(
			"One roll on a table can take at most %s dice and give %s characters.",
			rules.Thousands(maxFaces),
			rules.Thousands(rules.MaxProse),
		)
	}
	total, _ := roll.Tally()
	return roll, total, err
}

func (d *drawer) table(t Table) (dice.Result, error) {
	e, err := dice.Parse(t.Dice)
	if err != nil {
		return dice.Result{}, err
	}
	roll, total, err := d.roll(e, t)
	if err != nil {
		return roll, err
	}
	for _, row := range t.Rows {
		if row.From <= total && total <= row.To {
			return roll, d.expand(row.Text, t)
		}
	}
	return roll, Fault{Kind: Gap, From: total, To: total}
}

func (d *drawer) expand(text string, t Table) (err error) {
	for plain, call := range pieces(text) {
		d.text.WriteString(plain)
		if call == "" {
			continue
		}
		if called, found := d.library.Find(call); found {
			_, err = d.table(called)
		} else if e, mistake := dice.Parse(call); mistake == nil {
			var total int
			_, total, err = d.roll(e, t)
			d.text.WriteString(strconv.Itoa(total))
		} else {
			d.text.WriteString("{" + call + "}")
		}
		if err != nil {
			return err
		}
	}
	return nil
}
