package store

import (
	"encoding/json"
	"slices"

	"yesand/app/archive"
	"yesand/app/campaign"
	"yesand/app/format"
	"yesand/app/journal"
	"yesand/app/merge"
	"yesand/rules"
)

// record is a table or an adventure, with its ledger. Each is one value, and a change puts it in a new slot.
type record interface {
	Key() rules.ID
	Sound() bool
	Seen() merge.Vector
}

// recordKind is the prefix of the keys of one kind of record.
type recordKind string

const (
	tableKind     recordKind = tablePrefix
	adventureKind recordKind = adventurePrefix
)

var recordKinds = [...]recordKind{tableKind, adventureKind}

func (k recordKind) key(at Slot) string { return string(k) + string(at) }

// recordRef is the root's line about a record.
type recordRef struct {
	ID   rules.ID `json:"id"`
	Slot Slot     `json:"slot"`
	binned
	// Written is about how many characters were written in an adventure, here, since its latest backup.
	Written int `json:"written,omitempty"`
}

// refs gives the root's lines about one kind of record.
func (r *root) refs(k recordKind) *[]recordRef {
	if k == adventureKind {
		return &r.Adventures
	}
	return &r.Tables
}

func (r *root) allRefs() []recordRef { return slices.Concat(r.Tables, r.Adventures) }

// ref finds a record's line in the root. If there is none it gives a blank one, whose changes are lost.
func (r *root) ref(k recordKind, id rules.ID) *recordRef {
	refs := *r.refs(k)
	if i := slices.IndexFunc(refs, func(ref recordRef) bool { return ref.ID == id }); i >= 0 {
		return &refs[i]
	}
	return &recordRef{}
}

func (r *root) addRef(k recordKind, ref recordRef) { *r.refs(k) = append(*r.refs(k), ref) }

func (r *root) dropRef(k recordKind, id rules.ID) {
	if at := r.ref(k, id).Slot; at != "" {
		r.Erasing = append(r.Erasing, at)
	}
	*r.refs(k) = slices.DeleteFunc(*r.refs(k), func(ref recordRef) bool { return ref.ID == id })
}

// records are those of one kind that a store has read, or has yet to write.
type records[T record] struct {
	store *Store
	kind  recordKind
	held  map[Slot]*storedRecord[T]
}

func recordsOf[T record](s *Store, kind recordKind) records[T] {
	return records[T]{store: s, kind: kind, held: map[Slot]*storedRecord[T]{}}
}

// storedRecord is a record as read from its slot, or as waiting to be written there.
type storedRecord[T record] struct {
	value   T
	err     error
	unsaved string
}

// packRecord gives a record's stored value.
func packRecord[T record](value T, progress campaign.Progress) string {
	return wrapCompressed(format.JSON(value), progress)
}

func unsavedRecord[T record](value T, progress campaign.Progress) *storedRecord[T] {
	return &storedRecord[T]{value: value, unsaved: packRecord(value, progress)}
}

func (rs records[T]) read(at Slot) *storedRecord[T] {
	if rs.held[at] == nil {
		value, _ := rs.store.storage.Get(rs.kind.key(at))
		text, _, err := unwrapCompressed(value)
		stored := &storedRecord[T]{err: err}
		if err == nil && (json.Unmarshal(text, &stored.value) != nil || !stored.value.Sound()) {
			stored.err = archive.ErrDamaged
		}
		rs.held[at] = stored
	}
	return rs.held[at]
}

// get gives a record, in the bin or not, and reports whether it can be read. It has the id that it was
// stored with, which the caller replaces with the root's.
func (rs records[T]) get(id rules.ID) (value T, readable bool) {
	ref := rs.store.root.ref(rs.kind, id)
	if ref.ID.Validate() != nil || rs.read(ref.Slot).err != nil {
		return value, false
	}
	return rs.read(ref.Slot).value, true
}

// readAll reads a little at a time, so that listing the records later does not stall the page.
func (rs records[T]) readAll(progress campaign.Progress) {
	refs := slices.Clone(*rs.store.root.refs(rs.kind))
	for i, ref := range refs {
		rs.read(ref.Slot)
		progress.Report(i, len(refs))
	}
}

// moved gives a record's Bin once the player has put it in the bin or taken it out.
func (rs records[T]) moved(id rules.ID, deleted bool, now journal.UnixTime) archive.Bin {
	return rs.store.root.ref(rs.kind, id).Move(deleted, now)
}

// move changes only the root's line about a record.
func (rs records[T]) move(id rules.ID, bin archive.Bin, now journal.UnixTime) {
	rs.store.amend(func(r *root) { r.ref(rs.kind, id).set(bin, now) })
}

// put gives a record a new value, in a new slot.
func (rs records[T]) put(value *storedRecord[T], bin archive.Bin, now journal.UnixTime) {
	id := value.value.Key()
	ref := *rs.store.root.ref(rs.kind, id)
	delete(rs.held, ref.Slot)
	ref.ID, ref.Slot = id, Slot(rs.store.newName())
	rs.held[ref.Slot] = value
	rs.store.amend(func(r *root) {
		r.dropRef(rs.kind, id)
		r.addRef(rs.kind, ref)
		r.ref(rs.kind, id).set(r.unbury(id, bin), now)
	})
}

// purge removes a record for good, and keeps its tombstone.
func (rs records[T]) purge(id rules.ID, now journal.UnixTime) {
	tombstone := archive.Tombstone{ID: id, Moved: rs.moved(id, true, now).Moved}
	if old, readable := rs.get(id); readable {
		tombstone.Seen = old.Seen()
	}
	delete(rs.held, rs.store.root.ref(rs.kind, id).Slot)
	rs.store.amend(func(r *root) {
		r.dropRef(rs.kind, id)
		r.bury(tombstone)
	})
}

// expire purges those that were deleted too long ago.
func (rs records[T]) expire(now journal.UnixTime) {
	for _, ref := range slices.Clone(*rs.store.root.refs(rs.kind)) {
		if ref.expired(now) {
			rs.purge(ref.ID, now)
		}
	}
}

func (rs records[T]) save() error {
	for at, stored := range rs.held {
		if stored.unsaved != "" {
			if err := rs.store.storage.Set(rs.kind.key(at), stored.unsaved); err != nil {
				return err
			}
			stored.unsaved = ""
		}
	}
	return nil
}

// addUnsaved adds the values that storage has refused.
func (rs records[T]) addUnsaved(values Memory) {
	for at, stored := range rs.held {
		if stored.unsaved != "" {
			values[rs.kind.key(at)] = stored.unsaved
		}
	}
}

// missing lists those of which nothing is left, in storage or in memory.
func (rs records[T]) missing(keys keySet) (gone []recordRef) {
	for _, ref := range *rs.store.root.refs(rs.kind) {
		inMemory := rs.held[ref.Slot] != nil && rs.held[ref.Slot].err == nil
		if !inMemory && !keys[rs.kind.key(ref.Slot)] {
			gone = append(gone, ref)
		}
	}
	return gone
}

// nameOrphans adds the stray ones to a root. One may be an edit that was cut short, so while there is a
// root it goes to the bin.
func (rs records[T]) nameOrphans(r *root, stray func(name string) (Slot, bool)) {
	s := rs.store
	for _, name := range namesUnder(s.storage, string(rs.kind)) {
		at, is := stray(name)
		if !is {
			continue
		}
		ref := recordRef{ID: rules.ID(at), Slot: at}
		ref.Deleted = s.storedRoot != "" && s.locked == nil
		if id := rs.read(at).value.Key(); id != "" && s.root.ref(rs.kind, id).ID == "" && r.ref(rs.kind, id).ID == "" {
			ref.ID = id
		}
		r.addRef(rs.kind, ref)
	}
}
