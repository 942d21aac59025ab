package engine_test

import (
	"testing"

	"yesand/app/engine"
	"yesand/app/play/playtest"
)

func TestAPreparedFightIsWeighedAgainstTheReadyMadeHeroes(t *testing.T) {
	a := mill()
	few, err := engine.EstimatePrepared(a, "rats", nil)
	if err != nil || few.Won*2 <= few.Fights {
		t.Errorf("two rats: got %+v, %v; want most fights won", few, err)
	}
	a.Parts[1].Fights[0].Enemies[0].Count = 30
	many, err := engine.EstimatePrepared(a, "rats", nil)
	if err != nil || many.Won*2 >= many.Fights {
		t.Errorf("thirty rats: got %+v, %v; want most fights lost", many, err)
	}
	a.Heroes = nil
	if got, err := engine.EstimatePrepared(a, "rats", nil); err == nil {
		t.Errorf("no heroes: got %+v, want a refusal", got)
	}
}

func TestACopiedPartCanStandBesideItsOriginal(t *testing.T) {
	a := mill()
	for _, part := range mill().Parts {
		a.Parts = append(a.Parts, part.Copy(playtest.NewID))
	}
	if err := a.Validate(); err != nil {
		t.Errorf("got %v, want no id used twice", err)
	}
}
