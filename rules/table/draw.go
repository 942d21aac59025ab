package table

import (
	"cmp"
	"slices"
	"sort"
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
		rules.CheckName("unnamed.table", d.Table),
		d.Roll.Validate(),
		rules.CheckLength("long.tableResult", d.Text, rules.MaxProse),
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
	return l.Deal(t, source, Dealt{})
}

// Deal is RollEach with what has been dealt from decks, which it adds to. A deck that
// has run out is refused, unless another table calls it: then it is reshuffled.
func (l Library) Deal(t Table, source func(Table) dice.Source, dealt Dealt) (Draw, error) {
	return l.DealFresh(t, source, dealt, nil)
}

// DealFresh is Deal without the rows that have come up lately, and adds to those. A called table
// whose rows have different odds keeps its odds instead, as all do if recent is nil.
func (l Library) DealFresh(t Table, source func(Table) dice.Source, dealt Dealt, recent Recent) (Draw, error) {
	if _, err := l.Check(t); err != nil {
		return Draw{}, err
	}
	if t.Deck && len(t.Left(dealt[t.ID])) == 0 {
		return Draw{}, rules.Refuse("table.deckEmpty", t.Name)
	}
	d := &drawer{library: l, source: source, dealt: dealt, recent: recent, first: t.Name}
	roll, err := d.table(t, new([]int))
	return Draw{Table: t.Name, Roll: roll, Text: d.text.String()}, err
}

type drawer struct {
	library Library
	source  func(Table) dice.Source
	text    strings.Builder
	faces   int
	dealt   Dealt
	recent  Recent
	// first names the table that was asked for, which calls any others.
	first string
	// usage is worked out when it is first needed.
	usage *usage
}

func (d *drawer) roll(notation string, t Table) (dice.Result, int, error) {
	e, err := dice.Parse(notation)
	if err != nil {
		return dice.Result{}, 0, err
	}
	roll, err := e.Roll(d.source(t))
	d.faces += len(roll.Faces)
	if d.faces > maxFaces || d.text.Len() > 4*rules.MaxProse {
		err = rules.Refuse("table.drawTooLarge", maxFaces, rules.MaxProse)
	}
	total, _ := roll.Tally()
	return roll, total, err
}

// table rolls a table without the rows that are taken, and adds the row that comes up to those.
func (d *drawer) table(t Table, taken *[]int) (dice.Result, error) {
	out := *taken
	if t.Deck {
		if len(t.Left(slices.Concat(out, d.dealt[t.ID]))) == 0 {
			delete(d.dealt, t.ID)
		}
		out = slices.Concat(out, d.dealt[t.ID])
	}
	roll, places, err := d.pick(t, out)
	if err == nil && len(out) == 0 && d.avoidsRepeats(t) {
		roll, places[0] = d.fresh(t, roll, places[0])
	}
	for i, place := range places {
		*taken = append(*taken, t.Mark(place))
		if t.Deck {
			d.dealt[t.ID] = append(slices.Clip(d.dealt[t.ID]), t.Mark(place))
		}
		if i > 0 {
			d.text.WriteString(" + ")
		}
		if err = d.expand(d.inSentence(t.Rows[place].Text, t), t); err != nil {
			break
		}
	}
	return roll, err
}

// avoidsRepeats reports whether a table's recent rows are passed over. A deck has its own way.
func (d *drawer) avoidsRepeats(t Table) bool {
	return d.recent != nil && !t.Deck && !t.Overlaps && (t.Name == d.first || t.rowsAreEven())
}

// fresh moves on from a row that has come up lately. A single die is turned to the row that is used.
func (d *drawer) fresh(t Table, roll dice.Result, landed int) (dice.Result, int) {
	place := d.recent.Take(t, landed)
	if place != landed && t.Dice == dice.Flat(t.Rows[len(t.Rows)-1].To) {
		roll.Faces = []int{t.Rows[place].From}
	}
	return roll, place
}

// pick gives the place of the row that the dice land on, or of each one where rows may overlap.
func (d *drawer) pick(t Table, out []int) (roll dice.Result, places []int, err error) {
	var total int
	if len(out) > 0 {
		tops := t.among(t.Left(out))
		if roll, total, err = d.roll(dice.Flat(tops[len(tops)-1]), t); err != nil {
			return roll, nil, err
		}
		return roll, []int{t.placesLeft(out)[sort.SearchInts(tops, total)]}, nil
	}
	if roll, total, err = d.roll(t.Dice, t); err != nil {
		return roll, nil, err
	}
	for i, row := range t.Rows {
		if row.From <= total && total <= row.To && (places == nil || t.Overlaps) {
			places = append(places, i)
		}
	}
	if places == nil {
		err = Fault{Kind: Gap, From: total, To: total}
	}
	return roll, places, err
}

// call draws as many different rows as are wanted, or as there are.
func (d *drawer) call(c Call, caller Table) error {
	count, err := strconv.Atoi(cmp.Or(c.Count, "1"))
	if err != nil {
		_, count, err = d.roll(c.Count, caller)
	}
	var taken []int
	for i := 0; i < count && err == nil && (i == 0 || len(c.Table.Left(taken)) > 0); i++ {
		if i > 0 {
			d.text.WriteString(", ")
		}
		_, err = d.table(c.Table, &taken)
	}
	return err
}

func (d *drawer) expand(text string, t Table) (err error) {
	for plain, call := range pieces(text) {
		d.text.WriteString(plain)
		if call == "" {
			continue
		}
		if called, found := d.library.Resolve(call); found {
			err = d.call(called, t)
		} else if _, mistake := dice.Parse(call); mistake == nil {
			var total int
			_, total, err = d.roll(call, t)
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
