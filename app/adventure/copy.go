package adventure

import (
	"slices"

	"yesand/rules"
)

// Copy gives a part that can stand beside this one: all that it holds has a new id. It names the same cast.
func (p Part) Copy(newID func() rules.ID) Part {
	p.ID, p.Cast, p.LeadsTo = newID(), slices.Clone(p.Cast), slices.Clone(p.LeadsTo)
	p.ReadAloud = changeEach(p.ReadAloud, func(passage *Passage) { passage.ID = newID() })
	p.Handouts = changeEach(p.Handouts, func(h *Handout) { h.ID = newID() })
	p.Rolls = changeEach(p.Rolls, func(r *Roll) { r.ID = newID() })
	p.Fights = changeEach(p.Fights, func(f *Fight) {
		f.ID = newID()
		f.Enemies = changeEach(f.Enemies, func(e *Enemy) { e.ID = newID() })
	})
	return p
}

func changeEach[T any](list []T, alter func(*T)) []T {
	list = slices.Clone(list)
	for i := range list {
		alter(&list[i])
	}
	return list
}
