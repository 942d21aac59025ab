package play

import (
	"encoding/json"
	"strings"
	"unicode"
	"unicode/utf8"

	"yesand/app/archive"
	"yesand/app/journal"
	"yesand/app/names"
	"yesand/app/text"
	"yesand/app/text/tell"
)

// Sentence is the part of the prose draft that was started from a roll. It follows that roll through
// twists, Do-Overs, shifts and undo, and leaves alone all that the player typed.
type Sentence struct{ g *Game }

// startedDraft holds a started, so that it outlives a reload as the prose draft does.
const startedDraft archive.DraftName = "prose-started"

// started records what was put in the prose draft, and for which roll.
type started struct {
	Roll journal.EntryID `json:"roll"`
	// Result is what the roll and its twist said at the time.
	Result string     `json:"result"`
	Start  tell.Start `json:"start"`
	// Put is the start as it was put in, with its punctuation, and At is where.
	Put string `json:"put"`
	At  int    `json:"at"`
}

func (s Sentence) started() (record started) {
	if saved := s.g.Drafts.Get(startedDraft); saved != "" && json.Unmarshal([]byte(saved), &record) != nil {
		return started{} // A merge joins two devices' drafts, which are then all the player's.
	}
	return record
}

func (s Sentence) remember(record started) {
	saved, _ := json.Marshal(record) // It is plain data.
	if record.Put == "" {
		saved = nil
	}
	s.g.Drafts.Set(startedDraft, string(saved))
}

// Roll gives the roll that writing goes on from. After a fight there is none: its last
// die is not how it ended.
func (s Sentence) Roll() (journal.Entry, bool) {
	e, rolled := s.g.Latest()
	if !rolled || e.Fight.Number != 0 && !s.g.State().Fight.On() {
		return journal.Entry{}, false
	}
	return e, true
}

// startOf words the start for the latest roll, which is e, in the voice of what was typed around it.
func (s Sentence) startOf(e journal.Entry, typed string) tell.Start {
	twist, _ := s.g.Journal().Entry(s.g.Card().Twist)
	return tell.Starter(e, twist, s.g.narrator(typed, e.Question))
}

// result words the latest roll and its twist in no particular voice, so that a change in them shows.
func (s Sentence) result() string {
	e, _ := s.g.Latest()
	twist, _ := s.g.Journal().Entry(s.g.Card().Twist)
	return tell.Starter(e, twist, tell.Narrator{}).Words
}

// Start begins a sentence from the latest roll, once. It gives a function that takes that back, along
// with anything typed since.
func (s Sentence) Start() (cancel func()) {
	draft, record := s.g.Drafts.Get(ProseDraft), s.started()
	cancel = func() {
		s.g.Drafts.Set(ProseDraft, draft)
		s.remember(record)
		s.follow()
	}
	e, _ := s.Roll()
	if record.Roll == e.ID {
		s.follow()
		return cancel
	}
	before := draft
	if earlier, after, found := cutNearest(draft, record.Put, record.At); found && strings.TrimSpace(after) == "" {
		before = earlier // The player made nothing of an earlier roll's start.
	}
	if start := s.startOf(e, before); start.Words != "" {
		s.put(e.ID, start, readyForSentence(before), "")
	}
	return cancel
}

// readyForSentence ends a draft with a space, or with a new line if its last sentence is unfinished.
func readyForSentence(draft string) string {
	draft = strings.TrimRight(draft, " ")
	last, _ := utf8.DecodeLastRuneInString(draft)
	switch {
	case draft == "" || last == '\n':
		return draft
	case names.InWord(last) || last == ',':
		return draft + "\n"
	}
	return draft + " "
}

// put sets the prose draft to a start between the player's words.
func (s Sentence) put(roll journal.EntryID, start tell.Start, before, after string) {
	words := start.Before(after)
	after = strings.TrimLeft(after, " ")
	if words != "" {
		after = " " + after
	}
	s.g.Drafts.Set(ProseDraft, before+words+after)
	s.remember(started{Roll: roll, Result: s.result(), Start: start, Put: words, At: len(before)})
}

// follow brings the start in line with its roll. A roll that another has passed can change no more.
func (s Sentence) follow() {
	record := s.started()
	if record.Put == "" {
		return
	}
	e, stands := s.g.Journal().Entry(record.Roll)
	if stands && (record.Roll != s.g.Card().Entry || record.Result == s.result()) {
		return
	}
	draft := s.g.Drafts.Get(ProseDraft)
	before, after, whole := cutNearest(draft, record.Put, record.At)
	if !whole {
		before, after, _ = cutNearest(draft, record.Start.Answer, record.At)
	}
	start := s.startOf(e, before+after)
	switch {
	case before == draft: // The player has taken it out.
	case whole:
		s.put(record.Roll, start, before, after)
	case start.Answer != record.Start.Answer:
		// The player has made the twist their own, so only the answer is ours to change.
		s.put(record.Roll, start.Untwisted(), before, strings.TrimLeftFunc(after, isStop))
	}
}

func isStop(r rune) bool { return unicode.Is(unicode.Terminal_Punctuation, r) }

// typed forgets the start once the prose draft no longer has it, so that the same words typed later
// are the player's own.
func (s Sentence) typed(draft string) {
	record := s.started()
	if _, _, found := cutNearest(draft, record.Start.Answer, record.At); record.Put != "" && !found {
		s.remember(started{})
	}
}

// adopt takes up a start that an undo has returned to the head of the draft, among the player's words.
func (s Sentence) adopt() {
	e, _ := s.Roll()
	draft := s.g.Drafts.Get(ProseDraft)
	start := s.startOf(e, draft)
	if _, _, found := cutNearest(draft, start.Answer, 0); !found || !strings.HasPrefix(draft, start.Answer) {
		return
	}
	after, _ := strings.CutPrefix(draft, start.Words)
	s.remember(started{Roll: e.ID, Result: s.result(), Start: start, Put: start.Before(after)})
}

// Finished gives the prose draft as it goes into the journal: with no @ before a name, and with a full
// stop after a sentence that was started for the player to finish.
func (s Sentence) Finished() string {
	draft, record := strings.TrimSpace(s.g.Drafts.Get(ProseDraft)), s.started()
	_, after, found := cutNearest(draft, record.Put, record.At)
	last, _ := utf8.DecodeLastRuneInString(after)
	if found && names.InWord(last) && !strings.Contains(after, "\n") {
		draft = text.T("%s.", draft)
	}
	return names.Uncalled(draft)
}

// cutNearest cuts a draft around some whole words, where they start a word nearest to a place.
// If they are not there, all of the draft is before them.
func cutNearest(draft, words string, near int) (before, after string, found bool) {
	best := -1
	distance := func(at int) int { return max(at-near, near-at) }
	for at := range draft {
		if words == "" || !strings.HasPrefix(draft[at:], words) {
			continue
		}
		previous, _ := utf8.DecodeLastRuneInString(draft[:at])
		standsApart := (at == 0 || unicode.IsSpace(previous)) &&
			names.IsWholeWords(draft, names.Span{From: at, To: at + len(words)})
		if standsApart && (best < 0 || distance(at) < distance(best)) {
			best = at
		}
	}
	if best < 0 {
		return draft, "", false
	}
	return draft[:best], draft[best+len(words):], true
}
