package live_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"yesand/app/journal"
	"yesand/app/play"
	"yesand/app/redact"
)

// setbacks is an evening in which backups are restored and storage fills up. The GM's
// story may then lose entries, so the books are kept on what each player has held.
type setbacks struct {
	*evening
	// backup is the GM's latest.
	backup []byte
	// held are the words that each player's device has saved, and withdrawn those that
	// the GM has taken out of the public story.
	held      map[*device]map[string]bool
	withdrawn map[string]bool
}

func TestNothingIsLostToRestoresAndFullStorage(t *testing.T) {
	t.Parallel()
	const steps = 200
	for seed := range *evenings {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			s := &setbacks{evening: newEvening(t, seed, 1, 1)}
			s.held, s.withdrawn = map[*device]map[string]bool{}, map[string]bool{}
			for _, d := range s.players {
				s.held[d] = map[string]bool{}
			}
			for range steps {
				s.step()
			}
			s.end()
		})
	}
}

func (s *setbacks) step() {
	s.gm = s.use(s.gm.device)
	switch n := s.luck.IntN(100); {
	case n < 10:
		s.whisperStep()
	case n < 52:
		s.playerActs(anyOf(s.luck, s.players...))
	case n < 80:
		s.noteWithdrawals(anyOf(s.luck, s.gmActs, s.gmActs, s.fightGoesOn))
	case n < 88:
		s.mishap()
	default:
		s.setback(anyOf(s.luck, s.gm.device, anyOf(s.luck, s.players...)))
	}
	s.noteHoldings()
	s.pass(time.Duration(s.luck.IntN(800)) * time.Millisecond)
}

func (s *setbacks) setback(d *device) {
	t := s.use(d)
	switch {
	case d.refuses != nil:
		if s.luck.IntN(2) == 0 {
			t.crash()
		}
		d.refuses = nil
	case s.luck.IntN(3) == 0:
		part := anyOf(s.luck, "yesand:", ":head:", ":live:")
		d.refuses = func(key string) bool { return strings.Contains(key, part) }
	case d != s.gm.device:
		d.goOffline(lull)
	case s.backup == nil || s.luck.IntN(3) == 0:
		s.backup = t.Backups.Everything(nil).Data
	default:
		t.restore(s.backup)
	}
}

func wordsOf(entries journal.Entries) map[string]bool {
	words := map[string]bool{}
	for _, e := range entries {
		words[e.Words()] = true
	}
	return words
}

func (s *setbacks) publicWords() map[string]bool {
	return wordsOf(redact.PlayerEntries(*s.gm.State(), s.gm.Journal(), journal.Range{To: s.gm.Journal().Len()}))
}

func (s *setbacks) noteWithdrawals(act func()) {
	before := s.publicWords()
	act()
	after := s.publicWords()
	for words := range before {
		s.withdrawn[words] = s.withdrawn[words] || !after[words]
	}
}

func (s *setbacks) noteHoldings() {
	for _, d := range s.players {
		for _, t := range d.living() {
			if t.Backups.Health().Failure != nil {
				continue
			}
			for words := range wordsOf(t.entries()) {
				s.held[d][words] = true
			}
		}
	}
}

// end makes room everywhere, and checks that no player has lost a line or sent one twice.
func (s *setbacks) end() {
	s.relay.weather, s.gm.device.refuses = fair, nil
	s.gm = s.use(s.gm.device)
	for _, d := range s.players {
		d.refuses = nil
		s.use(d)
	}
	s.pass(3 * lull)
	setAside := 0
	for _, d := range s.players {
		t := s.use(d)
		s.agree(t)
		kept := wordsOf(t.entries())
		for _, words := range t.setAside() {
			kept[words] = true
			setAside++
		}
		for _, struck := range t.Live.Struck() {
			kept[struck.Entry().Words()] = true
		}
		for words := range strings.SplitSeq(t.Drafts.Get(play.ProseDraft), "\n\n") {
			kept[words] = true
		}
		for words := range s.held[d] {
			if !kept[words] && !s.withdrawn[words] {
				s.t.Errorf("%s’s device has lost %q, want it in the story or beside it", d.name, words)
			}
		}
	}
	for _, m := range s.moves {
		if n := s.gm.count(m.words); m.words != "" && n > 1 {
			s.t.Errorf("got %d entries of %q, want at most 1", n, m.words)
		}
	}
	s.checkWhispers()
	s.t.Logf("%d entries set aside", setAside)
}
