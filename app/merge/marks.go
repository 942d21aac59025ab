package merge

import (
	"cmp"
	"slices"
	"strings"
)

// Mark records the latest write at a path: to a value, to the order of a list, or to
// whether an item is in its list.
type Mark struct {
	Path Path `json:"path"`
	Stamp
	// Quiet is set if the value is only bookkeeping.
	Quiet bool `json:"quiet,omitzero"`
	// Gone makes the mark a tombstone, for an item that was removed.
	Gone bool `json:"gone,omitzero"`
	// Value is what the item was, for as long as that is kept, and Index is where.
	Value JSON `json:"value,omitzero"`
	Index int  `json:"index,omitzero"`
}

// Marks are in the order of their paths. They are shared between copies, so nothing
// writes into them.
type Marks []*Mark

func (ms Marks) search(path Path) (int, bool) {
	return slices.BinarySearchFunc(ms, path, func(m *Mark, path Path) int { return cmp.Compare(m.Path, path) })
}

// At gives the mark at a path. It is blank if nothing was ever written there.
func (ms Marks) At(path Path) Mark {
	if i, found := ms.search(path); found {
		return *ms[i]
	}
	return Mark{Path: path}
}

// Under lists the marks of all that is within a path.
func (ms Marks) Under(path Path) Marks {
	start, _ := ms.search(path + "/")
	end := start
	for end < len(ms) && strings.HasPrefix(string(ms[end].Path), string(path)+"/") {
		end++
	}
	return ms[start:end:end]
}

// With gives the marks with others in place of those at the same paths.
func (ms Marks) With(others ...Mark) Marks {
	if len(others) == 0 {
		return ms
	}
	ms = slices.Clone(ms)
	for _, m := range others {
		if i, found := ms.search(m.Path); found {
			ms[i] = &m
		} else {
			ms = slices.Insert(ms, i, &m)
		}
	}
	return ms
}

// Union gives the later mark at each path.
func (ms Marks) Union(others Marks) Marks {
	var union Marks
	for len(ms) > 0 && len(others) > 0 {
		switch a, b := ms[0], others[0]; {
		case a.Path < b.Path:
			union, ms = append(union, a), ms[1:]
		case a.Path > b.Path:
			union, others = append(union, b), others[1:]
		default:
			union, ms, others = append(union, later(a, b)), ms[1:], others[1:]
		}
	}
	return append(append(union, ms...), others...)
}

// later picks one of two marks at a path. Of two with one stamp it prefers that which
// keeps more, so that one device's wrong clock expires nothing on another.
func later(a, b *Mark) *Mark {
	order := cmp.Or(
		a.Compare(b.Stamp),
		compareBools(!a.Gone, !b.Gone),
		cmp.Compare(a.Value, b.Value),
		cmp.Compare(a.Index, b.Index),
	)
	if order < 0 {
		return b
	}
	return a
}

func compareBools(a, b bool) int {
	switch {
	case a == b:
		return 0
	case a:
		return 1
	}
	return -1
}

// Equal reports whether two lists have the same marks.
func (ms Marks) Equal(others Marks) bool {
	return slices.EqualFunc(ms, others, func(a, b *Mark) bool { return *a == *b })
}

// Stamped gives the marks once a player has made some changes. If keep is set, the
// tombstone of an item in one of the record's own lists holds that item.
func (ms Marks) Stamped(changes []Change, now Stamp, keep bool) Marks {
	return ms.With(ms.marksOf(changes, keep, func(old Stamp) Stamp {
		return Stamp{At: max(now.At, old.At), Serial: now.Serial}
	})...)
}

// Holding gives the marks with an item in its tombstone, given the change that removed it.
func (ms Marks) Holding(removal Change) Marks {
	m := ms.At(removal.Path)
	m.Value, m.Index = removal.Before, removal.Index
	return ms.With(m)
}

// Mended gives the marks once a merge has made some corrections.
func (ms Marks) Mended(changes []Change) Marks {
	return ms.With(ms.marksOf(changes, false, Stamp.Mended)...)
}

func (ms Marks) marksOf(changes []Change, keep bool, next func(old Stamp) Stamp) []Mark {
	marks := make([]Mark, len(changes))
	for i, c := range changes {
		m := Mark{Path: c.Unit(), Quiet: c.Quiet}
		m.Stamp = next(ms.At(m.Path).Stamp)
		m.Gone = c.Whole == "" && c.After == ""
		if m.Gone && keep && len(m.Path.Steps()) == 2 {
			m.Value, m.Index = c.Before, c.Index
		}
		marks[i] = m
	}
	return marks
}

// Valid reports whether the marks are in order and in range.
func (ms Marks) Valid() bool {
	for i, m := range ms {
		if m == nil || !m.Serial.valid() || i > 0 && ms[i-1].Path >= m.Path {
			return false
		}
	}
	return true
}
