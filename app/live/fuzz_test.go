package live_test

import (
	"regexp"
	"slices"
	"testing"
	"time"

	"yesand/app/engine"
	"yesand/app/format"
	"yesand/app/journal"
	"yesand/app/live"
	"yesand/app/live/chunk"
	"yesand/app/picture"
)

// stillSound fails unless a device's campaign is valid, and opens again.
func stillSound(t *testing.T, at *tab) {
	must(t, at.State().Validate())
	again := at.device.open()
	must(t, again.Backups.Health().Unreadable)
	equal(t, "unreadable entries", slices.ContainsFunc(again.entries(), journal.Is[journal.Unreadable]), false)
}

func FuzzSeatMessage(f *testing.F) {
	for _, m := range slices.Concat(frozenMessages(f, "v2", "gm"), frozenMessages(f, "v3", "gm")) {
		f.Add(m)
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		r, _ := frozenTable(t)
		before := r.gm.State().Characters[0]
		r.say("gm", r.asToday(data))
		r.pass(time.Second)
		equal(t, "the hero whom no seat has", r.gm.State().Characters[0], before)
		stillSound(t, r.gm)
	})
}

func FuzzHostMessage(f *testing.F) {
	for _, m := range slices.Concat(frozenMessages(f, "v2", "all"), frozenMessages(f, "v3", "all")) {
		f.Add(m)
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		r, ada := frozenTable(t)
		r.say("all", r.asToday(data))
		r.pass(time.Second)
		_ = ada.Send(engine.Attempt{Who: ada.Live.Hero()}) // It may well be refused.
		r.pass(time.Second)
		stillSound(t, ada)
		stillSound(t, r.gm)
	})
}

// counter finds the protocol's own numbers in a message.
var counter = regexp.MustCompile(`"(?:from|to|since|touched|length|revision|done|id|entry|latest|at)":(\d+)`)

// miscounts gives a message with each such number wrong in turn.
func miscounts(data []byte) (all [][]byte) {
	for _, at := range counter.FindAllSubmatchIndex(data, -1) {
		for _, wrong := range []string{"-9", "536870912", "9223372036854775807"} {
			all = append(all, slices.Concat(data[:at[2]], []byte(wrong), data[at[3]:]))
		}
	}
	return all
}

func TestAWrongNumberInAMessageBreaksNeitherEnd(t *testing.T) {
	for _, to := range []string{"gm", "all"} {
		messages := frozenMessages(t, "v2", to)[:3]
		for i, data := range messages {
			for _, wrong := range miscounts(data) {
				r, ada := frozenTable(t)
				for _, earlier := range messages[:i] {
					r.say(to, r.asToday(earlier))
				}
				r.say(to, r.asToday(wrong))
				_ = ada.Send(engine.Attempt{Who: ada.Live.Hero()}) // It may well be refused.
				r.pass(time.Second)
				stillSound(t, ada)
				stillSound(t, r.gm)
			}
		}
	}
}

// FuzzPictureMessage gives a message to both ends of a table that has a secret picture, and one that is
// on its way.
func FuzzPictureMessage(f *testing.F) {
	r, _, secret, coming := pictureTable(f)
	file, _ := r.gm.device.files.Get(coming.Hash)
	for _, m := range []chunk.Message{
		{Hash: secret.Hash, Want: []int{0}},
		{Hash: coming.Hash, Want: []int{700, 1, 1}},
		{Hash: coming.Hash},
		{Hash: coming.Hash, FileSize: 3, Data: []byte("abc")},
		{Hash: coming.Hash, FileSize: picture.MaxStoredBytes, Index: 9, Data: file[:chunk.Size]},
		{Hash: coming.Hash, FileSize: picture.MaxStoredBytes + 1, Data: file[:chunk.Size]},
		{Hash: coming.Hash, FileSize: 1, Index: -1, Data: file[:chunk.Size]},
	} {
		f.Add(m.Encode())
	}
	f.Add(format.JSON(live.HostMessage{Showing: live.Showing{Picture: secret}}))
	f.Fuzz(func(t *testing.T, data []byte) {
		r, ada, secret, coming := pictureTable(t)
		r.say("gm", data)
		r.say("all", data)
		r.pass(lull)
		equal(t, "whether the player has the secret", ada.device.has(secret), false)
		r.haveIt(coming, ada)
		stillSound(t, ada)
		stillSound(t, r.gm)
	})
}

func pictureTable(t testing.TB) (r *room, ada *tab, secret, coming picture.Picture) {
	r, ada = frozenTable(t)
	secret = r.gm.draw(1, "")
	r.gm.do(engine.AddPicture{Picture: secret, Secret: true})
	return r, ada, secret, r.gm.illustrate(3)
}
