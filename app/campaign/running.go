package campaign

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"slices"

	"yesand/app/adventure"
	"yesand/app/journal"
	"yesand/rules"
)

// Running is the adventure that a story is running. All of it is the GM's alone, and the zero
// Running is none. What the players are given goes into the journal, the world and the characters.
type Running struct {
	// Copy is the story's own, and never changes. It is a pointer so that a command, which compares
	// and stores states, need not read it.
	Copy *adventure.Adventure `json:"copy,omitempty" merge:"whole"`
	// Salt makes the ids that the heroes and the cast have in this story.
	Salt rules.ID `json:"salt,omitempty"`
	// Part is the present one.
	Part rules.ID `json:"part,omitempty"`
	// Done lists the parts that were left, and the passages, handouts, rolls and fights that were used.
	// It only puts ticks on the screen, since nothing is used up.
	Done []rules.ID `json:"done,omitempty"`
}

// On reports whether there is an adventure.
func (r Running) On() bool { return r.Copy != nil }

// Prepared gives the adventure, which is blank if there is none.
func (r Running) Prepared() adventure.Adventure {
	if !r.On() {
		return adventure.Adventure{}
	}
	return *r.Copy
}

// Validate refuses an unusable adventure.
func (r Running) Validate() error {
	if !r.On() {
		return nil
	}
	return cmp.Or(r.Copy.Validate(), checkOptionalID(r.Salt), checkOptionalID(r.Part), rules.CheckEach(r.Done))
}

// Present gives the present part and its index. An adventure with no parts gives a blank one.
func (r Running) Present() (part adventure.Part, index int) {
	parts := r.Prepared().Parts
	if len(parts) == 0 {
		return adventure.Part{}, 0
	}
	index = max(0, IndexOf(parts, r.Part))
	return parts[index], index
}

// IsDone reports whether a part was left, or something in one was used.
func (r Running) IsDone(id rules.ID) bool { return slices.Contains(r.Done, id) }

// MarkDone adds to what is done.
func (r *Running) MarkDone(id rules.ID) {
	if !r.IsDone(id) {
		r.Done = append(slices.Clip(r.Done), id)
	}
}

// StoryID gives the id that a ready-made hero or a member of the cast has in the story. Players see it,
// so it is not the adventure's own, which may tell of the plot. It differs from story to story, so that
// a link to one group's hero never updates another's.
func (r Running) StoryID(id rules.ID) rules.ID {
	sum := sha256.Sum256([]byte(r.Salt + "/" + id))
	return rules.ID(hex.EncodeToString(sum[:8]))
}

// Passage finds one in any part.
func (r Running) Passage(id rules.ID) (adventure.Passage, bool) {
	return findInParts(r, id, func(p adventure.Part) []adventure.Passage { return p.ReadAloud })
}

// Handout finds one in any part.
func (r Running) Handout(id rules.ID) (adventure.Handout, bool) {
	return findInParts(r, id, func(p adventure.Part) []adventure.Handout { return p.Handouts })
}

// Roll finds one in any part.
func (r Running) Roll(id rules.ID) (adventure.Roll, bool) {
	return findInParts(r, id, func(p adventure.Part) []adventure.Roll { return p.Rolls })
}

// Fight finds one in any part.
func (r Running) Fight(id rules.ID) (adventure.Fight, bool) {
	return findInParts(r, id, func(p adventure.Part) []adventure.Fight { return p.Fights })
}

func findInParts[T Record](r Running, id rules.ID, listOf func(adventure.Part) []T) (T, bool) {
	for _, part := range r.Prepared().Parts {
		if item, found := Find(listOf(part), id); found {
			return item, true
		}
	}
	var none T
	return none, false
}

// CardOf finds the card of a member of the cast: the one that bringing them in made, whatever it is
// called now, or else one that the table has made under their name.
func (s State) CardOf(m adventure.Member) (journal.WorldItem, bool) {
	if card, found := Find(s.World, s.Adventure.StoryID(m.ID)); found {
		return card, true
	}
	return s.FindItem(m.Kind, m.Name)
}

// FightNote gives the GM's note on the encounter, or the adventure's fight, that the fight began as.
func (s State) FightNote() string {
	encounter, _ := Find(s.Encounters, s.Fight.Encounter)
	prepared, _ := s.Adventure.Fight(s.Fight.Encounter)
	return cmp.Or(encounter.Note, prepared.Notes)
}
