package pair_test

import (
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"yesand/app/pair"
	"yesand/app/pair/pairtest"
	"yesand/app/picture"
	"yesand/app/picture/picturetest"
	"yesand/app/play/playtest"
	"yesand/app/wire"
	"yesand/rules"
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatalf("got %v, want no error", err)
	}
}

func equal[T any](t testing.TB, what string, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Fatalf("%s:\ngot  %.600s\nwant %.600s", what, fmt.Sprintf("%+v", got), fmt.Sprintf("%+v", want))
	}
}

func refused(t testing.TB, got, want error) {
	t.Helper()
	if !errors.Is(got, want) {
		t.Fatalf("got %v, want %v", got, want)
	}
}

// notebook is the plainest record that merges: each writer's lines, which only grow.
type notebook map[string][]string

// addition is the lines of one writer from some place on.
type addition struct {
	From  int
	Lines []string
}

var errFull = errors.New("full")

// device is a pair.Library of notebooks, and a pair.Vault. It outlives its tabs.
type device struct {
	*pair.Session
	home      *home
	name      string
	tab       *pairtest.Tab
	notebooks map[rules.ID]notebook
	pictures  picture.Memory
	vault     map[string][]byte
	full      bool
}

// home is one person's devices, and their relay.
type home struct {
	*testing.T
	clock   playtest.Clock
	relay   *pairtest.Relay
	devices []*device
}

func newHome(t *testing.T, seed uint64) *home {
	h := &home{T: t}
	h.relay = pairtest.NewRelay(&h.clock, seed)
	return h
}

func (h *home) newDevice(name string) *device {
	d := &device{home: h, name: name, notebooks: map[rules.ID]notebook{}, vault: map[string][]byte{}}
	h.devices = append(h.devices, d)
	d.open()
	return d
}

// paired gives devices that are paired and level.
func (h *home) paired(count int) []*device {
	for _, name := range []string{"Laptop", "Phone", "Tablet", "Desktop", "Spare"}[:count] {
		if d := h.newDevice(name); d != h.devices[0] {
			h.pair(h.devices[0], d)
		}
	}
	h.settle()
	return h.devices
}

// meet has one device show a code, and another take it.
func (h *home) meet(offerer, accepter *device) (offer, accepted *pair.Pairing) {
	offer, err := offerer.Offer(offerer.name, pairtest.Relays)
	must(h, err)
	return offer, h.accept(accepter, offer.Address)
}

func (h *home) accept(d *device, address wire.Address) *pair.Pairing {
	accepted, err := d.Accept(d.name, address)
	must(h, err)
	h.clock.Pass(20 * time.Second)
	return accepted
}

func (h *home) pair(offerer, accepter *device) {
	h.Helper()
	offer, accepted := h.meet(offerer, accepter)
	equal(h, "who is paired", []string{offer.With(), accepted.With()}, []string{accepter.name, offerer.name})
}

func (h *home) settle() { h.clock.Pass(10 * time.Minute) }

// wantLevel fails unless some devices have the same, say so, and have nothing more to say.
func (h *home) wantLevel(devices ...*device) {
	h.Helper()
	for _, d := range devices {
		equal(h, d.name+"'s notebooks", d.notebooks, devices[0].notebooks)
		for _, hash := range d.Pictures() {
			_, err := d.pictures.Get(hash)
			must(h, err)
		}
		if !d.Level() || len(d.Peers()) != len(devices)-1 {
			h.Fatalf("%s has the peers %+v, want %d that are level", d.name, d.Peers(), len(devices)-1)
		}
	}
	h.wantSilence()
}

// forbid fails the test if the relay can ever read one of some words.
func (h *home) forbid(words ...string) {
	h.relay.Watch = func(topic string, piece []byte) {
		for _, word := range words {
			if strings.Contains(topic+string(piece), word) {
				h.Fatalf("the relay can read %q in %s, want it to read nothing", word, topic)
			}
		}
	}
}

func (h *home) wantSilence() {
	h.Helper()
	before := h.relay.Bytes
	h.clock.Pass(time.Hour)
	equal(h, "bytes in a quiet hour", h.relay.Bytes-before, 0)
}

func (d *device) openTab(serves func() bool) (*pairtest.Tab, *pair.Session) {
	tab := d.home.relay.NewTab()
	network := wire.Network{Dial: tab.Dial, Clock: tab, Changed: func() {}}
	return tab, pair.Open(pair.Device{Network: network, Library: d, Pictures: &d.pictures, Vault: d, Serves: serves})
}

func (d *device) open() { d.tab, d.Session = d.openTab(func() bool { return true }) }

func (d *device) shut() { d.tab.Kill() }

func (d *device) peer(other *device) pair.Peer {
	d.home.Helper()
	i := slices.IndexFunc(d.Peers(), func(p pair.Peer) bool { return p.Name == other.name })
	if i < 0 {
		d.home.Fatalf("%s has the peers %+v, want %s among them", d.name, d.Peers(), other.name)
	}
	return d.Peers()[i]
}

func (d *device) write(id rules.ID, line string) {
	if d.notebooks[id] == nil {
		d.notebooks[id] = notebook{}
	}
	d.notebooks[id][d.name] = append(d.notebooks[id][d.name], line)
	d.Wake()
}

const pictureMark = "picture:"

func (d *device) draw(id rules.ID, seed int) picture.Hash {
	drawn, file := picturetest.Draw(seed, "")
	must(d.home, d.pictures.Put(drawn.Hash, file))
	d.write(id, pictureMark+string(drawn.Hash))
	return drawn.Hash
}

// noise gives a text that deflates to about some kilobytes.
func noise(kilobytes int) string {
	var text strings.Builder
	for text.Len()*5/8 < kilobytes<<10 {
		text.WriteString(rand.Text())
	}
	return text.String()
}

func counts(s pair.Summary) (lines map[string]int) {
	_ = json.Unmarshal([]byte(s), &lines) // An empty summary has none.
	return lines
}

func (d *device) Summaries() map[rules.ID]pair.Summary {
	summaries := map[rules.ID]pair.Summary{}
	for id, book := range d.notebooks {
		lines := map[string]int{}
		for writer := range book {
			lines[writer] = len(book[writer])
		}
		text, _ := json.Marshal(lines)
		summaries[id] = pair.Summary(text)
	}
	return summaries
}

func (*device) Lacks(has, other pair.Summary) bool {
	for writer, lines := range counts(other) {
		if counts(has)[writer] < lines {
			return true
		}
	}
	return false
}

func (d *device) Changes(id rules.ID, theirs pair.Summary) ([]byte, error) {
	additions := map[string]addition{}
	for writer, lines := range d.notebooks[id] {
		if from := counts(theirs)[writer]; from < len(lines) {
			additions[writer] = addition{from, lines[from:]}
		}
	}
	return json.Marshal(additions)
}

func (d *device) Take(_, id rules.ID, changes []byte) error {
	var additions map[string]addition
	must(d.home, json.Unmarshal(changes, &additions))
	if d.full {
		return errFull
	}
	book := notebook{}
	maps.Copy(book, d.notebooks[id])
	for writer, added := range additions {
		if added.From > len(book[writer]) {
			return errors.New("a gap")
		}
		if added.From+len(added.Lines) > len(book[writer]) {
			book[writer] = slices.Concat(book[writer][:added.From], added.Lines)
		}
	}
	d.notebooks[id] = book
	return nil
}

func (d *device) Pictures() (hashes []picture.Hash) {
	for _, book := range d.notebooks {
		for _, line := range slices.Concat(slices.Collect(maps.Values(book))...) {
			if hash, found := strings.CutPrefix(line, pictureMark); found {
				hashes = append(hashes, picture.Hash(hash))
			}
		}
	}
	slices.Sort(hashes)
	return hashes
}

func (*device) PictureStored(picture.Hash) {}

func (d *device) Load(name string) []byte { return d.vault[name] }

func (d *device) Save(name string, value []byte) error {
	switch {
	case len(value) == 0:
		delete(d.vault, name)
	case d.full:
		return errFull
	default:
		d.vault[name] = value
	}
	return nil
}
