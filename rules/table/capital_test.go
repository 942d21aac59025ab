package table_test

import (
	"testing"

	"yesand/rules/dice"
	"yesand/rules/table"
)

func TestASparkLosesItsCapitalOnlyWithinASentence(t *testing.T) {
	const english, german = "It is a key to the door of an inn", "Es ist ein Schlüssel für die Tür"
	for _, c := range []struct {
		language, caller, row string
		capitals              table.Capitals
		want                  string
	}{
		{english, "You find {It}", "A map", table.Phrases, "You find a map"},
		{english, "You find {It}", "Rusty nails", table.Phrases, "You find rusty nails"},
		{english, "You meet {It}", "Old Meg", table.Phrases, "You meet Old Meg"},
		{english, "You meet {It}", "Asha", table.AsWritten, "You meet Asha"},
		{english, "Look. {It}", "A map", table.Phrases, "Look. A map"},
		{english, "{It} · {It}", "Cold", table.NoNouns, "Cold · Cold"},
		{german, "Da liegt {It}", "Ein alter Ring", table.Phrases, "Da liegt ein alter Ring"},
		{german, "Da liegt {It}", "Frisches Brot", table.Phrases, "Da liegt frisches Brot"},
		{german, "Da liegt {It}", "Brot von gestern", table.Phrases, "Da liegt Brot von gestern"},
		{german, "Es geht um {It}", "Ehrgeiz", table.Phrases, "Es geht um Ehrgeiz"},
		{german, "Es ist {It}", "Uralt", table.NoNouns, "Es ist uralt"},
	} {
		called, others := table.List("It", []string{c.row}), table.List("Others", []string{c.language})
		called.Capitals, others.Capitals = c.capitals, table.Phrases
		got, err := table.Library{called, others}.Roll(table.List("Mine", []string{c.caller}), dice.Seeded(1))
		if got.Text != c.want {
			t.Errorf("got %q, %v; want %q", got.Text, err, c.want)
		}
	}
}

func TestDiceInAnUnnamedTableAreNoCallToItself(t *testing.T) {
	unnamed := table.List("", []string{"{2d6} crows"})
	if _, err := (table.Library{unnamed}).Check(unnamed); err != nil {
		t.Errorf("got %v, want no refusal", err)
	}
}
