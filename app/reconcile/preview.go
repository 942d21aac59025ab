package reconcile

import (
	"cmp"
	"slices"

	"yesand/app/campaign"
	"yesand/app/journal"
	"yesand/app/merge"
	"yesand/rules"
)

// Preview says what a merge takes from each copy, in counts and names for a screen to word.
type Preview struct {
	// Theirs is what the other copy brings, and Mine what only this device's has.
	Theirs, Mine Contribution
	// Conflicts are those that the merge adds to this device's.
	Conflicts []Conflict
}

// Relation is how the other copy stands to this device's.
type Relation int

// The relations.
const (
	Same Relation = iota
	// Older copies have nothing that this device lacks.
	Older
	// Newer copies have all that this device has, and more.
	Newer
	// Diverged copies were both played on.
	Diverged
)

// Relation says how the other copy stands to this device's, as far as a player could see.
func (p Preview) Relation() Relation {
	brings, lacks := !p.Theirs.Empty() || len(p.Conflicts) > 0, !p.Mine.Empty()
	switch {
	case brings && lacks:
		return Diverged
	case brings:
		return Newer
	case lacks:
		return Older
	}
	return Same
}

// Contribution is what one copy gives to a merge, that the other lacked.
type Contribution struct {
	// Entries counts the new ones, the headings of Scenes among them. Those have their new numbers.
	Entries int
	Scenes  []journal.Scene
	// Edited and Deleted count entries that the other copy had.
	Edited, Deleted int
	Changes         []Change
}

// Empty reports whether the copy gives nothing but bookkeeping.
func (c Contribution) Empty() bool { return c.Entries+c.Edited+c.Deleted+len(c.Changes) == 0 }

// List is the JSON name of one of a record's lists. A list that has no constant here is
// merged all the same.
type List string

// The lists.
const (
	Characters  List = "characters"
	Portraits   List = "portraits"
	World       List = "threads"
	Pins        List = "pins"
	Encounters  List = "encounters"
	SecretNotes List = "secrets"
	Modifiers   List = "modifiers"
	NotedRolls  List = "noted"
	Entries     List = "entries"
	Rows        List = "rows"
	Parts       List = "parts"
)

// Subject says which value is meant.
type Subject struct {
	// List is empty for a field of the campaign, the table or the adventure itself.
	List List
	// ID, Name and Secret are those of the thing in List. A note's or a row's name is its text.
	ID     rules.ID
	Name   string
	Secret bool
	// Field is a JSON name, such as "concept" or "gear". It is empty if the whole thing is meant.
	Field string
	// Item names one of the field's items, such as a piece of gear.
	Item string
}

// ChangeKind is what became of a value.
type ChangeKind int

// The kinds.
const (
	Changed ChangeKind = iota
	Added
	Removed
	Reordered
)

// Change is one thing that a merge changes in a state or a table.
type Change struct {
	Subject
	Kind ChangeKind
	// From and To are the value as Version.Text gives it.
	From, To string
}

// Label is what any listed thing says of itself.
type Label struct {
	Name   string `json:"name"`
	Text   string `json:"text"`
	Title  string `json:"title"`
	Secret bool   `json:"secret"`
}

// LabelOf reads the label of a thing in a list. The GM's notes and encounters are all secret.
func LabelOf(list List, thing merge.JSON) Label {
	l, _ := merge.Decode[Label](thing) // A thing with no label has a blank one.
	l.Name = cmp.Or(l.Name, l.Text, l.Title)
	l.Secret = l.Secret || list == SecretNotes || list == Encounters
	return l
}

// textOf gives a text as it is, a number or a flag as in JSON, and the name of anything else.
func textOf(value merge.JSON) string {
	if text, is := merge.Decode[string](value); is {
		return text
	}
	if value != "" && value[0] != '{' && value[0] != '[' {
		return string(value)
	}
	return LabelOf("", value).Name
}

// subjectOf names the value at a path, by the first of some versions of a record that has it.
func subjectOf[T any](path merge.Path, records ...T) Subject {
	at := merge.Locate[T](path)
	s := Subject{List: List(at.List), ID: rules.ID(at.Key), Field: at.Field, Item: at.Item}
	if at.Field == genreField {
		s.Field = fieldOfGenre(path)
	}
	for _, record := range records {
		if s.List != "" && s.Name == "" {
			l := labelIn(record, at)
			s.Name, s.Secret = l.Name, l.Secret
		}
	}
	if s.List == Portraits {
		s.Field = "picture"
	}
	return s
}

// labelIn gives the label of a listed thing. A portrait goes by its character's, and a pin by its card's.
func labelIn[T any](record T, at merge.Location) Label {
	of := func(list List, id string) Label {
		return LabelOf(list, merge.Get(record, merge.Path("").In(string(list)).In(id)))
	}
	switch List(at.List) {
	case Portraits:
		return of(Characters, at.Key)
	case Pins:
		pin, _ := merge.Decode[campaign.Pin](merge.Get(record, at.Record)) // A pin that is gone has no label.
		card := of(World, string(pin.Card))
		card.Secret = card.Secret || of(World, string(pin.Map)).Secret
		return card
	default:
		return LabelOf(List(at.List), merge.Get(record, at.Record))
	}
}

// changesOf lists what a player could see change between two versions of a record.
func changesOf[T any](before, after T) (changes []Change) {
	var last merge.Path
	for _, c := range merge.Changes(before, after) {
		if c.Quiet || c.Whole != "" && c.Whole == last {
			continue
		}
		last = c.Whole
		change := Change{Subject: subjectOf(c.Unit(), after, before), From: textOf(c.Before), To: textOf(c.After)}
		switch {
		case c.Whole != "":
			change.From, change.To = textOf(merge.Get(before, c.Whole)), textOf(merge.Get(after, c.Whole))
		case c.Reorder && change.List == "":
			change.Kind, change.List, change.Field = Reordered, List(change.Field), ""
		case c.Reorder:
			change.Kind = Reordered
		case c.Before == "":
			change.Kind = Added
		case c.After == "":
			change.Kind = Removed
		}
		changes = append(changes, change)
	}
	return changes
}

func (j *journals) preview(merged campaign.Campaign, shared journal.Entries) Preview {
	p := Preview{Theirs: j.lackedBy(mine, merged.State), Mine: j.lackedBy(theirs, merged.State)}
	here := j.copies[mine]
	find := func(entries journal.Entries) entryFinder {
		return func(identity journal.EntryID) (journal.Entry, bool) {
			if e, found := journal.WithIdentity(entries, identity); found {
				return e, true
			}
			return journal.WithIdentity(shared, identity)
		}
	}
	own := campaignValues{here.Campaign, find(here.Entries)}
	p.Conflicts = newConflicts(
		conflictsIn(merged.Ledger, campaignValues{merged, find(j.entries)}),
		here.Campaign.Ledger,
		own,
	)
	return p
}

// lackedBy lists what the merged campaign has that one copy lacked.
func (j *journals) lackedBy(side int, merged campaign.State) Contribution {
	c := Contribution{Changes: changesOf(j.copies[side].Campaign.State, merged)}
	for _, edit := range j.editsTo(side) {
		switch {
		case edit.Old == nil:
			c.Entries++
			if scene, is := edit.New.Body.(journal.Scene); is {
				c.Scenes = append(c.Scenes, scene)
			}
		case edit.New == nil:
			c.Deleted++
		case !edit.Old.Resembles(*edit.New):
			c.Edited++
		}
	}
	return c
}

// newConflicts keeps those that this device's ledger lacks, and says which version was its own.
func newConflicts(all []Conflict, here merge.Ledger, own values) []Conflict {
	all = slices.DeleteFunc(all, func(c Conflict) bool { return here.Marks.At(c.Key).Value != "" })
	for i := range all {
		c := &all[i]
		was := own.inUse(c.Path).Value
		c.InUse.Here, c.Other.Here = c.InUse.Value == was && was != "", c.Other.Value == was
	}
	return slices.Concat(all)
}
