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
	if _, err := l.Check(t); err != nil {
		return Draw{}, err
	}
	d := &drawer{library: l, src: src}
	roll, err := d.table(t)
	return Draw{Table: t.Name, Roll: roll, Text: d.text.String()}, err
}

type drawer struct {
	library Library
	src     dice.Source
	text    strings.Builder
	faces   int
}

func (d *drawer) roll(e dice.Expression) (dice.Result, int, error) {
	roll, err := e.Roll(d.src)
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
	roll, total, err := d.roll(e)
	if err != nil {
		return roll, err
	}
	for _, row := range t.Rows {
		if row.From <= total && total <= row.To {
			return roll, d.expand(row.Text)
		}
	}
	return roll, Fault{Kind: Gap, From: total, To: total}
}

func (d *drawer) expand(text string) (err error) {
	for plain, call := range pieces(text) {
		d.text.WriteString(plain)
		if call == "" {
			continue
		}
		if t, found := d.library.Find(call); found {
			_, err = d.table(t)
		} else if e, mistake := dice.Parse(call); mistake == nil {
			var total int
			_, total, err = d.roll(e)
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
