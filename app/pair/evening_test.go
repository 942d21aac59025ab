package pair_test

import (
	"bytes"
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"yesand/app/adventure"
	"yesand/app/archive"
	"yesand/app/engine"
	"yesand/app/exchange/backup"
	"yesand/app/journal"
	"yesand/app/merge"
	"yesand/app/pair/pairtest"
	"yesand/app/picture"
	"yesand/app/picture/picturetest"
	"yesand/app/play"
	"yesand/app/play/playtest"
	"yesand/app/store"
	"yesand/rules"
	"yesand/rules/dice"
	"yesand/rules/table"
	"yesand/rules/yesno"
)

// typedMark is in every text that is typed in an evening.
const typedMark = "Typed"

// evening is three devices with the whole game on them, and one player who goes from one to another.
type evening struct {
	*home
	luck    *rand.Rand
	players []*player
	// typed has the texts that were saved, and that nobody has knowingly replaced or undone.
	typed map[string]bool
	texts int
}

// player is a device of an evening. Its Game is nil while it is closed.
type player struct {
	*play.Game
	*evening
	name     string
	tab      *pairtest.Tab
	storage  crampedStorage
	pictures picture.Memory
}

// crampedStorage takes nothing that would make it larger while it is full.
type crampedStorage struct {
	store.Memory
	full bool
}

func (s *crampedStorage) Set(key, value string) error {
	if s.full && len(value) > len(s.Memory[key]) {
		return archive.ErrFull
	}
	return s.Memory.Set(key, value)
}

func (e *evening) newPlayer(name string) *player {
	p := &player{evening: e, name: name, storage: crampedStorage{Memory: store.Memory{}}}
	p.open()
	return p
}

func (p *player) open() {
	p.tab = p.relay.NewTab()
	device := playtest.Device(&p.storage, &p.clock)
	device.Clock, device.Dial, device.Pictures = p.tab, p.tab.Dial, &p.pictures
	device.Dice = dice.Seeded(p.luck.Uint64())
	p.Game = play.Open(device)
}

func (p *player) shut() {
	p.tab.Kill()
	p.Game = nil
}

func (e *evening) pairUp(offerer, accepter *player) {
	offer, err := offerer.Paired.Offer(offerer.name, pairtest.Relays)
	must(e, err)
	accepted, err := accepter.Paired.Accept(accepter.name, offer.Address)
	must(e, err)
	e.clock.Pass(20 * time.Second)
	equal(e, "who is paired", accepted.With(), offerer.name)
}

// say has the player type a new text in place of an old one, if there was one.
func (p *player) say(old string, enter func(text string) error) {
	p.texts++
	text := fmt.Sprintf("%s %d.", typedMark, p.texts)
	if err := enter(text); err != nil {
		if !errors.Is(err, archive.ErrFull) && !p.storage.full {
			p.Fatalf("%s typed %q and got %v, want no error", p.name, text, err)
		}
		return
	}
	delete(p.typed, old)
	if p.Backups.Health().Failure == nil {
		p.typed[text] = true
	}
}

func pick[T any](luck *rand.Rand, list []T) T { return list[luck.IntN(len(list))] }

func (p *player) write(text string) error { return p.Send(engine.Write{Text: text}) }

func (p *player) beginStory() {
	p.say("", func(text string) error {
		hero, _ := yesno.Surprise(dice.Seeded(p.luck.Uint64()))
		title := fmt.Sprint("Story ", p.texts)
		if err := p.Campaigns.Create(title); err != nil {
			return err
		}
		return p.Send(engine.BeginStory{Title: title, Hero: hero, Place: "The landing", Opening: text})
	})
}

func (p *player) editPlace() {
	item := journal.WorldItem{Kind: journal.PlaceItem, Name: fmt.Sprint("Place ", p.texts)}
	if world := p.State().World; len(world) > 0 && p.luck.IntN(4) > 0 {
		item = pick(p.luck, world)
	}
	p.say(item.Note, func(text string) error {
		item.Note = text
		return p.Send(engine.SaveItem{Item: item})
	})
}

func (p *player) editTable() {
	edited := table.List(fmt.Sprint("Table ", p.texts), []string{"Fog"})
	if tables := p.Tables.List(); len(tables) > 0 && p.luck.IntN(4) > 0 {
		edited = pick(p.luck, tables)
	}
	p.say(edited.Rows[0].Text, func(text string) error {
		edited.Rows = slices.Clone(edited.Rows)
		edited.Rows[0].Text = text
		_, err := p.Tables.Save(edited, nil)
		return err
	})
}

func (p *player) editAdventure() {
	list := p.Adventures.List()
	if len(list) == 0 {
		p.say("", func(text string) error {
			title := fmt.Sprint("Mere ", p.texts)
			_, err := p.Adventures.Add(adventure.Adventure{ID: "mere", Title: title, Pitch: text})
			return err
		})
		return
	}
	edited := pick(p.luck, list)
	p.say(edited.Pitch, func(text string) error {
		return p.Adventures.Change(edited.ID, func(a *adventure.Adventure) error {
			a.Pitch = text
			return nil
		})
	})
}

func (p *player) addPicture() {
	p.say("", func(text string) error {
		drawn, file := picturetest.Draw(p.texts, text)
		must(p, p.pictures.Put(drawn.Hash, file))
		return p.Send(engine.AddPicture{Picture: drawn})
	})
}

// manageStories opens, deletes or brings back one. With storage full, any of those may be refused.
func (p *player) manageStories() {
	story := pick(p.luck, p.Campaigns.List())
	switch {
	case story.Deleted:
		_ = p.Campaigns.Recover(story)
	case p.luck.IntN(3) == 0:
		p.Campaigns.Delete(story.ID)
	default:
		_ = p.Campaigns.Switch(story.ID)
	}
}

func (p *player) act() {
	if p.Game == nil {
		p.open()
		return
	}
	switch p.luck.IntN(24) {
	case 0, 1, 2:
		p.shut()
	case 3:
		p.relay.Restart(time.Duration(p.luck.IntN(20)) * time.Second)
	case 4:
		p.relay.Forget()
	case 5, 6:
		p.storage.full = !p.storage.full && p.luck.IntN(2) == 0
	case 7:
		p.beginStory()
	case 8, 9:
		p.manageStories()
	case 10, 11, 12:
		p.editPlace()
	case 13, 14:
		p.editTable()
	case 15:
		p.editAdventure()
	case 16:
		p.addPicture()
	case 17:
		p.say("", func(text string) error { return p.Send(engine.NewScene{Title: text}) })
	case 18:
		must(p, p.write("A slip."))
		p.clock.Pass(time.Second)
		_, _ = p.Undo() // Another device may have deleted the story meanwhile.
	default:
		p.say("", p.write)
	}
}

// contents gives all that should be the same on every device, by id, and the backup that it is from.
func (p *player) contents() (map[rules.ID]string, []byte) {
	file := p.Backups.Everything(nil).Data
	all, err := backup.Read(string(file), nil)
	must(p, err)
	contents := map[rules.ID]string{}
	for _, story := range all.Campaigns {
		if story.Campaign.Revision == 0 {
			continue
		}
		state := merge.Encode(story.Campaign.State)
		contents[story.Campaign.ID] = fmt.Sprint(story.Deleted, story.Entries.Digest(), state)
		for _, e := range story.Entries {
			if drawn := e.Saved().Picture; drawn != nil {
				_, err := p.pictures.Get(drawn.Hash)
				must(p, err)
			}
		}
	}
	for _, t := range all.Tables {
		contents[t.ID] = string(merge.Encode(t))
	}
	for _, a := range all.Adventures {
		contents[a.ID] = string(merge.Encode(a.Content()))
	}
	return contents, file
}

func (e *evening) wantAllEqual() {
	first, _ := e.players[0].contents()
	for _, p := range e.players {
		if !p.Paired.Level() {
			e.Fatalf("%s has the peers %+v, want them level", p.name, p.Paired.Peers())
		}
		contents, file := p.contents()
		equal(e, p.name+"'s ids", slices.Sorted(maps.Keys(contents)), slices.Sorted(maps.Keys(first)))
		for id := range first {
			equal(e, fmt.Sprint(p.name, "'s ", id), contents[id], first[id])
		}
		for text := range e.typed {
			if !bytes.Contains(file, []byte(text)) {
				e.Fatalf("%s lacks %q, want every saved text", p.name, text)
			}
		}
	}
}

func TestEveningsOfPlay(t *testing.T) {
	for seed := range uint64(*evenings) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			e := &evening{home: newHome(t, seed), luck: rand.New(rand.NewPCG(seed, 2)), typed: map[string]bool{}}
			e.relay.Weather, e.relay.RefusesRetention = pairtest.Stormy, seed%4 == 3
			e.forbid(typedMark, "Laptop", "summary")
			for _, name := range []string{"Laptop", "Phone", "Tablet"} {
				e.players = append(e.players, e.newPlayer(name))
			}
			e.players[0].beginStory()
			e.settle()
			equal(t, "dials before pairing", e.relay.Dials, 0)
			e.pairUp(e.players[0], e.players[1])
			e.pairUp(e.players[2], e.players[1])

			for range 150 {
				pick(e.luck, e.players).act()
				e.clock.Pass(time.Duration(e.luck.IntN(3000)) * time.Millisecond)
			}
			for _, p := range e.players {
				if p.storage.full = false; p.Game == nil {
					p.open()
				}
			}
			e.settle()
			e.wantSilence()
			e.wantAllEqual()

			e.relay.Weather = pairtest.Weather{}
			for _, p := range e.players {
				must(t, p.Paired.Leave())
			}
			e.settle()
			dials := e.relay.Dials
			before, _ := e.players[0].contents()
			for _, p := range e.players {
				p.shut()
				p.open()
				contents, _ := p.contents()
				equal(t, p.name+"'s things after unpairing and a restart", contents, before)
				p.say("", p.write)
			}
			e.settle()
			equal(t, "dials and connections", []int{e.relay.Dials - dials, e.relay.Connections()}, []int{0, 0})
		})
	}
}
