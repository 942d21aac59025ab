package live_test

import (
	"bytes"
	"encoding/hex"
	"encoding/json"
	"os"
	"strings"
	"testing"

	"yesand/app/engine"
	"yesand/app/format"
	"yesand/app/live"
	"yesand/app/play"
	"yesand/app/redact"
	"yesand/app/store"
	"yesand/app/wire"
	"yesand/rules/fight"
)

// The files in testdata are messages as versions 2 and 3 sent them, and what a GM and a player had stored
// at their tables. They never change.

const frozenCode wire.Code = "0123456789ABCDEF"

// frozenTable is the table that the messages were sent at, just before they were.
func frozenTable(t testing.TB) (*room, *tab) {
	r := newTable(t)
	r.gm.Live.ChangeHostSession(func(table *live.HostSession) { table.ID = "FROZEN" })
	sheet, _ := live.JoinRequest{Guest: heroGuest("Unplayed")}.Hero()
	r.gm.do(engine.AddCharacter{Sheet: sheet})
	r.pass(moment)
	return r, r.join("Ada")
}

// asToday gives a frozen message with the ids that a table's devices have from their keys.
func (r *room) asToday(data []byte) []byte {
	players := r.latestTabs()[1:]
	for i, ids := range frozenSeats[:len(players)] {
		for _, frozen := range ids {
			data = bytes.ReplaceAll(data, []byte(frozen), []byte(players[i].seat().Seat))
		}
	}
	return data
}

// frozenSeats are Ada's ids and Bram's, in versions 2 and 3.
var frozenSeats = [][]string{
	{"id-000000000005", "key-drrh7ch3rvsxgawmy6nstuxz6hnv2utg"},
	{"id-000000000009", "key-jcj3gmcbzxjsplpywgfefte4xm4z4krg"},
}

// frozenMessages gives those of a version that went to "gm", or to "all" the seats or one, in order.
func frozenMessages(t testing.TB, version, to string) [][]byte {
	text, err := os.ReadFile("testdata/" + version + "-" + to + ".jsonl")
	must(t, err)
	return bytes.Split(bytes.TrimSpace(text), []byte("\n"))
}

// frozenStorage gives what the devices at a version's table had stored, by their names.
func frozenStorage(t testing.TB, version string) (stored map[string]store.Memory) {
	text, err := os.ReadFile("testdata/" + version + "-devices.json")
	must(t, err)
	must(t, json.Unmarshal(text, &stored))
	return stored
}

// openFrozen opens one of those devices in the room.
func (r *room) openFrozen(version, name string) *tab {
	r.ids = max(r.ids, 1000) // Past those in the file.
	d := r.device(name)
	d.stored = frozenStorage(r.t, version)[name]
	return d.open()
}

func TestAVersion2DeviceIsFoundAndNamedAsOlder(t *testing.T) {
	text, err := os.ReadFile("testdata/v2-pieces.txt")
	must(t, err)
	lines := strings.Fields(string(text))
	topic, sealer := wire.NewSealer(frozenCode, wire.ForTable, live.MaxHostMessage)
	transferTopic, _ := wire.NewSealer(frozenCode, wire.ForTransfer, live.MaxHostMessage)
	equal(t, "the topics", []string{topic, transferTopic}, lines[:2])
	for i, want := range []string{"{}", strings.Repeat("Yes, and ", 2000)} {
		piece, err := hex.DecodeString(lines[2+i])
		must(t, err)
		_, err = sealer.Open(piece)
		says(t, "a piece of version 2", err, wire.ErrOlder)
		content := sealer.Decrypt(piece)
		content[0] = wire.Version
		got, err := sealer.Open(sealer.Encrypt(content))
		must(t, err)
		equal(t, "the message", string(got), want)
	}
}

func TestVersion2sHellosAreStillPlayed(t *testing.T) {
	r, ada := frozenTable(t)
	ada.crash()
	r.knock(live.Guest{}).crash()
	for _, data := range frozenMessages(t, "v2", "gm") {
		msg, err := live.ReadSeatMessage(data)
		must(t, err)
		equal(t, "the message, read and written", string(format.JSON(msg)), string(data))
		r.say("gm", r.asToday(data))
	}
	equal(t, "entries", []int{r.gm.count("The gate opens."), r.gm.count("Is it guarded?")}, []int{1, 1})
	equal(t, "the guest at the door", r.gm.Live.Host.JoinRequests()[0].Name, "Bram")
}

func TestVersion2sNewsIsStillShown(t *testing.T) {
	r, ada := frozenTable(t)
	r.gm.crash()
	for _, data := range frozenMessages(t, "v2", "all") {
		msg, err := live.ReadHostMessage(data)
		must(t, err)
		equal(t, "the message, read and written", string(format.JSON(msg)), string(data))
		r.say("all", r.asToday(data))
	}
	s := ada.State()
	equal(t, "entries", []int{ada.count("The gate opens."), ada.count("Is it guarded?")}, []int{1, 1})
	equal(t, "the clock", s.World[0].Name, "The alarm")
	equal(t, "the enemy’s wounds", redact.Wounds(s.Fight.Standing(fight.Enemies)[0].Health), redact.Wounded)
}

func frozenDevices(t *testing.T) (r *room, ada *tab) {
	r = newRoom(t, 1)
	ada = r.openFrozen("v2", "Ada")
	r.pass(lull)
	equal(t, "dials by a seat of version 2", r.relay.dials, 0)
	r.gm = r.openFrozen("v2", "GM")
	r.pass(lull)
	return r, ada
}

func TestAVersion2SeatIsReclaimedThroughLetIn(t *testing.T) {
	for name, guest := range map[string]func(*tab) live.Guest{
		"with its hero":     func(ada *tab) live.Guest { return live.HeroGuest(ada.Live.Heroes()[0]) },
		"asking for a hero": func(*tab) live.Guest { return live.Guest{Name: "Ada"} },
	} {
		t.Run(name, func(t *testing.T) {
			r, ada := frozenDevices(t)
			reclaim(t, r, ada, guest(ada))
		})
	}
}

func reclaim(t *testing.T, r *room, ada *tab, guest live.Guest) {
	old := ada.seat()
	equal(t, "what the GM is told", worded(r.gm.device.told), worded([]error{play.ErrCodeReplaced}))
	equal(t, "the standing", ada.Live.Status(), live.Away)
	says(t, "the trouble", ada.Live.Problem(), live.ErrKeyless)
	says(t, "a knock with the old code", ada.Live.RequestSeat(old.Address, guest), live.ErrKeyless)
	equal(t, "waiting moves", len(old.Moves), 4)
	ada.write("After the update.")

	r.overhear(func(to string, data []byte) {
		namesOldID := bytes.Contains(data, []byte(`"seat":"`+old.Seat))
		equal(t, "whether a message to "+to+" is from the old id", namesOldID, false)
	})
	must(t, ada.Live.RequestSeat(r.address(), guest))
	r.pass(lull)
	equal(t, "the standing before Let in", ada.Live.Status(), live.Waiting)
	equal(t, "entries before Let in", r.gm.count("Still waiting."), 0)
	equal(t, "the seat that is claimed", r.gm.Live.Host.JoinRequests()[0].Former.ID, old.Seat)
	r.letIn()
	r.pass(lull)
	r.agree(ada)
	equal(t, "seats", len(r.gm.Live.Seats()), 1)
	equal(t, "the hero", ada.Live.Hero(), old.Hero)
	for _, words := range []string{
		"The gate opens.", "I step through.", "Heard, but not answered.", "Still waiting.", "Is it guarded?",
		"After the update.",
	} {
		equal(t, "entries of "+words, r.gm.count(words), 1)
	}
	equal(t, "rolls struck out", len(ada.Live.Struck()), 1)
	says(t, "the reason that version 2 stored", ada.Live.Struck()[0].Why.Open(), live.ErrMisfit)
	equal(t, "entries set aside", ada.setAside(), nil)
}
