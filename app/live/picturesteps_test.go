package live_test

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"yesand/app/campaign"
	"yesand/app/engine"
	"yesand/app/journal"
	"yesand/app/live/chunk"
	"yesand/app/picture"
	"yesand/app/picture/picturetest"
	"yesand/rules"
)

// files is a device's store of pictures.
type files struct {
	picture.Memory
	// full refuses every file.
	full bool
	// damages changes the last byte of each file that is read.
	damages bool
	// arrived lists the files that were put, in order.
	arrived []picture.Hash
	// onGet is called while a file is being read.
	onGet func()
}

func (f *files) Put(hash picture.Hash, file []byte) error {
	if f.full {
		return picture.ErrFull
	}
	f.arrived = append(f.arrived, hash)
	return f.Memory.Put(hash, file)
}

func (f *files) Get(hash picture.Hash) ([]byte, error) {
	if f.onGet != nil {
		f.onGet()
	}
	file, err := f.Memory.Get(hash)
	if f.damages && err == nil {
		file[len(file)-1]++
	}
	return file, err
}

// draw puts a new picture of some chunks in the device's store.
func (t *tab) draw(chunks int, description string) picture.Picture {
	r := t.device.room
	r.ids++
	p, file := picturetest.Draw(r.ids, description)
	padding := make([]byte, chunks*chunk.Size-len(file)-r.luck.IntN(2))
	_, _ = rand.NewChaCha8([32]byte{}).Read(padding) // It never fails.
	file = append(file, padding...)
	p.Hash = picture.HashOf(file)
	must(r.t, t.device.files.Memory.Put(p.Hash, file))
	return p
}

// illustrate adds a new picture to the journal.
func (t *tab) illustrate(chunks int) picture.Picture {
	t.device.room.t.Helper()
	p := t.draw(chunks, "A map")
	t.do(engine.AddPicture{Picture: p})
	return p
}

// addPlace adds a place with a picture, and gives its id.
func (t *tab) addPlace(name string, secret bool, p picture.Picture) rules.ID {
	t.device.room.t.Helper()
	t.do(engine.SaveItem{Item: journal.WorldItem{Kind: journal.PlaceItem, Name: name, Secret: secret}})
	world := t.State().World
	id := world[slices.IndexFunc(world, func(item journal.WorldItem) bool { return item.Name == name })].ID
	t.do(engine.SetPicture{ID: id, Picture: p})
	return id
}

func (t *tab) lastEntry() journal.EntryID { return t.entries()[t.Journal().Len()-1].ID }

func (d *device) has(p picture.Picture) bool {
	has, _ := d.files.Has(p.Hash)
	return has
}

// haveIt fails unless each device has a picture's file.
func (r *room) haveIt(p picture.Picture, tabs ...*tab) {
	r.t.Helper()
	for _, t := range tabs {
		equal(r.t, fmt.Sprintf("whether %s has the picture %q", t.device.name, p.Description), t.device.has(p), true)
	}
}

// lacking lists the pictures that a tab's story names, and that its device has no file for.
func (t *tab) lacking() []picture.Hash {
	named := slices.Concat(campaign.PicturesIn(*t.State()), campaign.PicturesIn(t.entries()))
	return slices.DeleteFunc(named, func(hash picture.Hash) bool { return t.device.has(picture.Picture{Hash: hash}) })
}

// sentChunk is a chunk that was published, and its topic.
type sentChunk struct {
	to string
	chunk.Message
}

// chunksSent lists every chunk that is published from now on.
func (r *room) chunksSent() *[]sentChunk {
	var sent []sentChunk
	r.overhear(func(to string, data []byte) {
		if m, err := chunk.Decode(data); err == nil && len(m.Data) > 0 {
			sent = append(sent, sentChunk{to, m})
		}
	})
	return &sent
}

// askFor asks the GM for a picture in a seat's name, as a rebuilt app could.
func (r *room) askFor(p picture.Picture, seat rules.ID) {
	r.sayAs(seat, chunk.Message{Hash: p.Hash, Want: []int{0, 1, 2}}.Encode())
	r.pass(lull / 10)
}
