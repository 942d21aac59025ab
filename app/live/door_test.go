package live_test

import (
	"bytes"
	"crypto/ed25519"
	"encoding/base64"
	"encoding/hex"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"yesand/app/campaign"
	"yesand/app/deflate"
	"yesand/app/engine"
	"yesand/app/format"
	"yesand/app/live"
	"yesand/app/live/whisper"
	"yesand/app/picture"
	"yesand/app/wire"
	"yesand/app/wire/door"
)

// playMarked has some words cross the table in each way that they can, and lists them.
func (r *room) playMarked(player *tab, mark string) []string {
	r.gm.write(mark + " from the GM")
	player.write(mark + " from a player")
	p := r.gm.illustrate(2)
	r.pass(lull / 4)
	r.haveIt(p, player)
	r.agree(player)
	file, _ := r.gm.device.files.Get(p.Hash)
	return []string{mark + " from the GM", mark + " from a player", string(p.Hash), string(file[:200])}
}

func TestTheCodeReadsNothingBeforeLetInOrAfterRemove(t *testing.T) {
	r := newTable(t)
	x := r.intrude()
	knocker := heroGuest("Ada")
	knocker.Sheet.Notes = "A knock’s notes"
	ada := r.knock(knocker)
	r.letIn()
	before := r.playMarked(ada, "Before")
	guest := heroGuest("Mallory")
	x.send(live.SeatMessage{Seat: x.id(), Guest: &guest})
	x.send(live.SeatMessage{Seat: x.id(), Guest: &guest, State: ada.seat().State, HasEntries: true})
	before = append(before, r.playMarked(ada, "At the door")...)
	x.canRead(false, append(before, "Ada", knocker.Sheet.Notes, knocker.Sheet.Concept)...)

	r.gm.write("Hidden since")
	r.pass(moment)
	r.gm.do(engine.DeleteEntry{Entry: r.gm.lastEntry()})
	x.sit()
	x.canRead(true, r.playMarked(ada, "Seated")[:3]...)
	x.canRead(false, "Hidden since", knocker.Sheet.Notes)

	dials := r.relay.dials
	r.gm.Live.ChangeHostSession(func(table *live.HostSession) { table.Remove(x.id(), "Mallory") })
	r.gm.write("In the same instant")
	r.pass(moment)
	equal(t, "entries that reach a seat at once", ada.count("In the same instant"), 1)
	after := r.playMarked(ada, "After")
	x.send(live.SeatMessage{Seat: x.id()})
	x.askFor(picture.Hash(after[2]))
	r.gm = r.reload(r.gm)
	after = append(after, r.playMarked(ada, "After a reload")...)
	x.canRead(false, append(after, "In the same instant")...)
	equal(t, "dials, which are the GM’s one", r.relay.dials, dials+1)
}

func TestASeatCannotReadWhatIsForAnother(t *testing.T) {
	r := newTable(t)
	x := r.intrude()
	x.sit()
	ada := r.join("Ada")
	p := r.gm.draw(1, "")
	must(t, r.gm.Live.Whispers().Send(ada.seat().Seat, whisper.Content{Text: "To Ada alone", Picture: p}))
	must(t, ada.Live.Whispers().Send(whisper.GM, whisper.Content{Text: "To the GM alone"}))
	must(t, r.gm.Live.Whispers().Send(x.id(), whisper.Content{Text: "To Mallory"}))
	ada.do(ada.editOf(ada.Live.Hero(), func(p *campaign.Profile) { p.Notes = "Ada’s notes" }))
	x.askFor(p.Hash)
	r.pass(lull / 2)
	r.agree(ada)
	r.haveIt(p, ada)
	equal(t, "whispers that Ada has", len(ada.Live.Whispers().With(whisper.GM).Lines), 2)
	file, _ := ada.device.files.Get(p.Hash)
	x.canRead(true, "To Mallory")
	x.canRead(false, "To Ada alone", "To the GM alone", "Ada’s notes", string(file[:200]))
}

func TestASeatCannotActForAnother(t *testing.T) {
	r := newTable(t)
	x := r.intrude()
	ada := r.join("Ada")
	adasKey := wire.PublicKey(x.lastOn("gm")[seatHeaderSize-len(wire.PublicKey{}):])
	equal(t, "the id of the key that was recorded", door.SeatID(adasKey), ada.seat().Seat)
	x.sit()
	before := games(r.gm)
	asAda := seatMessage(ada, engine.Hurt{Who: ada.Live.Hero(), Damage: 1})
	x.sendWith(x.identity.Public, asAda)
	x.sendWith(adasKey, asAda)
	x.send(live.SeatMessage{Seat: ada.seat().Seat, Bye: true})
	asItself := bytes.Replace(asAda, []byte(ada.seat().Seat), []byte(x.id()), 1)
	x.sendWith(x.identity.Public, asItself)
	equal(t, "what is stored", games(r.gm), before)
	seats := r.gm.Live.Seats()
	equal(t, "whether Ada is here", seats[0].Here, true)
	equal(t, "Ada’s commands", seats[0].Done, 0)
	says(t, "the intruder’s own command", seats[1].Refused[0].Why.Open(), live.ErrNotYours)
}

func TestASeatCannotPassForTheGM(t *testing.T) {
	r := newTable(t)
	x := r.intrude()
	x.sit()
	ada := r.join("Ada")
	closing := format.JSON(live.HostMessage{State: ada.seat().State, Seats: ada.Live.Seats(), Bye: true, Closed: true})
	recorded := x.lastOn("all")[1 : 1+ed25519.SignatureSize]
	x.broadcast(closing, x.identity.Sign)
	x.broadcast(closing, func(content []byte, _ string) []byte { return slices.Concat(recorded, content) })
	says(t, "the trouble after forged news", ada.Live.Problem(), nil)
	gm := r.gm.Live.Secret().Derive("yesand GM " + r.gm.Live.HostSession().Keys.Table).Identity()
	x.broadcast(closing, gm.Sign)
	says(t, "the trouble after the same news with the GM’s signature", ada.Live.Problem(), live.ErrClosed)

	salt := r.gm.Live.HostSession().Keys.Salt
	r.gm.crash()
	bram := r.knock(heroGuest("Bram"))
	mailbox := hex.EncodeToString(x.lastOn("gm")[:nameSize])
	content := slices.Concat(x.term(), []byte("\x00\x00\x00\x00\x00\x00\x00\x01"), []byte(salt))
	introduce := func(key wire.PublicKey, signer wire.Identity) {
		signed := signer.Sign(content, x.context(mailbox, []byte("i")))
		x.publish(door.Packet{Topic: mailbox, Data: slices.Concat([]byte("i"), key[:], signed)})
	}
	introduce(x.identity.Public, x.identity)
	introduce(x.gm, x.identity)
	equal(t, "the id of a guest who has met only an impostor", bram.seat().Seat, "")
	introduce(x.gm, gm)
	equal(t, "whether the guest answers the GM’s own key", bram.seat().Seat != "", true)
}

func TestARecordedCommandIsNeverObeyedAgain(t *testing.T) {
	for name, meanwhile := range map[string]func(r *room){
		"at once":        func(*room) {},
		"after a reload": func(r *room) { r.gm = r.reload(r.gm) },
		"after a crash":  func(r *room) { r.gm.crash(); r.gm = r.gm.device.open() },
		"in another tab": func(r *room) { r.gm = r.gm.device.open() },
		"after reopening": func(r *room) {
			r.gm.Live.ChangeHostSession(func(table *live.HostSession) { table.Closed = true })
			r.start()
		},
	} {
		t.Run(name, func(t *testing.T) {
			r := newTable(t)
			x := r.intrude()
			ada := r.join("Ada")
			ada.write("Once.")
			r.pass(moment)
			ada.crash()
			r.gm.do(engine.DeleteEntry{Entry: r.gm.lastEntry()})
			recorded := slices.Clone(x.recorded)
			meanwhile(r)
			r.pass(lull)
			r.gm.front()
			r.pass(moment)
			before := games(r.gm)
			x.publish(recorded...)
			equal(t, "what is stored", games(r.gm), before)
			equal(t, "whether the seat is taken to be here", r.gm.Live.Seats()[0].Here, false)
		})
	}
}

// A device that is put back as it was has forgotten the command, so only the door can refuse it.
func TestARecordedCommandIsNotObeyedAfterTheGMsDeviceIsRestored(t *testing.T) {
	r := newTable(t)
	x := r.intrude()
	ada := r.join("Ada")
	earlier := maps.Clone(r.gm.device.stored)
	ada.write("Once.")
	r.pass(moment)
	ada.crash()
	r.gm.crash()
	r.gm.device.stored = earlier
	recorded := slices.Clone(x.recorded)
	r.gm = r.gm.device.open()
	r.pass(lull)
	x.publish(recorded...)
	equal(t, "entries", r.gm.count("Once."), 0)
}

func TestRecordedNewsIsNotTakenAgain(t *testing.T) {
	r := newTable(t)
	x := r.intrude()
	ada := r.join("Ada")
	r.gm = r.reload(r.gm) // It says goodbye, in a state that is still the table's.
	for _, packet := range slices.Clone(x.recorded) {
		x.publish(packet)
		equal(t, "the standing", ada.Live.Status(), live.Seated)
	}
}

func TestNothingFollowsADeviceFromTableToTable(t *testing.T) {
	r := newTable(t)
	ada := r.device("Ada").open()
	var headers [][]byte
	for range 2 {
		x := r.intrude()
		must(t, ada.Live.RequestSeat(r.address(), heroGuest("Ada")))
		r.pass(moment)
		headers = append(headers, x.lastOn("gm")[:seatHeaderSize])
		r.letIn()
		r.agree(ada)
		r.gm = r.device("Another GM").open()
		r.start()
	}
	for part := range slices.Chunk(headers[0], nameSize) {
		isCount := part[0] == 0 && part[1] == 0 && part[2] == 0 && part[3] == 0
		equal(
			t,
			fmt.Sprintf("whether %x is in both headers", part),
			!isCount && bytes.Contains(headers[1], part),
			false,
		)
	}
}

func TestNoPrivateKeyLeavesItsDevice(t *testing.T) {
	r := newTable(t)
	x := r.intrude()
	x.sit()
	ada := r.join("Ada")
	r.gm.write("Played from the GM")
	r.pass(moment)
	gmKey := r.gm.Live.Secret().Derive("yesand GM " + r.gm.Live.HostSession().Keys.Table)
	adasKey := ada.Live.Secret().Derive("yesand-seat-" + string(x.gm[:]))
	equal(t, "the id of Ada’s key", door.SeatID(adasKey.Identity().Public), ada.seat().Seat)
	secrets := append(x.groupKeys(), r.gm.Live.Secret(), ada.Live.Secret(), gmKey, adasKey)

	for _, from := range []*tab{r.gm, ada} {
		receiver := r.device("Receiver").open()
		receiver.fetch(from.offer().Address)
		r.pass(lull)
		sent, err := deflate.Unpack(receiver.Inbox.Waiting(), 1<<24, nil)
		must(t, err)
		for name, file := range map[string]string{
			"backup":        string(from.Backups.Everything(nil).Data),
			"raw data file": string(from.Backups.Raw().Data),
			"transfer":      string(sent),
		} {
			name = from.device.name + "’s " + name
			equal(t, "whether the story is in "+name, strings.Contains(file, "Played from the GM"), true)
			for _, s := range secrets {
				for _, form := range []string{base64.RawURLEncoding.EncodeToString(s[:]), hex.EncodeToString(s[:])} {
					equal(t, "whether a key is in "+name, strings.Contains(file, form), false)
				}
			}
		}
	}
}

func TestAGMWhoseKeyIsLostGetsANewCode(t *testing.T) {
	r := newTable(t)
	ada := r.join("Ada")
	old := r.address().Code
	r.gm.close()
	maps.DeleteFunc(r.gm.device.stored, func(key, _ string) bool { return !strings.HasPrefix(key, "yesand:") })
	r.gm = r.gm.device.open()
	r.pass(moment)
	equal(t, "whether the code is kept", r.address().Code == old, false)
	must(t, ada.Live.RequestSeat(r.address(), heroGuest("Ada")))
	r.pass(moment)
	r.letIn()
	r.agree(ada)
}

func TestAKeyThatFoundNoRoomIsStoredLater(t *testing.T) {
	r := newRoom(t, 1)
	r.gm.device.refuses = func(key string) bool { return !strings.HasPrefix(key, "yesand:") }
	r.start()
	ada := r.join("Ada")
	r.gm.device.refuses = nil
	r.gm.write("There is room.")
	r.gm = r.reload(r.gm)
	r.pass(lull)
	r.agree(ada)
}
