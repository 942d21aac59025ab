package tablefile_test

import (
	"testing"

	"yesand/app/exchange/tablefile"
	"yesand/rules/table"
)

func TestBareDiceAreFoundAndMadeIntoCalls(t *testing.T) {
	for _, c := range []struct{ text, found, braced string }{
		{"1d4 wolves and 2d6+1 crows", "1d4", "{1d4} wolves and {2d6+1} crows"},
		{"[d8] coins and a knife (d4)", "[d8]", "{d8} coins and a knife (d4)"},
		{"Rats (3d10).", "3d10", "Rats ({3d10})."},
		{"{1d4} swords of 1d8", "", "{1d4} swords of 1d8"},
		{"R2d2 on the 3rd floor, room 4d", "", "R2d2 on the 3rd floor, room 4d"},
	} {
		one := table.List("Met", []string{"Nobody", c.text})
		found, braced := tablefile.BareDice(one), tablefile.BraceDice(one).Rows[1].Text
		if found != c.found || braced != c.braced || one.Rows[1].Text != c.text {
			t.Errorf("%q: got %q and %q, want %q and %q in a copy", c.text, found, braced, c.found, c.braced)
		}
	}
}
