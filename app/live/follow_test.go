package live_test

import (
	"bytes"
	"maps"
	"strings"
	"testing"
	"time"

	"yesand/app/archive"
	"yesand/app/campaign"
	"yesand/app/engine"
)

func (t *tab) restore(file []byte) {
	plan, err := t.Backups.Read(file, nil)
	must(t.device.room.t, err)
	plan.Choose(archive.Choices{Campaigns: archive.Replacing})
	must(t.device.room.t, plan.Apply(nil))
}

func TestSeatsFollowAGMWhoRestoresABackup(t *testing.T) {
	r := newTable(t)
	ada := r.join("Ada")
	file := r.gm.Backups.Everything(nil).Data
	ada.write("Taken back.")
	r.pass(moment)
	r.gm.restore(file)
	r.gm.write("Another way.")
	r.pass(lull)
	r.agree(ada)
}

// A browser writes its storage to disk some time after it has taken it.
func TestSeatsFollowAGMWhoseBrowserLostItsLastWrites(t *testing.T) {
	r := newTable(t)
	ada := r.join("Ada")
	onDisk := maps.Clone(r.gm.device.stored)
	r.gm.write("Lost.")
	ada.write("Lost too.")
	r.pass(moment)
	r.gm.crash()
	r.gm.device.stored = onDisk
	r.gm = r.gm.device.open()
	r.pass(lull)
	r.agree(ada)
	ada.write("Kept.")
	r.pass(moment)
	equal(t, "entries", r.gm.count("Kept."), 1)
}

func TestACopyThatFellBehindItsSeatIsSentAgain(t *testing.T) {
	for name, setBack := range map[string]func(r *room, ada *tab) *tab{
		"storage was full": func(r *room, ada *tab) *tab {
			ada.device.refuses = func(key string) bool { return strings.Contains(key, ":head:") }
			r.gm.write("Not saved.")
			r.pass(moment)
			ada.crash()
			ada.device.refuses = nil
			return ada.device.open()
		},
		"a backup was restored": func(r *room, ada *tab) *tab {
			file := ada.Backups.Everything(nil).Data
			r.gm.write("Not in the backup.")
			r.pass(moment)
			ada.restore(file)
			return ada
		},
	} {
		t.Run(name, func(t *testing.T) {
			r := newTable(t)
			ada := setBack(r, r.join("Ada"))
			r.pass(lull)
			r.agree(ada)
		})
	}
}

func TestCommandsWaitWhileTheGMCannotSave(t *testing.T) {
	r := newTable(t)
	ada := r.join("Ada")
	r.gm.device.refuses = func(key string) bool { return strings.Contains(key, ":head:") }
	ada.write("The first to find it full.")
	ada.write("The next.")
	r.pass(lull)
	equal(t, "entries that the player sees", ada.count("The first to find it full."), 1)
	r.gm.crash()
	r.gm.device.refuses = nil
	r.gm = r.gm.device.open()
	r.pass(lull)
	equal(t, "entries", []int{r.gm.count("The first to find it full."), r.gm.count("The next.")}, []int{1, 1})
	r.agree(ada)
}

func TestTwoTabsOfTheGMThatActInOneInstantLoseNothing(t *testing.T) {
	for gap := time.Duration(0); gap <= 2*storageLag; gap += time.Millisecond {
		r := newTable(t)
		ada := r.join("Ada")
		second := r.gm.device.open()
		r.pass(moment)
		r.gm.front()
		r.pass(moment)
		ada.write("From the seat.")
		r.pass(gap)
		second.write("From the second tab.")
		r.pass(lull)
		t.Log("with a gap of", gap)
		equal(t, "entries", []int{r.gm.count("From the seat."), r.gm.count("From the second tab.")}, []int{1, 1})
		r.agree(ada)
	}
}

func TestSeatsFollowAMergeAndItsUndoingAndGetNoSecret(t *testing.T) {
	r := newTable(t)
	ada := r.join("Ada")
	phone := r.device("phone").open()
	phone.restore(r.gm.Backups.Everything(nil).Data)
	phone.write("From the phone.")
	phone.do(engine.SaveSecretNote{Note: campaign.SecretNote{Text: "The duke did it."}})
	phone.do(engine.DeleteSecretNote{ID: phone.State().SecretNotes[0].ID})
	ada.write("At the table.")
	r.pass(lull)
	merge, err := r.gm.Backups.Read(phone.Backups.Everything(nil).Data, nil)
	must(t, err)
	must(t, merge.Apply(nil))
	r.pass(lull)
	r.agree(ada)
	equal(t, "the lines", []int{ada.count("From the phone."), ada.count("At the table.")}, []int{1, 1})
	equal(t, "a deleted secret in the seat’s storage", bytes.Contains(ada.Backups.Raw().Data, []byte("duke")), false)
	must(t, merge.Undo())
	r.pass(lull)
	r.agree(ada)
}
