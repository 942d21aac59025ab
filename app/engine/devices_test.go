package engine_test

import (
	"bytes"
	"fmt"
	"maps"
	"math/rand/v2"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"yesand/app/archive"
	"yesand/app/campaign"
	"yesand/app/engine"
	"yesand/app/exchange/backup"
	"yesand/app/format"
	"yesand/app/journal"
	"yesand/app/merge"
	"yesand/app/play"
	"yesand/app/play/playtest"
	"yesand/app/store"
	"yesand/rules"
	"yesand/rules/dice"
	"yesand/rules/fight"
	"yesand/rules/genre"
	"yesand/rules/solo"
	"yesand/rules/table"
	"yesand/rules/yesno"
)

// The tests here play this package's random commands on three whole devices, which swap backups.

// fleet is the devices of one seed.
type fleet struct {
	t       *testing.T
	seed    uint64
	r       *rand.Rand
	devices [3]*device
	// typed counts the markers that were typed. dropped are those that a player saw and removed.
	typed   int
	kept    map[string]int
	dropped map[string]bool
	fields  fieldValues
}

type device struct {
	*play.Game
	fleet   *fleet
	storage store.Memory
	clock   *playtest.Clock
}

func (f *fleet) must(err error) {
	f.t.Helper()
	if err != nil {
		f.t.Fatalf("seed %d: got %v, want no error", f.seed, err)
	}
}

func (f *fleet) open(storage store.Memory, clock *playtest.Clock) *device {
	d := playtest.Device(storage, clock)
	d.Dice = dice.Seeded(f.r.Uint64())
	d.NewID = func() rules.ID { return rules.ID(fmt.Sprintf("%016x", f.r.Uint64())) }
	return &device{play.Open(d), f, storage, clock}
}

// clone has all the same in storage, as the device has after a reload, or a phone after a migration.
func (d *device) clone() *device {
	d.Suspend()
	clock := &playtest.Clock{}
	clock.Skip(d.clock.Now().Sub(clock.Now()))
	return d.fleet.open(maps.Clone(d.storage), clock)
}

func (d *device) file() []byte { return d.Backups.Everything(nil).Data }

func (d *device) merge(file []byte) archive.Plan {
	d.fleet.t.Helper()
	r, err := d.Backups.Read(file, nil)
	d.fleet.must(err)
	if r.Losses() != nil {
		d.fleet.t.Fatalf("seed %d: got a backup with the losses %q, want it valid", d.fleet.seed, r.Losses())
	}
	d.fleet.must(r.Apply(nil))
	return r.Plan()
}

// shared gives, a line at a time, all of a device that is meant to be the same on the others.
func (d *device) shared(tablesToo bool) (lines []string) {
	a, err := backup.Read(string(d.file()), nil)
	d.fleet.must(err)
	if a.Losses != nil || len(a.Campaigns) != 1 {
		d.fleet.t.Fatalf(
			"seed %d: got %d campaigns and %q, want one, and valid",
			d.fleet.seed,
			len(a.Campaigns),
			a.Losses,
		)
	}
	c, number := a.Campaigns[0], 0
	for _, e := range c.Entries {
		if n := e.SceneNumber(); n > 0 && number > 0 && n != number+1 {
			d.fleet.t.Fatalf("seed %d: got scene %d after scene %d, want them in order", d.fleet.seed, n, number)
		}
		number = max(number, e.SceneNumber())
		lines = append(lines, string(format.JSON(e.Saved())))
	}
	for _, change := range merge.Changes(campaign.State{}, c.Campaign.State) {
		lines = append(lines, fmt.Sprint(change))
	}
	for _, m := range c.Campaign.Ledger.Marks {
		lines = append(lines, fmt.Sprint(*m))
	}
	var tables []string
	for i, t := range slices.Concat(a.Tables, a.DeletedTables) {
		if tablesToo {
			tables = append(
				tables,
				fmt.Sprint(string(format.JSON(t)), i < len(a.Tables), string(format.JSON(a.TableLogs[t.ID].Ledger))),
			)
		}
	}
	for _, kept := range a.Adventures {
		if tablesToo {
			tables = append(tables, fmt.Sprint(string(format.JSON(kept.Adventure)), kept.Deleted))
		}
	}
	slices.Sort(tables)
	return append(append(lines, tables...), fmt.Sprint(c.Campaign.Ledger.Seen))
}

func (f *fleet) wantSame(what string, got, want []string) {
	f.t.Helper()
	for i := range max(len(got), len(want)) {
		if x, y := got[min(i, len(got)-1)], want[min(i, len(want)-1)]; x != y {
			f.t.Fatalf("seed %d: %s: got %s\nwant %s", f.seed, what, x, y)
		}
	}
}

func (d *device) game() *game {
	g := &game{Campaign: campaign.Campaign{State: *d.State()}}
	for i := range d.Journal().Len() {
		e, _ := d.Journal().At(i)
		g.entries = append(g.entries, e)
	}
	return g
}

func (d *device) conflicts() []play.KeptConflict {
	return slices.Concat(d.Conflicts.In(d.Campaigns.Open().ID), d.Conflicts.InTables(), d.Conflicts.InAdventures())
}

var typedPattern = regexp.MustCompile(`typed\d+x`)

// inSight counts the markers in the story, the state, the tables, the adventures and the kept conflicts.
func (d *device) inSight() map[string]int {
	g := d.game()
	g.State.FormerNames, g.State.Withheld = nil, nil
	text := string(format.JSON([]any{g.State, d.Tables.List(), d.Genres.List(), d.Adventures.List()}))
	for _, e := range g.entries {
		text += e.Words() + " " + e.Note + " "
	}
	for _, c := range d.conflicts() {
		text += string(c.Other.Value)
	}
	markers := map[string]int{}
	for _, marker := range typedPattern.FindAllString(text, -1) {
		markers[marker]++
	}
	return markers
}

// act does one random thing, which may be refused.
func (d *device) act() { d.watch(d.play) }

func (d *device) play(text string) {
	f, g := d.fleet, d.game()
	switch roll := f.r.IntN(100); {
	case roll < 20 && g.State.Adventure.On():
		_ = d.Send(randomAdventureAction(f.r, g.State))
	case roll < 45:
		_ = d.Send(randomAction(f.r, g))
	case roll < 50:
		_ = d.Send(randomArcAction(f.r, g, text))
	case roll < 56:
		_ = d.Send(randomPictureAction(f.r, g, text))
	case roll < 80:
		_ = d.Send(randomTyping(f.r, g, text))
	case roll < 85:
		d.changeTable(text)
	case roll < 88:
		d.changeGenre(text)
	case roll < 91:
		_, _ = d.Undo()
	case roll < 93:
		_ = d.Redo()
	case roll < 96:
		d.visitBin()
	default:
		d.settleConflict()
	}
}

func (d *device) visitBin() {
	r := d.fleet.r
	if thing := anyOf(r, d.Deleted.List()...); thing.Kind != "" {
		_ = anyOf(r, d.Deleted.BringBack, d.Deleted.BringBack, d.Deleted.Purge)(thing)
	}
}

func (d *device) settleConflict() {
	f := d.fleet
	if c := anyOf(f.r, d.conflicts()...); c.Key != "" && f.r.IntN(2) == 0 {
		_ = d.Conflicts.Use(c)
	} else if c.Key != "" {
		f.must(d.Conflicts.Dismiss(c))
	}
}

// watch hands an action a new marker to type, and notes which markers it adds and removes.
func (d *device) watch(action func(text string)) {
	f, before := d.fleet, d.inSight()
	f.typed++
	action(fmt.Sprintf("typed%dx", f.typed))
	after := d.inSight()
	maps.Copy(f.kept, after)
	for marker, count := range before { // A copied hero has the same marker, which two players may each remove.
		f.dropped[marker] = f.dropped[marker] || after[marker] < count
	}
	d.clock.Pass(time.Duration(f.r.IntN(3)) * time.Second)
	d.noteFields()
}

func (d *device) noteFields() {
	g, fields := d.game(), d.fleet.fields
	fields.note("state", reflect.ValueOf(g.State))
	for _, e := range slices.Concat(g.entries[:min(2, len(g.entries))], g.entries[max(0, len(g.entries)-4):]) {
		fields.note("entry", reflect.ValueOf(e.Saved()))
	}
	for _, t := range d.Tables.List() {
		fields.note("table", reflect.ValueOf(t))
	}
	for _, own := range d.Genres.List() {
		fields.note("table", reflect.ValueOf(table.OfGenre(own)))
	}
}

// randomTyping is an action that types a text somewhere, or fills a list up. It favours the first
// of everything, so that devices often change the same thing.
func randomTyping(r *rand.Rand, g *game, text string) engine.Action {
	s := g.State
	c, item, m := early(r, s.Characters), early(r, s.World), early(r, s.Modifiers)
	note, fought, e := early(r, s.SecretNotes), early(r, s.Encounters), early(r, g.entries)
	editItem := func(alter func(*journal.WorldItem)) engine.Action {
		return engine.EditItem{ID: item.ID, Edit: changed(item, alter)}
	}
	gear := slices.Clone(c.Gear)
	for i := range anyOf(r, 1, 1, 30) {
		gear = append(gear, yesno.Gear{Name: anyOf(r, "Torch", fmt.Sprint(text, i)), Size: r.IntN(2)})
	}
	skills := append(
		slices.Clone(c.Skills[min(1, len(c.Skills)):]),
		yesno.Skill{Name: rules.Own(text), Stat: yesno.Wisdom},
	)
	grown, _ := c.Grown(yesno.Growth{Kind: yesno.NewSkill, Name: rules.Own(text), Stat: anyOf(r, yesno.Stats[:]...)})
	foe := campaign.Recruit{Side: fight.Party, Character: c.ID, Name: text, Health: 2, Count: 1}
	owned := campaign.Modifier{Owner: campaign.Owner{ID: item.ID, Name: item.Name}, Pinned: true}
	owned.Modifier = solo.Modifier{Name: rules.Own(text), Size: -1, Kind: solo.OnLikelihood}
	return anyOf[engine.Action](
		r,
		engine.Write{Text: text},
		engine.Write{Text: text + " Stealth", Before: anyOf(r, 0, e.ID)},
		engine.NewScene{Title: text},
		randomIllustration(r, g, text),
		randomIllustration(r, g, text+" Stealth"),
		engine.EditEntry{Entry: e.ID, Edit: changed(e.Text(), func(e *journal.EntryText) { e.Words = text })},
		engine.EditEntry{
			Entry: e.ID,
			Edit:  changed(e.Text(), func(e *journal.EntryText) { e.Note = text + " Stealth" }),
		},
		engine.DeleteEntry{Entry: e.ID},
		engine.DeleteCharacter{ID: anyOf(r, "", c.ID)},
		engine.DeleteItem{ID: anyOf(r, "", item.ID)},
		engine.RenameCampaign{Name: text},
		editOf(c, func(p *campaign.Profile) { p.Concept = text }),
		editOf(c, func(p *campaign.Profile) { p.Name = text }),
		editOf(c, func(p *campaign.Profile) { p.Notes, p.GM = text, r.IntN(3) == 0 }),
		editOf(c, func(p *campaign.Profile) { p.Gear = gear }),
		editOf(c, func(p *campaign.Profile) { p.Gear = c.Gear[min(1, len(c.Gear)):] }),
		editOf(c, func(p *campaign.Profile) { p.Skills = skills }),
		editOf(c, func(p *campaign.Profile) { p.Scars = append(slices.Clip(c.Scars), yesno.Scar{Name: text}) }),
		engine.UpdateCharacter{ID: c.ID, Sheet: grown},
		editOf(c, func(p *campaign.Profile) { p.MaxHealth, p.Armour = 1+r.IntN(6), anyOf(r, yesno.ArmourKinds[:]...) }),
		editOf(c, func(p *campaign.Profile) { p.Armour = anyOf(r, yesno.NoArmour, yesno.Plate) }),
		engine.Hurt{Who: c.ID, Damage: 1 + r.IntN(2)},
		engine.Hide{ID: anyOf(r, c.ID, item.ID)},
		engine.AddCondition{Who: c.ID, Condition: "Cursed", Size: -1 - r.IntN(2)},
		engine.AddCondition{Who: c.ID, Condition: yesno.Poisoned},
		engine.SaveItem{
			Item: journal.WorldItem{Kind: journal.ClockItem, Name: text, Segments: 6, Filled: anyOf(r, 4, 8)},
		},
		engine.SaveItem{Item: journal.WorldItem{Kind: journal.PersonItem, Name: "Stealth", Secret: true}},
		editItem(func(item *journal.WorldItem) { item.Note = text + " Stealth" }),
		editItem(func(item *journal.WorldItem) { item.Name = text }),
		editItem(func(item *journal.WorldItem) { item.Closed, item.Ending = true, text }),
		editItem(func(item *journal.WorldItem) { item.Aliases, item.Pinned = text+" Stealth", !item.Pinned }),
		editItem(func(item *journal.WorldItem) { item.Segments = min(item.Segments, 2+r.IntN(4)) }),
		engine.RewriteEntry{Entry: e.ID, Text: text + " Lantern", Note: e.Note},
		editItem(func(item *journal.WorldItem) { item.Note = text + " Lantern" }),
		engine.Reveal{ID: note.ID},
		engine.SaveModifier{Modifier: owned},
		engine.EditModifier{ID: m.ID, Edit: changed(m, func(m *campaign.Modifier) { m.Name = rules.Own(text) })},
		engine.SaveSecretNote{Note: campaign.SecretNote{ID: note.ID, Text: journal.Prose(text)}},
		engine.EditEncounter{ID: fought.ID, Edit: changed(fought, func(e *campaign.Encounter) {
			e.Lineup = campaign.Lineup{Singly: true, Recruits: append(slices.Clip(e.Lineup.Recruits), foe)}
		})},
		engine.SetDoOvers{DoOvers: solo.DoOvers{PerScene: 3, Left: 3, Unlimited: r.IntN(2) == 0}},
		engine.SetSoloRules{Rules: campaign.SoloRules{Table: solo.Standard(), SecretFourth: true}},
		engine.SwitchPart{Part: anyOf(r, yesno.Tokens, yesno.Conditions), On: r.IntN(3) > 0},
		engine.RollTable{ID: "deck"},
		engine.RollOdds{Question: "Stealth?"},
		engine.Decide{Decision: journal.NotedForLater},
	)
}

func early[T any](r *rand.Rand, items []T) T { return anyOf(r, items[:min(len(items), 2)]...) }

func (d *device) changeTable(text string) {
	r := d.fleet.r
	t := anyOf(r, d.Tables.List()...)
	var texts []string
	for _, row := range t.Rows {
		texts = append(texts, row.Text)
	}
	i := r.IntN(max(len(texts), 1))
	relist := func(texts []string) {
		listed := table.List(t.Name, texts)
		t.Dice, t.Rows = listed.Dice, listed.Rows
	}
	switch roll := r.IntN(10); {
	case t.ID == "" || roll == 0:
		t = table.List(anyOf(r, "Omens", "Roads", "Ruins"), []string{text, "Fog"})
	case roll == 1:
		d.fleet.must(d.Tables.Delete(t))
		return
	case roll == 2:
		t.Credit, t.Collection, t.Pinned, t.Overlaps = text, "Mine", !t.Pinned, r.IntN(4) == 0
	case roll == 3:
		t.Dice, t.Rows = "2d2", []table.Row{{From: 2, To: 3, Text: texts[0]}, {From: 4, To: 4, Text: text}}
	case roll < 6:
		relist(slices.Insert(texts, i, text))
	case roll == 6:
		relist(slices.Delete(texts, i, i+1))
	default:
		t.Rows = slices.Clone(t.Rows)
		t.Rows[i].Text = text
	}
	t.Marks = nil
	_, _ = d.Tables.Save(t, nil) // Its name may be taken, or it may have no rows left.
}

// changeGenre makes the device's one genre, or changes a part of it.
func (d *device) changeGenre(text string) {
	r := d.fleet.r
	g, known := d.Genres.Get("genre")
	k := anyOf(r, genre.Names, genre.Places)
	list := g.Lists[k]
	switch roll := r.IntN(6); {
	case !known:
		g = genre.Genre{ID: "genre", Name: "Harbour", Content: genre.Content{Look: genre.Moor}}
	case roll == 0:
		g.Name, g.Look, g.Base = text, anyOf(r, genre.Looks[:]...), anyOf(r, genre.Bases[:]...)
	case roll == 1:
		picked := anyOf(r, d.Tables.List()...)
		list.Table = genre.Pick{ID: picked.ID, Name: picked.Name}
	case roll == 2:
		list.Entries = list.Entries[min(1, len(list.Entries)):]
	default:
		list.Entries = append(slices.Clip(list.Entries), text)
	}
	g.Content = g.With(k, list)
	_, err := d.Genres.Save(g)
	d.fleet.must(err)
}

// swap has one device merge another's backup. The other way round gives the same, and a second
// time changes nothing.
func (f *fleet) swap(to, from *device) {
	f.t.Helper()
	file, reverse, tablesToo := from.file(), from.clone(), !to.namesClash(from)
	// A table that was deleted for good comes back from a file that a player picks.
	tablesToo = tablesToo && !bytes.Contains(slices.Concat(file, to.file()), []byte(`"tombstones"`))
	reverse.merge(to.file())
	to.merge(file)
	f.wantSame("merging the other way round", reverse.shared(tablesToo), to.shared(tablesToo))
	once := to.shared(true)
	again := to.merge(file)
	f.wantSame("merging again", to.shared(true), once)
	if again.Changes() {
		f.t.Fatalf("seed %d: got a plan with changes for a file that was merged, want none", f.seed)
	}
}

// namesClash reports whether two tables have one name. Each device then numbers the other's.
func (d *device) namesClash(other *device) bool {
	all := slices.Concat(d.Tables.List(), d.Tables.Deleted(), other.Tables.List(), other.Tables.Deleted())
	return slices.ContainsFunc(all, func(a table.Table) bool {
		return slices.ContainsFunc(all, func(b table.Table) bool { return a.ID != b.ID && a.Name == b.Name })
	})
}

func newFleet(t *testing.T, seed uint64, fields fieldValues) *fleet {
	f := &fleet{t: t, seed: seed, r: rand.New(rand.NewPCG(seed, 21)), fields: fields}
	f.kept, f.dropped = map[string]int{}, map[string]bool{}
	return f
}

func playOnThreeDevices(t *testing.T, seed uint64, fields fieldValues) {
	f := newFleet(t, seed, fields)
	first := f.open(store.Memory{}, &playtest.Clock{})
	deck := table.List("Deck", []string{"Ace", "King", "Queen"})
	deck.ID, deck.Deck = "deck", true
	_, err := first.Tables.Save(deck, nil)
	f.must(err)
	sheet, _ := yesno.Surprise(dice.Seeded(seed))
	story := engine.BeginStory{Hero: sheet, Place: "The Mere", Goal: "Find the bell", Opening: "It rains."}
	story.Opponent, story.Length = "Vane", campaign.Short
	if seed%3 == 1 {
		f.must(first.Send(engine.BeginAdventure{Adventure: mill()}))
	} else {
		f.must(first.Send(story))
	}
	secret := journal.WorldItem{Kind: journal.PersonItem, Name: anyOf(f.r, "Stealth", "Lantern"), Secret: true}
	f.must(first.Send(engine.SaveItem{Item: secret}))
	if seed%4 == 0 { // Random play seldom writes a secret's name on a public card.
		secret := anyOf(f.r, "Margrave", "Quillon")
		f.must(
			first.Send(engine.SaveItem{Item: journal.WorldItem{Kind: journal.PersonItem, Name: secret, Secret: true}}),
		)
		f.must(first.Send(engine.SaveItem{Item: journal.WorldItem{Kind: journal.PlaceItem, Name: "Inn", Note: secret}}))
	}
	for range 20 {
		first.act()
	}
	f.playApart(first, (*device).act)
}

// playApart has three copies of a device act and swap at random. They must end equal, with nothing lost.
func (f *fleet) playApart(first *device, act func(*device)) {
	wrongClock := &playtest.Clock{}
	wrongClock.Skip(anyOf(f.r, -72*time.Hour, 0, 72*time.Hour))
	f.devices = [3]*device{first, first.clone(), f.open(store.Memory{}, wrongClock)}
	f.devices[2].merge(first.file())

	for range 120 {
		i := f.r.IntN(3)
		switch d, roll := f.devices[i], f.r.IntN(100); {
		case roll < 7:
			f.swap(d, f.devices[(i+1+f.r.IntN(2))%3])
		case roll < 10:
			f.devices[i] = d.clone()
		default:
			act(d)
		}
	}

	f.r.Shuffle(3, func(i, j int) { f.devices[i], f.devices[j] = f.devices[j], f.devices[i] })
	a, b, c := f.devices[0], f.devices[1], f.devices[2]
	// One copy can hold part of what another dropped with a deletion that a third then beat. That
	// part reaches the others in a second round.
	for range 2 {
		f.swap(a, b)
		f.swap(a, c)
		f.swap(b, a)
		f.swap(c, b)
		if slices.Equal(a.shared(true), c.shared(true)) && slices.Equal(a.shared(true), b.shared(true)) {
			break
		}
	}
	f.wantSame("at the end", b.shared(true), a.shared(true))
	f.wantSame("at the end", c.shared(true), a.shared(true))
	inSight := a.inSight()
	for _, marker := range slices.Sorted(maps.Keys(f.kept)) {
		if inSight[marker] == 0 && !f.dropped[marker] {
			f.t.Fatalf("seed %d: got %s out of sight, want it kept, since nobody removed it", f.seed, marker)
		}
	}
}

func TestThreeDevicesEndEqualAndLoseNothing(t *testing.T) {
	t.Parallel()
	fields := fieldValues{}
	const fewestGames, mostGames = 40, 400
	for seed := uint64(0); seed < fewestGames || seed < mostGames && fields.unchanged() != nil; seed++ {
		t.Run(fmt.Sprint(seed), func(t *testing.T) { playOnThreeDevices(t, seed, fields) })
	}
	for _, path := range fields.unchanged() {
		t.Errorf("got no game that changes %s, want an action for it in randomTyping, to show that it merges", path)
	}
}

// unchanged lists the fields that no game has changed yet.
func (fv fieldValues) unchanged() (paths []string) {
	for root, record := range map[string]any{"state": campaign.State{}, "entry": journal.Saved{}, "table": table.Table{}} {
		for _, path := range fieldsIn(root, reflect.TypeOf(record)) {
			if len(fv[path]) < 2 && !slices.Contains(neverPlayed, path) {
				paths = append(paths, path)
			}
		}
	}
	return paths
}

// neverPlayed are the fields that no action sets. Only damage makes an unreadable entry, an
// entry's withheld text belongs to no world item, and a sequel has its prequel from the start.
var neverPlayed = []string{"entry.SavedBody.Unreadable", "entry.Withheld.Item", "state.Prequel"}

// fieldValues has up to two of the values that each field was seen to have.
type fieldValues map[string]map[string]bool

// fieldsIn lists a type's fields, down to those that merge as one value.
func fieldsIn(path string, t reflect.Type) (paths []string) {
	for t.Kind() == reflect.Slice || t.Kind() == reflect.Pointer || t.Kind() == reflect.Map {
		t = t.Elem()
	}
	if t.Kind() != reflect.Struct {
		return []string{path}
	}
	for f := range t.Fields() {
		switch {
		case f.Tag.Get("json") == "-": // It is in no copy.
		case isOneValue(f):
			paths = append(paths, path+"."+f.Name)
		default:
			paths = append(paths, fieldsIn(path+"."+f.Name, f.Type)...)
		}
	}
	return paths
}

func isOneValue(f reflect.StructField) bool {
	return strings.Contains(f.Tag.Get("merge"), "whole") || f.Tag.Get("merge") == "-"
}

func (fv fieldValues) note(path string, v reflect.Value) {
	switch v.Kind() {
	case reflect.Slice, reflect.Map:
		for _, item := range v.Seq2() {
			fv.note(path, item)
		}
	case reflect.Pointer:
		if !v.IsNil() {
			fv.note(path, v.Elem())
		}
	case reflect.Struct:
		for f, value := range v.Fields() {
			if isOneValue(f) {
				fv.noteValue(path+"."+f.Name, value)
			} else {
				fv.note(path+"."+f.Name, value)
			}
		}
	default:
		fv.noteValue(path, v)
	}
}

func (fv fieldValues) noteValue(path string, v reflect.Value) {
	if fv[path] == nil {
		fv[path] = map[string]bool{}
	}
	if len(fv[path]) < 2 {
		fv[path][string(format.JSON(v.Interface()))] = true
	}
}
