package dice_test

import (
	"errors"
	"fmt"
	"math"
	"reflect"
	"testing"

	"yesand/rules/dice"
)

func TestNotationRollsAsWritten(t *testing.T) {
	for _, c := range []struct {
		typed string
		faces []int
		want  string
	}{
		{"2d6+1", []int{3, 4}, "2d6+1 = 8 [{3 false} {4 false}]"},
		{" 4 D 6 KH 3 ", []int{2, 6, 2, 5}, "4d6kh3 = 13 [{2 false} {6 false} {2 true} {5 false}]"},
		{"2d20kl1", []int{17, 4}, "2d20kl1 = 4 [{17 true} {4 false}]"},
		{"D%", []int{100}, "d100 = 100 [{100 false}]"},
		{"d66", []int{3, 5}, "d66 = 35 [{35 false}]"},
		{"d66 flat", []int{7}, "d66 flat = 7 [{7 false}]"},
		{"4dF", []int{1, 1, 2, 3}, "4dF = -1 [{− false} {− false} {0 false} {+ false}]"},
		{"10 − 1d4 + ２d6 × 10", []int{4, 1, 2}, "10-d4+2d6*10 = 36 [{4 false} {1 false} {2 false}]"},
	} {
		e, err := dice.Parse(c.typed)
		r, _ := e.Roll(dice.Scripted(c.faces...))
		total, shown := r.Tally()
		if got := fmt.Sprint(r.Notation, " = ", total, " ", shown); err != nil || got != c.want {
			t.Errorf("%q: got %s, %v; want %s", c.typed, got, err, c.want)
		}
	}
}

func TestAMistakeIsPointedAt(t *testing.T) {
	for typed, at := range map[string]int{
		"": 0, "2d": 2, "2d6+": 4, "2d6 1": 4, "2é6": 1, "0d6": 0, "d0": 1, "4d6kh5": 5, "7": 1, "2d6*": 4,
		"1001d6": 0, "600d6 + 401d4": 8, "501d66": 0, "d10001": 1, "99999999999999999999d6": 0,
	} {
		_, err := dice.Parse(typed)
		if m, is := errors.AsType[dice.Mistake](err); !is || m.At != at {
			t.Errorf("%q: got %v at %d, want a mistake at %d", typed, err, m.At, at)
		}
	}
	if _, err := dice.Parse("1000d10000"); err != nil {
		t.Errorf("the largest roll: got %v, want no error", err)
	}
}

func TestSpreadsMatchEnumeration(t *testing.T) {
	for _, notation := range []string{"d20", "2d6", "3d4-2", "d8+d12", "d66", "4dF"} {
		e, _ := dice.Parse(notation)
		ways, all := map[int]float64{}, 0.0
		var roll func(faces []int)
		roll = func(faces []int) {
			r, err := e.Roll(dice.Scripted(faces...))
			need, short := errors.AsType[dice.Need](err)
			for face := 1; face <= need.Sides; face++ {
				roll(append(faces, face))
			}
			if total, _ := r.Tally(); !short {
				ways[total]++
				all++
			}
		}
		roll(nil)
		spread, _ := e.Spread()
		if got := len(spread.Totals()); got != len(ways) {
			t.Errorf("%s: got %d totals, want %d", notation, got, len(ways))
		}
		for total := spread.Low - 1; total <= spread.High()+1; total++ {
			if got := spread.Chance(total, total); math.Abs(got-ways[total]/all) > 1e-12 {
				t.Errorf("%s gives %d a chance of %v, want %v", notation, total, got, ways[total]/all)
			}
		}
	}
}

func FuzzParse(f *testing.F) {
	for _, seed := range []string{"2d6+1", "4d6kh3", "2d20kl1", "d%", "d66", "4dF", "-d4*3-0", "d66 flat"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, typed string) {
		e, err := dice.Parse(typed)
		if m, is := errors.AsType[dice.Mistake](err); err != nil {
			if !is || m.At < 0 || m.At > len([]rune(typed)) {
				t.Fatalf("%q: got %v at %d, want a Mistake within the text", typed, err, m.At)
			}
			return
		}
		r, _ := e.Roll(dice.Seeded(1))
		if err := r.Validate(); err != nil || len(r.Faces) > dice.MaxDice {
			t.Fatalf("%q: got %d dice, %v; want a valid roll of at most %d", typed, len(r.Faces), err, dice.MaxDice)
		}
		if again, _ := dice.Parse(r.Notation); !reflect.DeepEqual(again, e) {
			t.Fatalf("%q, written as %q: got %+v, want %+v", typed, r.Notation, again, e)
		}
	})
}
