package live_test

import (
	"encoding/hex"
	"encoding/json"
	"os"
	"path"
	"strings"
	"testing"

	"yesand/app/format"
	"yesand/app/live"
	"yesand/app/live/whisper"
	"yesand/app/wire"
	"yesand/app/wire/door"
)

func TestVersion3sHellosAreStillPlayed(t *testing.T) {
	r, ada := frozenTable(t)
	seat := ada.seat().Seat
	ada.crash()
	r.knock(live.Guest{}).crash()
	for _, data := range frozenMessages(t, "v3", "gm") {
		msg, err := live.ReadSeatMessage(data)
		must(t, err)
		equal(t, "the message, read and written", string(format.JSON(msg)), string(data))
		r.say("gm", r.asToday(data))
	}
	equal(t, "entries", r.gm.count("I step through."), 1)
	equal(t, "the GM’s thread", r.gm.thread(seat), []string{"unread: I pocket it."})
}

func TestVersion3sNewsIsStillShown(t *testing.T) {
	r, ada := frozenTable(t)
	r.gm.crash()
	for _, data := range frozenMessages(t, "v3", "all") {
		msg, err := live.ReadHostMessage(data)
		must(t, err)
		equal(t, "the message, read and written", string(format.JSON(msg)), string(data))
		if msg.JoinStatus == nil { // That was for Bram.
			r.say("all", r.asToday(data))
		}
	}
	equal(t, "entries", []int{ada.count("The gate opens."), ada.count("I step through.")}, []int{1, 1})
	equal(t, "the clock", ada.State().World[0].Name, "The alarm")
	equal(t, "whether the fight is on", ada.State().Fight.On(), true)
}

func TestAVersion3TableMeetsAgainWithNoNewScan(t *testing.T) {
	r := newRoom(t, 1)
	ada := r.openFrozen("v3", "Ada")
	was := ada.seat()
	equal(t, "waiting moves", len(was.Moves), 2)
	r.gm = r.openFrozen("v3", "GM")
	r.pass(lull)
	equal(t, "the address", r.address(), was.Address)
	equal(t, "the hero", ada.Live.Hero(), was.Hero)
	equal(t, "seats", len(r.gm.Live.Seats()), 2)

	ada.write("On we go.")
	r.gm.write("So you do.")
	r.pass(lull)
	r.agree(ada)
	for _, words := range []string{
		"The gate opens.", "I step through.", "While you were away.", "Still waiting.", "Is it guarded?",
		"On we go.", "So you do.",
	} {
		equal(t, "entries of "+words, r.gm.count(words), 1)
	}
	equal(t, "the GM’s thread", r.gm.thread(was.Seat), []string{
		"delivered: The key is false.", "unread: I pocket it.", "delivered: Are you there?", "unread: I am back.",
	})
	equal(t, "Ada’s thread", ada.thread(whisper.GM), []string{
		"read: The key is false.", "delivered: I pocket it.", "delivered: I am back.", "unread: Are you there?",
	})
	equal(t, "the GM’s draft", r.gm.Live.Whispers().Draft(was.Seat).Text, "Half a hint")
	equal(t, "entries set aside", ada.setAside(), nil)
	equal(t, "what the two are told", worded(append(r.gm.device.told, ada.device.told...)), nil)
	stillSound(t, r.gm)
	stillSound(t, ada)
}

func TestVersion3sSessionsLoseNoFieldWhenWrittenAgain(t *testing.T) {
	r, stored := newRoom(t, 1), frozenStorage(t, "v3")
	var was struct{ Table, Place json.RawMessage }
	for name, campaign := range map[string]string{"GM": "id-000000000001", "Ada": "seat1-id-000000000001"} {
		body := stored[name]["yesand:live:"+campaign][len("ya3:00000000:"):]
		must(t, json.Unmarshal([]byte(body), &was))
	}
	equal(t, "the table", string(format.JSON(r.openFrozen("v3", "GM").Live.HostSession())), string(was.Table))
	equal(t, "the place", string(format.JSON(r.openFrozen("v3", "Ada").seat())), string(was.Place))
}

// v3-pieces.txt is what the relay carried when the two frozen devices met again: a topic and a piece on each line.
func TestVersion3sEnvelopesOpenWithTheFrozenKeys(t *testing.T) {
	r := newRoom(t, 1)
	gm, ada := r.openFrozen("v3", "GM"), r.openFrozen("v3", "Ada")
	table := gm.Live.HostSession()
	topic, sealer := wire.NewSealer(table.Code, wire.ForTable, live.MaxHostMessage)
	host := door.NewHost(gm.Live.Secret(), table.Keys, live.MaxHostMessage)
	seat := door.NewSeat(ada.Live.Secret(), table.Code, live.MaxHostMessage)

	text, err := os.ReadFile("testdata/v3-pieces.txt")
	must(t, err)
	heard := map[string]string{}
	for line := range strings.Lines(string(text)) {
		on, digits, _ := strings.Cut(strings.TrimSpace(line), " ")
		equal(t, "the topic", path.Dir(on), topic)
		piece, err := hex.DecodeString(digits)
		must(t, err)
		envelope, err := sealer.Open(piece)
		must(t, err)
		if to := path.Base(on); to == door.ToGM {
			letter, _ := host.Open(envelope)
			heard[to] += string(letter.Message)
		} else {
			heard[to] += string(seat.Open(envelope).Message)
		}
	}
	for to, want := range map[string]string{
		door.ToGM: "Still waiting.", seat.Mailbox(): "While you were away.", door.ToAll: "Still waiting.",
	} {
		equal(t, "whether “"+want+"” went to "+to, strings.Contains(heard[to], want), true)
	}
}
