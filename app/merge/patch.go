package merge

import (
	"maps"
	"reflect"
	"slices"
	"strings"
)

// Patch is what one copy has beyond an earlier one.
type Patch struct {
	// Ledger has the serials that the earlier copy had not seen, and all the marks of Values.
	Ledger Ledger `json:"ledger"`
	// Values are the fields, items and lists that have changed since, each whole.
	Values map[Path]JSON `json:"values,omitempty"`
}

// PatchFor gives what another copy lacks of this one. It reports false unless that copy is simply
// earlier, so that stamps account for every difference.
func (c Copy[T]) PatchFor(other Brief) (Patch, bool) {
	seen, earlier := c.Ledger.Seen.expand(other)
	if !earlier || seen.Covers(c.Ledger.Seen) || c.Ledger.Brief().Mends != other.Mends {
		return Patch{}, false
	}
	p := Patch{Ledger: Ledger{Base: c.Ledger.Base}, Values: map[Path]JSON{}}
	p.Ledger.Seen = slices.DeleteFunc(slices.Clone(c.Ledger.Seen), seen.Has)
	record := valueOf(c.Record)
	for _, m := range c.Ledger.Marks {
		if seen.Has(m.Serial) || p.holds(m.Path) {
			continue
		}
		if part, value := partAround(record, m.Path); value.IsValid() {
			inside := func(other Path, _ JSON) bool { return strings.HasPrefix(string(other), string(part)+"/") }
			maps.DeleteFunc(p.Values, inside)
			p.Values[part] = encode(value)
		}
	}
	p.Ledger.Marks = slices.DeleteFunc(slices.Clone(c.Ledger.Marks), func(m *Mark) bool {
		return seen.Has(m.Serial) && !p.holds(m.Path)
	})
	return p, true
}

// holds reports whether a path is that of one of the patch's values, or is within one.
func (p Patch) holds(path Path) bool {
	for end := len(path); end > 0; end = strings.LastIndexByte(string(path[:end]), '/') {
		if _, held := p.Values[path[:end]]; held {
			return true
		}
	}
	return false
}

// partAround gives the part of a record that is sent for a change at a path: the item that it is in, the
// list whose items or order it changed, or else the value itself. It gives the zero Value for a path outside
// the record.
func partAround(v reflect.Value, path Path) (part Path, _ reflect.Value) {
	if !strings.HasPrefix(string(path), "/") {
		return "", reflect.Value{}
	}
	steps := path.Steps()
	for i, step := range steps {
		next := child(v, step)
		switch withinItem := i < len(steps)-1 || v.Kind() == reflect.Map; {
		case !next.IsValid() && i == 0:
			return "", next
		case !next.IsValid(), isList(v) && !withinItem:
			return part, v
		case isList(v):
			return part.In(step), next
		}
		part, v = part.In(step), next
	}
	return part, v
}

// Patched gives the copy that a patch came from, given the Brief that it was made for. Whatever this copy
// has changed since then is in the result too, unless the patch has the other's version of it. So the
// result is for joining with this copy. It reports false if the patch no longer fits.
func (c Copy[T]) Patched(p Patch, madeFor Brief) (_ Copy[T], fits bool) {
	seen, fits := c.Ledger.Seen.expand(madeFor)
	if !fits || !p.Ledger.Valid() {
		return c, false
	}
	for _, part := range slices.Sorted(maps.Keys(p.Values)) {
		if c.Record, _, fits = Set(c.Record, part, p.Values[part]); !fits {
			return c, false
		}
	}
	others := slices.DeleteFunc(slices.Clone(c.Ledger.Marks), func(m *Mark) bool { return p.holds(m.Path) })
	c.Ledger = p.Ledger.Over(Ledger{Seen: seen, Marks: others})
	return c, true
}
