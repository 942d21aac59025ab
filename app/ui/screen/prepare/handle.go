package prepare

import (
	"slices"

	"yesand/app/campaign"
	"yesand/app/text"
	"yesand/app/ui/session"
	"yesand/rules"
)

// handle reaches an adventure, or something within one. Every change is made to what is saved now, and is
// saved at once, so two tabs never hold two versions.
type handle[T any] struct {
	s *session.Session
	// root is the adventure's id, and id that of the thing itself.
	root, id rules.ID
	// get gives the value for reading only. If it has been deleted, that is the last one seen.
	get func() T
	// edit saves a change. It adds a thing that is new, and brings back one that was deleted meanwhile.
	edit func(alter func(*T)) error
}

// change is edit for a tap: it shows any refusal, and reports whether the change was made.
func (h handle[T]) change(alter func(*T)) bool { return !h.s.Stage.Refused(h.edit(alter)) }

// keep saves a thing as it stands.
func (h handle[T]) keep() bool { return h.change(func(*T) {}) }

func (h handle[T]) newID() rules.ID { return h.s.Game.Adventures.NewID() }

// item is a handle on a member of a list.
type item[T campaign.Record] struct {
	handle[T]
	list handle[[]T]
}

// within gives a handle on one field of something.
func within[P, T any](parent handle[P], field func(*P) *T) handle[T] {
	return handle[T]{
		s: parent.s, root: parent.root, id: parent.id,
		get: func() T {
			value := parent.get()
			return *field(&value)
		},
		edit: func(alter func(*T)) error { return parent.edit(func(p *P) { alter(field(p)) }) },
	}
}

// itemOf gives a handle on a member of a list, or on one that joins it when it is first changed.
func itemOf[T campaign.Record](list handle[[]T], seen T) item[T] {
	id := seen.Key()
	get := func() T {
		if now, found := campaign.Find(list.get(), id); found {
			seen = now
		}
		return seen
	}
	edit := func(alter func(*T)) error {
		return list.edit(func(all *[]T) {
			if campaign.IndexOf(*all, id) < 0 {
				*all = append(*all, clone(seen))
			}
			alter(&(*all)[campaign.IndexOf(*all, id)])
		})
	}
	return item[T]{handle[T]{s: list.s, root: list.root, id: id, get: get, edit: edit}, list}
}

// index is the item's place in its list, or -1.
func (it item[T]) index() int { return campaign.IndexOf(it.list.get(), it.id) }

// put sets a value at a place in the list, taking it from wherever it was.
func (it item[T]) put(value T, place int) bool {
	return it.list.change(func(all *[]T) {
		others := without(*all, value.Key())
		*all = slices.Insert(others, min(max(place, 0), len(others)), value)
	})
}

func (it item[T]) move(steps int) { it.put(it.get(), it.index()+steps) }

// remove deletes the item, closes its dialog, and offers it back in its old place.
func (it item[T]) remove(name string) {
	value, place := it.get(), it.index()
	if place >= 0 && !it.list.change(func(all *[]T) { *all = without(*all, it.id) }) {
		return
	}
	it.s.Stage.Close()
	if place >= 0 {
		offerBack(it.s, it.root, text.T("%s deleted.", name), func() bool {
			return it.index() >= 0 || it.put(value, place)
		})
	}
}

func without[T campaign.Record](list []T, id rules.ID) []T {
	return campaign.Without(list, func(member T) bool { return member.Key() == id })
}
