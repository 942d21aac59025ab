package world

import (
	"cmp"
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"yesand/app/archive"
	"yesand/app/journal"
	"yesand/app/names"
	"yesand/app/text"
	"yesand/app/ui/kit"
	"yesand/rules"
)

// order is how the lists are sorted. It is kept as a draft.
type order string

const (
	lastSeen order = ""
	byName   order = "name"
	byHand   order = "hand"
)

const orderDraft archive.DraftName = "world-order"

func (o order) String() string {
	switch o {
	case byName:
		return text.T("By name")
	case byHand:
		return text.T("By hand")
	default:
		return text.T("Last seen")
	}
}

func (sc *Screen) order() order { return order(sc.S.Game.Drafts.Get(orderDraft)) }

// sortKey is what an item is sorted by.
type sortKey struct {
	seen         journal.EntryID
	name, folded string
}

// noteSortKeys gives a key to each item that is new or renamed.
func (sc *Screen) noteSortKeys() {
	world := sc.S.Game.State().World
	for i := range world {
		if item := &world[i]; sc.sortKeys[item.ID].name != item.Name {
			sc.sortKeys[item.ID] = sortKey{item.Seen.Entry, item.Name, names.SortKey(item.Name)}
		}
	}
}

func (sc *Screen) sort(list items) {
	switch sc.order() {
	case lastSeen:
		sortBy(list, func(id rules.ID) journal.EntryID { return -sc.sortKeys[id].seen })
	case byName:
		sortBy(list, func(id rules.ID) string { return sc.sortKeys[id].folded })
	}
}

// sortBy looks each key up once, and keeps the order of items whose keys are equal.
func sortBy[K cmp.Ordered](list items, key func(rules.ID) K) {
	keys, places := make([]K, len(list)), make([]int, len(list))
	for i, item := range list {
		keys[i], places[i] = key(item.ID), i
	}
	slices.SortFunc(places, func(a, b int) int { return cmp.Or(cmp.Compare(keys[a], keys[b]), a-b) })
	unsorted := slices.Clone(list)
	for i, place := range places {
		list[i] = unsorted[place]
	}
}

// sorter is the button that changes the order. Its label takes the present order.
func (sc *Screen) sorter(label text.Message) app.UI {
	s := sc.S
	option := func(o order) app.UI {
		pick := func() {
			s.Game.Drafts.Set(orderDraft, string(o))
			s.Stage.Close()
		}
		return kit.Option(o.String(), "", pick).Pressed(o == sc.order())
	}
	choose := func() kit.Sheet {
		return kit.Sheet{Title: text.T("Sort"), Body: kit.List(option(lastSeen), option(byName), option(byHand))}
	}
	name := sc.order().String()
	sorter := kit.Tap(func() { s.Stage.Open(choose) }, kit.Text(name), kit.Down.SVG())
	return sorter.Class("plain").Label(text.T(label, name))
}
