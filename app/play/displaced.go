package play

import (
	"slices"

	"yesand/app/store"
	"yesand/rules"
)

// Displaced is something that another device has sent to Recently deleted here: the story that was open, or
// a copy that gave way to another. It is stored, so that every tab tells of it until the player has seen it.
type Displaced struct {
	ID   rules.ID `json:"id"`
	Name string   `json:"name"`
	// Replaced says that another copy has its place.
	Replaced bool `json:"replaced,omitzero"`
}

const displacedName = "displaced"

// Displaced lists those that the player has yet to see. A story that is back is not among them.
func (d Deleted) Displaced() []Displaced {
	stored := store.LoadLive(d.g.store, displacedName, &d.g.displaced)
	isBack := func(one Displaced) bool { return !one.Replaced && !d.g.store.InBin(one.ID) }
	return slices.DeleteFunc(slices.Clone(stored), isBack)
}

// NoteSeen says that the player has been told of one.
func (d Deleted) NoteSeen(id rules.ID) { d.setDisplaced(d.displacedBut(id)) }

func (d Deleted) noteDisplaced(one Displaced) { d.setDisplaced(append(d.displacedBut(one.ID), one)) }

func (d Deleted) displacedBut(id rules.ID) []Displaced {
	return slices.DeleteFunc(d.Displaced(), func(one Displaced) bool { return one.ID == id })
}

func (d Deleted) setDisplaced(all []Displaced) {
	store.SetLive(d.g.store, displacedName, &d.g.displaced, all)
}

// watchOpenStory takes in another device's changes, and notes it if they delete the story that is open.
func (d Deleted) watchOpenStory(take func()) {
	open := d.g.store.Listing()
	take()
	if d.g.store.InBin(open.ID) {
		d.noteDisplaced(Displaced{ID: open.ID, Name: open.Name})
	}
}
