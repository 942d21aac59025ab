package live_test

import (
	"errors"
	"testing"

	"yesand/app/engine"
	"yesand/app/picture"
	"yesand/app/picture/picturetest"
	"yesand/app/play"
	"yesand/app/wire"
)

// addPadded adds a picture that is made longer by some bytes, and gives its file.
func (t *tab) addPadded(seed, padding int) []byte {
	p, file := picturetest.Draw(seed, "A map")
	file = append(file, make([]byte, padding)...)
	p.Hash = picture.HashOf(file)
	must(t.device.room.t, t.Pictures().Put(p.Hash, file))
	t.do(engine.AddPicture{Picture: p, Secret: true})
	return file
}

func TestATransferBringsPicturesThroughAReload(t *testing.T) {
	r := newRoom(t, 1)
	file := r.gm.addPadded(1, 200_000)
	phone, sender := r.device("phone"), r.gm.offer()
	first := phone.open()
	first.fetch(sender.Address)
	r.pass(lull)
	equal(t, "the sender says it has arrived", sender.Arrived(), true)

	first.dead = true
	reloaded := phone.open()
	r.pass(moment)
	reloaded.restoreArrival()
	got, err := reloaded.Pictures().Get(picture.HashOf(file))
	must(t, err)
	equal(t, "the picture", got, file)
	sameStory(t, "the phone", reloaded.entries(), r.gm.entries())
}

func TestAStoryWithTooManyPicturesCanBeSentWithoutThem(t *testing.T) {
	r := newRoom(t, 1)
	for seed := range 5 {
		r.gm.addPadded(seed, 11<<20)
	}
	id := r.gm.Campaigns.Open().ID
	if _, err := r.gm.Backups.Offer(id, wire.RelaysAt("/mqtt"), nil); !errors.Is(err, play.ErrTooManyToSend) {
		t.Fatalf("got %v, want %v", err, play.ErrTooManyToSend)
	}
	sender, err := r.gm.Backups.OfferText(id, wire.RelaysAt("/mqtt"), nil)
	must(t, err)
	phone := r.device("phone").open()
	phone.fetch(sender.Address)
	r.pass(lull)
	restore, err := phone.Backups.ReadSent(phone.Inbox.Waiting(), nil)
	must(t, err)
	equal(t, "sentences about missing pictures", len(restore.Pictures().Losses), 1)
	must(t, restore.Apply(nil))
	sameStory(t, "the phone", phone.entries(), r.gm.entries())
}
