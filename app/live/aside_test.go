package live_test

import (
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"yesand/app/engine"
	"yesand/app/exchange/backup"
	"yesand/app/journal"
	"yesand/app/live"
	"yesand/app/store"
)

// setAside gives the words of the entries in a device's campaigns other than the open one.
func (t *tab) setAside() (words []string) {
	all, err := backup.Read(string(t.Backups.Everything(nil).Data), nil)
	must(t.device.room.t, err)
	for _, story := range all.Campaigns {
		for _, e := range story.Entries {
			if story.Campaign.ID != t.Campaigns.Open().ID {
				words = append(words, e.Words())
			}
		}
	}
	return words
}

// moveGM has the GM restore a backup on a new device, where a player then joins them.
func (r *room) moveGM(file []byte, player *tab) {
	r.gm.close()
	r.gm = r.device("GM").open()
	r.gm.restore(file)
	r.start()
	must(r.t, player.Live.RequestSeat(r.address(), heroGuest(player.device.name)))
	r.pass(lull)
	r.letIn()
}

func everyKey(string) bool { return true }

func TestWhatTheGMsDeviceLostIsSetAside(t *testing.T) {
	for name, goBack := range map[string]func(r *room, ada *tab, file []byte, disk store.Memory){
		"Replace mine": func(r *room, _ *tab, file []byte, _ store.Memory) { r.gm.restore(file) },
		"a new device": func(r *room, ada *tab, file []byte, _ store.Memory) { r.moveGM(file, ada) },
		"writes were lost, and the GM played on past them": func(r *room, ada *tab, _ []byte, disk store.Memory) {
			ada.device.goOffline(time.Second)
			r.gm.crash()
			r.gm.device.stored = disk
			r.gm = r.gm.device.open()
			for range 5 {
				r.gm.write("Another way.")
				r.gm.Live.ChangeHostSession(func(*live.HostSession) {})
			}
		},
	} {
		t.Run(name, func(t *testing.T) {
			r := newTable(t)
			ada := r.join("Ada")
			r.join("Bram").close()
			r.gm.write("In the backup.")
			file, disk := r.gm.Backups.Everything(nil).Data, maps.Clone(r.gm.device.stored)
			r.gm.write("The GM’s line.")
			ada.write("Ada’s line.")
			r.pass(moment)
			goBack(r, ada, file, disk)
			r.pass(lull)
			r.agree(ada)
			ada = r.reload(ada)
			equal(t, "what is set aside", ada.setAside(), []string{"The GM’s line.", "Ada’s line."})
			equal(t, "the notice’s name", ada.Live.Aside().Name, "My story (set aside)")
			equal(t, "the notice’s count", ada.Live.Aside().Entries, 2)
			equal(t, "heroes that the player can bring", len(ada.Live.Heroes()), 1)
		})
	}
}

func TestWhatTheGMWithdrewIsNotSetAside(t *testing.T) {
	for name, c := range map[string]struct {
		restore func(r *room, ada *tab, older []byte)
		want    []string
	}{
		"the GM moves to a new device": {func(r *room, ada *tab, _ []byte) {
			r.moveGM(r.gm.Backups.Everything(nil).Data, ada)
		}, nil},
		// The older backup knows nothing of what was deleted, but the table remembers what was hidden.
		"the GM restores an older backup": {func(r *room, _ *tab, older []byte) { r.gm.restore(older) },
			[]string{"Kept.", "Deleted.", "Mistyped.", "Undone."}},
	} {
		t.Run(name, func(t *testing.T) {
			r := newTable(t)
			ada := r.join("Ada")
			older := r.gm.Backups.Everything(nil).Data
			r.gm.do(engine.SaveItem{Item: journal.WorldItem{Kind: journal.PersonItem, Name: "Varn"}})
			r.gm.do(engine.Ask{Question: "Is Varn the killer?", Row: 5})
			for _, text := range []string{"Kept.", "Deleted.", "Mistyped.", "Undone."} {
				r.gm.write(text)
			}
			r.pass(moment)
			ada.device.goOffline(time.Second)
			written := r.gm.entries()[r.gm.Journal().Len()-4:]
			r.gm.do(engine.Undo{})
			r.gm.do(engine.RewriteEntry{Entry: written[2].ID, Text: "Mended."})
			r.gm.do(engine.DeleteEntry{Entry: written[1].ID})
			r.gm.do(engine.Hide{ID: r.gm.State().World[0].ID})
			c.restore(r, ada, older)
			r.pass(lull)
			r.agree(ada)
			equal(t, "what is set aside", ada.setAside(), c.want)
			kept := string(ada.Backups.Everything(nil).Data)
			equal(t, "whether the player’s device names the secret", strings.Contains(kept, "Varn"), false)
		})
	}
}

func TestPlayOnACopyThatWasSentBackIsSetAside(t *testing.T) {
	r := newTable(t)
	ada := r.join("Ada")
	ada.write("At the table.")
	r.pass(moment)
	tablet := r.device("Tablet").open()
	tablet.restore(ada.Backups.Everything(nil).Data)
	tablet.write("On the train.")
	ada.restore(tablet.Backups.Everything(nil).Data)
	r.gm.write("Meanwhile.")
	r.pass(lull)
	r.agree(ada)
	equal(t, "whether the line is set aside", slices.Contains(ada.setAside(), "On the train."), true)
}

func TestACopyWithNoRoomToSetAsideWaitsForSome(t *testing.T) {
	r := newTable(t)
	ada := r.join("Ada")
	file := r.gm.Backups.Everything(nil).Data
	r.gm.write("Only Ada has this.")
	r.pass(moment)
	ada.device.refuses = func(key string) bool { return ada.device.stored[key] == "" }
	r.gm.restore(file)
	r.pass(lull)
	says(t, "the trouble", ada.Live.Problem(), live.ErrNoRoom)
	ada = r.reload(ada)
	equal(t, "entries in the copy", ada.count("Only Ada has this."), 1)
	ada.device.refuses = nil
	r.pass(lull)
	r.agree(ada)
	says(t, "the trouble once there is room", ada.Live.Problem(), nil)
	equal(t, "what is set aside", ada.setAside(), []string{"Only Ada has this."})
}

func TestEntriesOnAPageThatTheGMLostAreSetAside(t *testing.T) {
	r := newTable(t)
	ada := r.join("Ada")
	for i := range 230 {
		r.gm.write(strings.Repeat("a", i+1))
	}
	r.pass(lull)
	r.gm.close()
	pages := slices.DeleteFunc(slices.Sorted(maps.Keys(r.gm.device.stored)), func(key string) bool {
		return !strings.Contains(key, ":page:")
	})
	r.gm.device.stored[pages[1]] = "damaged"
	r.gm = r.gm.device.open()
	r.gm.do(engine.DeleteEntry{Entry: r.gm.entries()[5].ID})
	r.pass(lull)
	r.agree(ada)
	equal(t, "entries set aside", len(ada.setAside()), 100)
}

func TestALineArrivesAfterItsSeatForgotItsNumbers(t *testing.T) {
	r := newTable(t)
	ada := r.join("Ada")
	ada.device.refuses = everyKey
	ada.write("One.")
	ada.write("Two.")
	r.pass(moment)
	ada.crash()
	r.gm.close()
	ada.device.refuses = nil
	ada = ada.device.open()
	ada.write("With the GM away.")
	r.gm = r.gm.device.open()
	r.pass(lull)
	equal(t, "entries", []int{r.gm.count("One."), r.gm.count("Two."), r.gm.count("With the GM away.")}, []int{1, 1, 1})
	r.agree(ada)
}

func TestALineWrittenWithNoRoomIsSavedOnceThereIsSome(t *testing.T) {
	r := newTable(t)
	ada := r.join("Ada")
	r.gm.close()
	ada.device.refuses = everyKey
	ada.write("With no room.")
	ada.device.refuses = nil
	r.pass(lull)
	ada = r.reload(ada)
	r.gm = r.gm.device.open()
	r.pass(lull)
	equal(t, "entries", r.gm.count("With no room."), 1)
	r.agree(ada)
}

func TestLinesFromManyOpeningsEachArriveOnce(t *testing.T) {
	const openings = 40
	r := newTable(t)
	ada := r.join("Ada")
	r.gm.close()
	for range openings {
		ada.write("Again.")
		ada = r.reload(ada)
	}
	r.gm = r.gm.device.open()
	r.pass(lull)
	equal(t, "entries", r.gm.count("Again."), openings)
	r.agree(ada)
}

func TestASeatsCopyOnlyOffersItsMissingEntriesAndItsHero(t *testing.T) {
	r := newTable(t)
	r.gm.write("Before the backup.")
	file := r.gm.Backups.Everything(nil).Data
	ada := r.join("Ada")
	r.join("Bo")
	ada.write("Ada's line.")
	r.pass(lull)
	r.gm.write("The GM's line.")
	r.pass(lull)
	copied, hero := ada.Backups.Everything(nil).Data, ada.Live.Hero()

	gm := r.device("New").open()
	gm.restore(file)
	must(t, gm.Send(engine.RenameCampaign{Name: "Renamed since"}))
	restore, err := gm.Backups.Read(copied, nil)
	must(t, err)
	offer := restore.Offers(nil)[0]
	if got := gm.Campaigns.List(); restore.Apply(nil) != nil || len(gm.Campaigns.List()) != len(got) {
		t.Fatalf("got %+v, want the seat's copy left in its file", gm.Campaigns.List())
	}
	for range 2 {
		must(t, restore.Accept(offer, true, true, nil))
	}
	var words []string
	for i := range gm.Journal().Len() {
		if e, _ := gm.Journal().At(i); e.IsWriting() {
			words = append(words, e.Words())
		}
	}
	s := gm.State()
	want := []string{"Before the backup.", "Ada's line.", "The GM's line."}
	if !slices.Equal(words, want) || s.Name != "Renamed since" || len(s.Characters) != 1 || s.Characters[0].ID != hero {
		t.Errorf("got %q in %q with %+v, want %q with only Ada added", words, s.Name, s.Characters, want)
	}
}

func TestAnUnacknowledgedLineThatARestoreLosesIsSetAsideThoughMoreFollow(t *testing.T) {
	r := newTable(t)
	ada := r.join("Ada")
	file := r.gm.Backups.Everything(nil).Data
	ada.write("Heard, and then lost.")
	ada.device.goOffline(lull)
	r.pass(moment)
	equal(t, "entries before the restore", r.gm.count("Heard, and then lost."), 1)
	r.gm.restore(file)
	ada.write("Written offline.")
	r.pass(2 * lull)
	r.agree(ada)
	equal(t, "entries set aside", ada.setAside(), []string{"Heard, and then lost."})
	equal(t, "entries of the later line", r.gm.count("Written offline."), 1)
}
