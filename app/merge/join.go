package merge

import (
	"cmp"
	"reflect"
	"strings"
)

// Copy is one device's version of a record, with its ledger.
type Copy[T any] struct {
	Record T
	Ledger Ledger
}

// Join makes one copy of two that were changed apart. Each value is the one with the later
// stamp, so the result is the same whichever copy is first, and however often or in
// whatever order copies meet. A value that loses to one whose author had not seen it is
// kept as an Alternative. The record may not be valid: see Mend.
func Join[T any](a, b Copy[T]) Copy[T] {
	j := joiner{ledgers: [2]Ledger{a.Ledger, b.Ledger}, joined: a.Ledger.Union(b.Ledger)}
	record := j.value("", tags{}, [2]version{{valueOf(a.Record), a.Ledger.Base}, {valueOf(b.Record), b.Ledger.Base}})
	return Copy[T]{record.Interface().(T), j.joined}
}

type joiner struct {
	ledgers [2]Ledger
	joined  Ledger
}

// version is one side's value.
type version struct {
	value reflect.Value
	// born is the stamp of the item that the value is in. It stands in for the stamps
	// that were not written when that item was added.
	born Stamp
}

// within gives the same part of both sides' values.
func within(sides [2]version, part func(reflect.Value) reflect.Value) [2]version {
	return [2]version{{part(sides[0].value), sides[0].born}, {part(sides[1].value), sides[1].born}}
}

func (j *joiner) value(path Path, t tags, sides [2]version) reflect.Value {
	switch a, b := sides[0].value, sides[1].value; {
	case equal(a, b):
		return a
	case t.whole:
	case a.Kind() == reflect.Struct:
		return j.fields(path, t.quiet, sides)
	case a.Kind() == reflect.Pointer && !a.IsNil() && !b.IsNil():
		return copyOf(j.value(path, t, within(sides, reflect.Value.Elem))).Addr()
	case isList(a):
		return j.items(path, t.quiet, sides)
	}
	return j.pick(path, t, sides)
}

func (j *joiner) fields(path Path, quiet bool, sides [2]version) reflect.Value {
	joined := copyOf(sides[0].value)
	for _, f := range fieldsOf(joined.Type()) {
		f.quiet = f.quiet || quiet
		parts := within(sides, func(v reflect.Value) reflect.Value { return v.FieldByIndex(f.index) })
		joined.FieldByIndex(f.index).Set(j.value(path.In(f.name), f.tags, parts))
	}
	return joined
}

// pick settles a value that differs, and keeps the loser unless it was knowingly replaced.
func (j *joiner) pick(path Path, t tags, sides [2]version) reflect.Value {
	stamps := [2]Stamp{j.ledgers[0].Marks.At(path).Stamp, j.ledgers[1].Marks.At(path).Stamp}
	order := stamps[0].Compare(stamps[1])
	if order == 0 && t.secret {
		order = compareBools(sides[0].value.Bool(), sides[1].value.Bool())
	}
	order = cmp.Or(order, sides[0].born.Compare(sides[1].born))
	tied := order == 0
	winner, loser := 0, 1
	if order < 0 || tied && encode(sides[0].value) < encode(sides[1].value) {
		winner, loser = 1, 0
	}
	if t.quiet || t.secret {
		return sides[winner].value
	}
	lost := Alternative{Path: path, Value: encode(sides[loser].value), Stamp: stamps[loser]}
	lost.Stamp = j.ledgers[loser].outlasting(lost)
	seen := j.ledgers[winner].Seen
	if tied || !seen.Has(lost.Stamp.Serial) || !seen.Has(sides[loser].born.Serial) {
		j.joined = j.joined.Keep(lost)
	}
	return sides[winner].value
}

func (j *joiner) items(path Path, quiet bool, sides [2]version) reflect.Value {
	items := [2][]item{itemsOf(sides[0].value), itemsOf(sides[1].value)}
	names := [2][]string{namesOf(items[0]), namesOf(items[1])}
	var joined []item
	var joinedNames []string
	for _, pair := range Interleave(names[0], names[1], j.order(path, names)) {
		var it item
		var name string
		var versions [2]version
		for side, place := range pair {
			if place != Absent {
				it, name = items[side][place], names[side][place]
				added := j.ledgers[side].Marks.At(path.In(name)).Stamp
				versions[side] = version{it.value, cmp.Or(added, sides[side].born)}
			}
		}
		it.value = j.item(path.In(name), quiet, versions)
		if it.value.IsValid() {
			joined, joinedNames = append(joined, it), append(joinedNames, name)
		}
	}
	j.renumber(path, joinedNames, namesOf(joined))
	return listOf(sides[0].value.Type(), joined)
}

// order gives Interleave its choices: the side that was reordered later has its way, or else
// the side that has seen all of the other. Otherwise items go as they were added.
func (j *joiner) order(path Path, names [2][]string) func(a, b int, contested bool) bool {
	reordered := j.ledgers[0].Marks.At(path).Compare(j.ledgers[1].Marks.At(path).Stamp)
	a, b := j.ledgers[0].Seen, j.ledgers[1].Seen
	reordered = cmp.Or(reordered, compareBools(a.Covers(b), b.Covers(a)))
	added := func(name string) Serial { return j.joined.Marks.At(path.In(name)).Serial }
	return func(a, b int, contested bool) bool {
		if contested && reordered != 0 {
			return reordered > 0
		}
		x, y := names[0][a], names[1][b]
		return cmp.Or(cmp.Compare(added(x), added(y)), cmp.Compare(x, y)) < 0
	}
}

// item joins an item that one side may lack. It gives the zero Value if the item is gone.
func (j *joiner) item(path Path, quiet bool, sides [2]version) reflect.Value {
	has, lacks := 0, 1
	switch {
	case !sides[0].value.IsValid():
		has, lacks = 1, 0
	case sides[1].value.IsValid():
		return j.value(path, tags{quiet: quiet}, sides)
	}
	alive, tombstone := sides[has], j.ledgers[lacks].Marks.At(path)
	if !tombstone.Gone {
		return alive.value // Absence alone deletes nothing.
	}
	deleted, kept := decode(tombstone.Value, alive.value.Type())
	seen := j.ledgers[lacks].Seen
	edited := seen.Misses(j.ledgers[has].Marks.Under(path)) ||
		kept && !seen.Has(alive.born.Serial) && !equal(deleted, alive.value)
	var survives bool
	j.joined, survives = j.joined.Outlive(path, j.ledgers[has], j.ledgers[lacks], edited)
	if !survives {
		return reflect.Value{}
	}
	if !kept {
		j.reviveWithin(path, alive.value)
		j.keepStampsWithin(path, alive.value, j.ledgers[has])
		return alive.value
	}
	sides[lacks] = version{deleted, alive.born}
	return j.value(path, tags{quiet: quiet}, sides)
}

// reviveWithin lifts the tombstones of whatever is in an item that is taken whole from one side.
func (j *joiner) reviveWithin(path Path, item reflect.Value) {
	for _, m := range j.joined.Marks.Under(path) {
		if m.Gone && find(item, m.Path[len(path):]).IsValid() {
			j.joined.Marks = j.joined.Marks.With(Mark{Path: m.Path, Stamp: m.Mended(), Quiet: m.Quiet})
		}
	}
}

// keepStampsWithin leaves the values of such an item with their own stamps. The deleter may know of later
// writes, whose values it no longer has. Under those stamps a value would pass for one that others had seen.
func (j *joiner) keepStampsWithin(path Path, item reflect.Value, holder Ledger) {
	for _, m := range holder.Marks.Under(path) {
		inside := m.Path[len(path):]
		value, parent := find(item, inside), find(item, inside[:strings.LastIndexByte(string(inside), '/')])
		if value.IsValid() && !isList(value) && !isList(parent) {
			j.joined.Marks = j.joined.Marks.With(*m)
		}
	}
}

// Outlive settles an item that one copy has and another deleted, in the union of their
// ledgers. It survives if it was edited or added without the deleter's knowledge.
func (l Ledger) Outlive(path Path, holder, deleter Ledger, edited bool) (_ Ledger, survives bool) {
	added, tombstone := holder.Marks.At(path), deleter.Marks.At(path)
	switch {
	case added.Compare(tombstone.Stamp) > 0 && !added.Gone:
		return l, true
	case edited || !added.Gone && deleter.Seen.Misses(Marks{&added}):
		l.Marks = l.Marks.With(Mark{Path: path, Stamp: l.Marks.At(path).Mended(), Quiet: tombstone.Quiet})
		return l, true
	}
	return l, false
}

// renumber moves the marks of an item whose name has changed, as when the second of two
// torches is the only one left.
func (j *joiner) renumber(path Path, oldNames, newNames []string) {
	stillUsed := placesOf(newNames)
	for i, old := range oldNames {
		if old == newNames[i] {
			continue
		}
		to, from := j.joined.Marks.At(path.In(newNames[i])), j.joined.Marks.At(path.In(old))
		j.joined.Marks = j.joined.Marks.With(Mark{Path: to.Path, Stamp: to.Mended(), Quiet: to.Quiet})
		if _, used := stillUsed[old]; !used {
			j.joined.Marks = j.joined.Marks.With(
				Mark{Path: from.Path, Stamp: from.Mended(), Quiet: from.Quiet, Gone: true},
			)
		}
	}
}
