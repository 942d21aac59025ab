package engine_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"yesand/app/adventure"
	"yesand/app/engine"
	"yesand/app/journal"
	"yesand/app/play/playtest"
	"yesand/app/store"
	"yesand/rules"
)

// changeAdventure adds, copies, deletes or edits one.
func (d *device) changeAdventure(text string) {
	f := d.fleet
	switch a, roll := early(f.r, d.Adventures.List()), f.r.IntN(30); {
	case a.ID == "":
		_, err := d.Adventures.Add(adventure.Adventure{Title: "The Mere", Pitch: text})
		f.must(err)
	case roll == 0:
		_, err := d.Adventures.Copy(a)
		f.must(err)
	case roll == 1:
		f.must(d.Adventures.Delete(a.ID))
	default:
		f.must(d.Adventures.Change(a.ID, func(a *adventure.Adventure) error {
			randomPreparation(f.r, a, d.Adventures.NewID(), text)
			return nil
		}))
	}
}

func randomPreparation(r *rand.Rand, a *adventure.Adventure, id rules.ID, text string) {
	i := r.IntN(max(len(a.Parts), 1))
	switch roll := r.IntN(14); {
	case roll < 2 || len(a.Parts) == 0:
		a.Parts = slices.Insert(a.Parts, i, adventure.Part{ID: id, Title: text})
	case roll == 2:
		a.Pitch = text
	case roll == 3:
		a.Parts = slices.Delete(a.Parts, i, i+1)
	case roll < 6:
		a.Parts[0], a.Parts[i] = a.Parts[i], a.Parts[0]
	case roll == 6:
		a.Cast = append(a.Cast, adventure.Member{ID: id, Kind: journal.PersonItem, Name: "Pell", Notes: text})
		a.Parts[i].Cast = append(a.Parts[i].Cast, id)
	default:
		randomPartEdit(r, &a.Parts[i], id, text)
	}
}

func randomPartEdit(r *rand.Rand, p *adventure.Part, id rules.ID, text string) {
	switch roll := r.IntN(7); {
	case roll == 0:
		p.Title = text
	case roll < 3:
		p.Notes += " " + text
	case roll == 3:
		p.Handouts = append(p.Handouts, adventure.Handout{ID: id, Text: text})
	case roll == 4 || len(p.ReadAloud) == 0:
		p.ReadAloud = append(p.ReadAloud, adventure.Passage{ID: id, Text: text})
	case roll == 5:
		p.ReadAloud[0].Text = text
	default:
		p.ReadAloud = p.ReadAloud[1:]
	}
}

func (d *device) prepare() {
	d.watch(func(text string) {
		switch roll := d.fleet.r.IntN(100); {
		case roll < 88:
			d.changeAdventure(text)
		case roll < 92:
			d.visitBin()
		default:
			d.settleConflict()
		}
	})
}

func TestThreeDevicesEndWithEqualAdventuresAndLoseNothing(t *testing.T) {
	t.Parallel()
	for seed := range uint64(20) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			f := newFleet(t, seed, fieldValues{})
			first := f.open(store.Memory{}, &playtest.Clock{})
			f.must(first.Send(engine.Write{Text: "It rains."}))
			for range 8 {
				first.prepare()
			}
			f.playApart(first, (*device).prepare)
		})
	}
}
