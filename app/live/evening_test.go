package live_test

import (
	"flag"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"yesand/app/engine"
	"yesand/app/journal"
	"yesand/app/live"
	"yesand/app/live/chunk"
	"yesand/app/redact"
	"yesand/rules"
	"yesand/rules/fight"
	"yesand/rules/yesno"
)

var evenings = flag.Uint64("evenings", 2, "how many seeded evenings each simulation plays")

func TestATableSurvivesAnEvening(t *testing.T) { playEvenings(t, 1, 1) }

func TestATableSurvivesAGMWithTwoTabs(t *testing.T) { playEvenings(t, 2, 1) }

func TestATableSurvivesPlayersWithTwoTabs(t *testing.T) { playEvenings(t, 1, 2) }

func playEvenings(t *testing.T, gmTabs, playerTabs int) {
	t.Parallel()
	const steps = 200
	for seed := range *evenings {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			e := newEvening(t, seed, gmTabs, playerTabs)
			for range steps {
				e.step()
			}
			e.end()
		})
	}
}

// evening is a seeded game in bad weather, and the books that are kept on it.
type evening struct {
	*room
	players []*device
	// tabs is how many each device keeps open, and inFront the one last used.
	tabs    map[*device]int
	inFront map[*device]*tab
	serial  int

	// revisions counts those that the GM has made, and moves are the players'.
	revisions int
	moves     map[moveKey]*move
	// edited is how many entries of some words the GM's edits have added or removed.
	edited map[string]int
	// gear names the pieces that the GM has given to heroes.
	gear map[string]bool
	// secrets are the marks that have not been revealed.
	secrets   map[string]bool
	whispered whisperBook
}

type moveKey struct {
	seat rules.ID
	live.MoveID
}

type move struct {
	by *device
	// words are those of the entry or the gear that it adds, if any.
	words string
	// shown counts the entries other than prose that its player saw it make.
	shown   int
	refused bool
}

func newEvening(t *testing.T, seed uint64, gmTabs, playerTabs int) *evening {
	e := &evening{room: newRoom(t, seed)}
	e.tabs = map[*device]int{e.gm.device: gmTabs}
	e.inFront = map[*device]*tab{}
	e.moves = map[moveKey]*move{}
	e.edited = map[string]int{}
	e.gear = map[string]bool{}
	e.secrets = map[string]bool{}
	e.whispered = whisperBook{}
	for range anyOf(e.luck, 0, 30, 330) {
		e.gm.write(e.words())
	}
	e.start()
	e.overhear(e.inspect)
	for _, name := range []string{"Ada", "Bram", "Clove", "Dunmar", "Ysolde Grey", "Fennimore"} {
		d := e.join(name).device
		e.players = append(e.players, d)
		e.tabs[d] = playerTabs
	}
	e.revisions = e.gm.Revision()
	e.relay.weather = stormy
	return e
}

func (e *evening) words() string {
	e.serial++
	return fmt.Sprint("line ", e.serial)
}

// use gives a device's tab that its owner is looking at.
func (e *evening) use(d *device) *tab {
	for len(d.living()) < e.tabs[d] {
		d.open()
		e.inFront[d] = nil
	}
	if t := e.inFront[d]; t != nil && !t.dead && e.luck.IntN(5) > 0 {
		return t
	}
	t := anyOf(e.luck, d.living()...)
	e.inFront[d] = t
	t.front()
	e.pass(moment) // Nobody taps sooner.
	return t
}

func (e *evening) step() {
	switch n := e.luck.IntN(100); {
	case n < 10:
		e.whisperStep()
	case n < 48:
		e.playerActs(anyOf(e.luck, e.players...))
	case n < 60:
		e.fightGoesOn()
	case n < 94:
		e.gm = e.use(e.gm.device)
		e.gmActs()
	default:
		e.mishap()
	}
	e.pass(time.Duration(e.luck.IntN(800)) * time.Millisecond)
}

func (e *evening) mishap() {
	d := anyOf(e.luck, append(slices.Clip(e.players), e.gm.device, e.gm.device)...)
	long := time.Duration(1+e.luck.IntN(15)) * time.Second
	anyOf(e.luck,
		func() { e.use(d).crash() },
		func() { e.use(d).close() },
		func() { d.goOffline(long) },
		func() { e.relay.restart(long / 4) },
	)()
}

func (e *evening) playerActs(d *device) {
	t := e.use(d)
	e.playerSends(t, randomHeroAction(e.luck, *t.State(), t.Live.Hero(), e.words()))
}

func (e *evening) playerSends(t *tab, a engine.Action) {
	if t.Send(a) != nil {
		return
	}
	m := &move{by: t.device}
	switch a := a.(type) {
	case engine.Write:
		m.words = a.Text
	case engine.Ask:
		m.words = a.Question
	case engine.EditCharacter:
		m.words = addedGear(a)
	}
	sent := t.seat().Moves[len(t.seat().Moves)-1]
	if _, writes := a.(engine.Write); !writes {
		m.shown = len(sent.Shown)
	}
	id := moveKey{seat: t.seat().Seat, MoveID: sent.Key()}
	equal(e.t, fmt.Sprint("an earlier command with the id ", id), e.moves[id], nil)
	e.moves[id] = m
}

func (e *evening) fightGoesOn() {
	e.gm = e.use(e.gm.device)
	f := e.gm.State().Fight
	if !f.On() || e.luck.IntN(5) == 0 {
		e.gmSends(randomFightAction(e.luck, *e.gm.State()))
		return
	}
	i := slices.IndexFunc(e.players, func(d *device) bool { return d.name == f.Actor().Name })
	if i < 0 || e.luck.IntN(4) == 0 {
		e.gmSends(randomTurnAction(e.luck, *e.gm.State()))
	} else if t := e.use(e.players[i]); t.State().Fight.On() {
		e.playerSends(t, randomTurnAction(e.luck, *t.State()))
	}
}

func (e *evening) gmActs() {
	s := *e.gm.State()
	switch n := e.luck.IntN(10); {
	case n < 2:
		e.gmSends(randomHeroAction(e.luck, s, anyOf(e.luck, s.Heroes()...).ID, e.words()))
	case n < 4:
		e.gmSends(randomWorldAction(e.luck, s, e.words()))
	case n < 6:
		e.keepSecret()
	case n < 7:
		e.reveal()
	default:
		e.edit()
	}
}

func (e *evening) gmSends(a engine.Action) {
	err := e.gm.Send(a)
	e.gmDid(err)
	if edit, is := a.(engine.EditCharacter); is && err == nil {
		e.gear[addedGear(edit)] = true
	}
}

func addedGear(a engine.EditCharacter) string {
	if len(a.Edit.After.Gear) == 0 {
		return ""
	}
	return a.Edit.After.Gear[0].Name
}

// written counts the entries, and the heroes' pieces of gear, by their words.
func (e *evening) written() map[string]int {
	counts := map[string]int{}
	for _, entry := range e.gm.entries() {
		counts[entry.Words()]++
	}
	for _, hero := range e.gm.State().Heroes() {
		for _, gear := range hero.Gear {
			counts[gear.Name]++
		}
	}
	return counts
}

func (e *evening) gmDid(err error) {
	if err == nil {
		e.revisions++
	}
}

// edit changes the past, and books what that does to the players' words.
func (e *evening) edit() {
	before := e.written()
	switch n := e.luck.IntN(5); {
	case n < 2:
		_, err := e.gm.Undo()
		e.gmDid(err)
	case n < 3:
		e.gmDid(e.gm.Redo())
	default:
		e.gmSends(randomEditAction(e.luck, anyOf(e.luck, e.gm.entries()...).ID, e.words()))
	}
	for words, n := range before {
		e.edited[words] -= n
	}
	for words, n := range e.written() {
		e.edited[words] += n
	}
}

var secretMark = regexp.MustCompile(`Hush\d+x`)

func (e *evening) keepSecret() {
	e.serial++
	mark := fmt.Sprint("Hush", e.serial, "x")
	e.secrets[mark] = true
	for _, a := range randomSecretActions(e.luck, *e.gm.State(), mark) {
		e.gmSends(a)
	}
}

func (e *evening) reveal() {
	s := e.gm.State()
	note := anyOf(e.luck, s.SecretNotes...)
	item := anyOf(e.luck, s.World...)
	hidden := slices.DeleteFunc(e.gm.entries(), func(entry journal.Entry) bool { return !entry.Secret })
	entry := anyOf(e.luck, hidden...)
	a, text := engine.Reveal{ID: note.ID}, string(note.Text)
	switch n := e.luck.IntN(3); {
	case n == 0:
		a, text = engine.Reveal{ID: item.ID}, item.Name
	case n == 1 && entry.ID != 0:
		a, text = engine.Reveal{Entry: entry.ID}, saved(entry)
	}
	delete(e.secrets, secretMark.FindString(text))
	e.gmSends(a)
}

// inspect checks a message for what must stay home, and books its refusals.
func (e *evening) inspect(to string, data []byte) {
	for _, mark := range secretMark.FindAllString(string(data), -1) {
		if e.secrets[mark] {
			e.t.Fatalf("got %s in a message to %s, want no secret: %s", mark, to, data)
		}
	}
	e.inspectWhispers(to, data)
	if to == "gm" || chunk.IsMessage(data) {
		return
	}
	msg, err := live.ReadHostMessage(data)
	must(e.t, err)
	for _, seat := range msg.Seats {
		for _, refusal := range seat.Refused {
			e.moves[moveKey{seat: seat.ID, MoveID: refusal.MoveID}].refused = true
		}
	}
	if leak := foeFigures(msg); leak != nil {
		e.t.Fatalf("got %+v in a message to %s, want an enemy’s health only in words", leak, to)
	}
}

// foeFigures finds an enemy's health in some news, or gives nil.
func foeFigures(msg live.HostMessage) any {
	var events []yesno.Event
	if msg.Page != nil {
		for _, e := range msg.Page.Entries {
			events = append(events, e.Events...)
		}
	}
	if msg.View != nil {
		for _, e := range msg.View.PendingPreview {
			events = append(events, e.Events...)
		}
		s := msg.View.Campaign.State
		if i := slices.IndexFunc(s.Characters, func(c yesno.Character) bool { return c.GM }); i >= 0 {
			return s.Characters[i]
		}
		for _, x := range s.Fight.Fighters {
			if x.GM && max(x.Health, x.MaxHealth) > int(redact.Unhurt) {
				return x
			}
		}
	}
	for _, event := range events {
		counted := event.Kind == yesno.HealthChanged || event.Kind == fight.Fared
		veiled := event.What == redact.RedactedMark && max(event.From, event.To) <= 2
		if counted && strings.HasPrefix(event.Who, foeName) && !veiled {
			return event
		}
	}
	return nil
}

// end lets the weather clear, and checks the books.
func (e *evening) end() {
	e.relay.weather = fair
	e.gm = e.use(e.gm.device)
	for _, d := range e.players {
		e.use(d)
	}
	e.pass(2 * lull)

	applied, struck := 0, map[*device]int{}
	written := e.written()
	delete(e.gear, "")
	for name := range e.gear {
		equal(e.t, fmt.Sprintf("pieces of the GM’s gear %q", name), written[name], 1+e.edited[name])
	}
	for id, m := range e.moves {
		want := e.edited[m.words]
		if m.refused {
			struck[m.by] += m.shown
		} else {
			applied++
			want++
		}
		if m.words != "" {
			equal(e.t, fmt.Sprintf("entries of %q, by command %v", m.words, id), written[m.words], want)
		}
	}
	equal(e.t, "the GM’s revision", e.gm.Revision(), e.revisions+applied)
	for _, d := range e.players {
		e.agree(d.living()...)
		equal(e.t, "entries struck out for "+d.name, len(e.use(d).Live.Struck()), struck[d])
		equal(e.t, "entries set aside by "+d.name, e.use(d).setAside(), nil)
	}
	e.checkWhispers()
	e.t.Logf("%d of %d commands from seats applied; %d bytes sent", applied, len(e.moves), e.relay.bytes)
}
