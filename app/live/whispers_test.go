package live_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"yesand/app/format"
	"yesand/app/live"
	"yesand/app/live/whisper"
	"yesand/app/picture"
	"yesand/rules"
)

func (t *tab) whisper(to rules.ID, words string) {
	t.device.room.t.Helper()
	t.whisperContent(to, whisper.Content{Text: words})
}

func (t *tab) tryWhisper(to rules.ID, words string) error {
	return t.Live.Whispers().Send(to, whisper.Content{Text: words})
}

func (t *tab) whisperContent(to rules.ID, content whisper.Content) {
	t.device.room.t.Helper()
	must(t.device.room.t, t.Live.Whispers().Send(to, content))
	t.device.room.pass(moment)
}

// thread gives each whisper with a seat or the GM as its state and its words.
func (t *tab) thread(with rules.ID) (lines []string) {
	for _, line := range t.Live.Whispers().With(with).Lines {
		lines = append(lines, fmt.Sprint(line.State, ": ", line.Text))
	}
	return lines
}

func TestAWhisperWaitsForAnAbsentEndAndSurvivesReloads(t *testing.T) {
	r := newTable(t)
	ada, bram := r.join("Ada"), r.join("Bram")
	seat := ada.seat().Seat
	ada.close()
	r.gm.whisper(seat, "one")
	r.gm.whisper(seat, "two")
	r.gm = r.reload(r.gm)
	equal(t, "the GM’s thread", r.gm.thread(seat), []string{"waiting: one", "waiting: two"})

	ada = ada.device.open()
	r.pass(2 * whisper.Retry)
	r.gm.close()
	ada.whisper(whisper.GM, "three")
	ada = r.reload(ada)
	equal(t, "Ada’s thread", ada.thread(whisper.GM), []string{"unread: one", "unread: two", "waiting: three"})
	r.gm = r.gm.device.open()
	r.pass(lull)
	equal(t, "the GM’s thread", r.gm.thread(seat), []string{"delivered: one", "delivered: two", "unread: three"})
	equal(t, "Bram’s thread", bram.thread(whisper.GM), nil)
}

func TestAWhisperIsNoPartOfTheStory(t *testing.T) {
	r := newTable(t)
	ada := r.join("Ada")
	seat, backup := ada.seat().Seat, r.gm.Backups.Everything(nil).Data
	r.gm.write("A line")
	r.gm.whisper(seat, "Psst")
	ada.whisper(whisper.GM, "Psst back")
	for _, end := range []*tab{r.gm, ada} {
		end.Live.Whispers().SetDraft(end.Live.Whispers().Confidants()[0].With, whisper.Content{Text: "Psst again"})
		public, _ := end.Backups.PublicSnapshot(nil)
		out := string(end.Backups.Everything(nil).Data) + string(format.JSON(public))
		equal(t, "a whisper in what leaves "+end.device.name+"’s device", strings.Contains(out, "Psst"), false)
	}
	_, err := r.gm.Undo()
	must(t, err)
	r.gm.restore(backup)
	r.pass(lull)
	equal(t, "the GM’s thread", r.gm.thread(seat), []string{"delivered: Psst", "unread: Psst back"})
	ada.Live.Leave()
	equal(t, "Ada’s thread on leaving", ada.thread(whisper.GM), []string{"unread: Psst", "delivered: Psst back"})
	says(t, "whispering then", ada.tryWhisper(whisper.GM, "Hello?"), whisper.ErrNobody)
}

func TestWhispersStayWithTheSeatAndNotItsHero(t *testing.T) {
	r := newTable(t)
	ada, bram := r.join("Ada"), r.join("Bram")
	seat := ada.seat().Seat
	r.gm.whisper(seat, "one")
	ada.device.goOffline(lull)
	r.gm.whisper(seat, "two")
	must(t, r.gm.Live.LetIn(live.JoinRequest{Seat: bram.seat().Seat, Guest: live.Guest{Name: "Bram"}}, ada.Live.Hero()))
	r.pass(2 * lull)
	equal(t, "the thread of the hero’s new player", bram.thread(whisper.GM), nil)
	equal(t, "Ada’s thread", ada.thread(whisper.GM), []string{"unread: one", "unread: two"})

	ada.device.goOffline(lull)
	r.gm.whisper(seat, "three")
	ada.whisper(whisper.GM, "four")
	r.gm.Live.ChangeHostSession(func(h *live.HostSession) { h.Remove(seat, "Ada") })
	r.pass(2 * lull)
	equal(t, "a removed seat’s thread", ada.thread(whisper.GM), []string{"unread: one", "unread: two", "waiting: four"})
	equal(t, "the GM’s thread", r.gm.thread(seat), []string{"delivered: one", "delivered: two", "waiting: three"})
	equal(t, "its name", r.gm.Live.Whispers().With(seat).Name, "Ada")
	says(t, "whispering to it", r.gm.tryWhisper(seat, "five"), whisper.ErrNobody)
	says(t, "whispering from it", ada.tryWhisper(whisper.GM, "six"), whisper.ErrNobody)
}

func TestAThreadOutlastsANewCode(t *testing.T) {
	r := newTable(t)
	ada := r.join("Ada")
	seat := ada.seat().Seat
	r.gm.whisper(seat, "one")
	r.gm.Live.ChangeHostSession(func(h *live.HostSession) { h.NewCode(r.gm.Live.Secret()) })
	r.pass(moment)
	r.gm.whisper(seat, "two")
	ada.whisper(whisper.GM, "three")
	must(t, ada.Live.RequestSeat(r.address(), heroGuest("Ada")))
	r.pass(lull)
	equal(t, "Ada’s thread", ada.thread(whisper.GM), []string{"unread: one", "delivered: three", "unread: two"})
	equal(t, "the GM’s thread", r.gm.thread(seat), []string{"delivered: one", "delivered: two", "unread: three"})
}

func TestADisplayHasNoWhispers(t *testing.T) {
	r := newTable(t)
	display := r.knock(live.Guest{Name: "Display", Display: true})
	r.letIn()
	equal(t, "the GM’s confidants", r.gm.Live.Whispers().Confidants(), nil)
	equal(t, "the display’s", display.Live.Whispers().Confidants(), nil)
}

func TestAWhisperedPictureGoesToOneDeviceAndIsKept(t *testing.T) {
	r := newTable(t)
	ada, bram := r.join("Ada"), r.join("Bram")
	secret, other := r.gm.draw(20, "The traitor’s map"), r.gm.draw(2, "The crypt")
	r.gm.addPlace("Lair", true, secret)
	r.gm.addPlace("Crypt", true, other)
	sent, whispers, seat := r.chunksSent(), r.gm.Live.Whispers(), ada.seat().Seat
	whispers.AddToDraft(seat, whisper.Content{Picture: secret})
	r.gm.whisperContent(seat, whispers.Draft(seat))
	r.askFor(secret, bram.seat().Seat)
	ada.whisperContent(whisper.GM, whisper.Content{Picture: other}) // She knows only its hash.
	sketch := ada.draw(3, "A sketch")
	ada.whisperContent(whisper.GM, whisper.Content{Picture: sketch})
	r.pass(2 * lull)

	r.haveIt(secret, ada)
	r.haveIt(sketch, r.gm)
	equal(t, "the description that Ada got", ada.Live.Whispers().With(whisper.GM).Lines[0].Picture.Description, "")
	addressees := map[picture.Hash]string{secret.Hash: string(seat), sketch.Hash: "gm"}
	for _, c := range *sent {
		equal(t, "where a chunk went", c.to, addressees[c.Hash])
	}
	for range 2 {
		must(t, ada.SweepPictures(nil))
		must(t, r.gm.SweepPictures(nil))
		ada.close()
		r.gm.close()
		bram.close()
		r.pass(25 * time.Hour)
		ada, r.gm = ada.device.open(), r.gm.device.open()
	}
	r.haveIt(secret, ada)
	r.haveIt(sketch, ada, r.gm)
}

func TestAWhisperIsDeliveredOnlyOnceItIsSaved(t *testing.T) {
	r := newTable(t)
	ada := r.join("Ada")
	seat := ada.seat().Seat
	ada.device.refuses = everyKey
	says(t, "whispering with no room", ada.tryWhisper(whisper.GM, "no"), whisper.ErrNoRoom)
	r.gm.whisper(seat, "one")
	r.pass(lull)
	equal(t, "Ada’s thread", ada.thread(whisper.GM), []string{"unread: one"})
	equal(t, "the GM’s thread", r.gm.thread(seat), []string{"waiting: one"})
	ada.crash()
	ada.device.refuses = nil
	ada = ada.device.open()
	r.pass(lull)
	equal(t, "Ada’s thread after a crash", ada.thread(whisper.GM), []string{"unread: one"})
	equal(t, "the GM’s thread then", r.gm.thread(seat), []string{"delivered: one"})
}

func TestTheLimitsOfWhispers(t *testing.T) {
	r := newTable(t)
	ada := r.join("Ada")
	seat := ada.seat().Seat
	send := func(words string) error { return ada.tryWhisper(whisper.GM, words) }
	says(t, "a blank whisper", send(" \n"), whisper.ErrEmpty)
	says(t, "a long one", send(strings.Repeat("é", 2001)), rules.Refuse("long.whisper", 2000, 2001))
	for i := range whisper.MaxUnread + whisper.MaxWaiting {
		ada.whisper(whisper.GM, fmt.Sprint(i))
	}
	r.pass(lull)
	says(t, "one too many", send("more"), rules.Refuse(whisper.ErrBacklog, whisper.MaxWaiting))
	equal(t, "whispers that the GM has", len(r.gm.thread(seat)), whisper.MaxUnread)

	r.gm.Live.Whispers().MarkRead(seat)
	r.pass(lull)
	for range whisper.MaxKept - whisper.MaxUnread - whisper.MaxWaiting + 1 {
		r.gm.whisper(seat, "Enough")
	}
	r.pass(lull)
	equal(t, "whispers that the GM keeps", len(r.gm.thread(seat)), whisper.MaxKept)
	equal(t, "the oldest", r.gm.thread(seat)[0], "read: 1")
}

func TestADeletedStoryTakesItsWhispersWithIt(t *testing.T) {
	r := newTable(t)
	seat, id := r.join("Ada").seat().Seat, r.gm.Campaigns.Open().ID
	r.gm.whisper(seat, "Psst")
	r.gm.Live.Whispers().SetDraft(seat, whisper.Content{Text: "Psst again"})
	r.gm.Campaigns.Delete(id)
	must(t, r.gm.Campaigns.Purge(id))
	for key, value := range r.gm.device.stored {
		equal(t, "a whisper in "+key, strings.Contains(value, "Psst"), false)
	}
}

// whisperBook lists the markers that were whispered, in order, by the seat at one end and who sent them.
type whisperBook map[whisperWay][]string

type whisperWay struct {
	seat rules.ID
	toGM bool
}

// whisperStep has the GM or a player whisper a marker, which no other device may ever hold.
func (e *evening) whisperStep() {
	player := e.use(anyOf(e.luck, e.players...))
	way := whisperWay{seat: player.seat().Seat, toGM: e.luck.IntN(2) == 0}
	from, to := player, whisper.GM
	if !way.toGM {
		e.gm = e.use(e.gm.device)
		from, to = e.gm, way.seat
	}
	e.serial++
	marker := fmt.Sprint("Psst", e.serial, "-", way.seat)
	from.Live.Whispers().MarkRead(to)
	if from.Live.Whispers().Send(to, whisper.Content{Text: marker}) == nil {
		e.whispered[way] = append(e.whispered[way], marker)
	}
}

// inspectWhispers fails if a message takes a marker to anyone but the GM and the seat that it names.
func (e *evening) inspectWhispers(to string, data []byte) {
	_, marker, found := strings.Cut(string(data), "Psst")
	if marker, _, _ = strings.Cut(marker, `"`); found && to != "gm" && !strings.HasSuffix(marker, "-"+to) {
		e.t.Fatalf("got a whisper in a message to %s, want it to go to its seat alone: %s", to, data)
	}
}

// checkWhispers wants each to have arrived once and in order, and to be in no backup.
func (e *evening) checkWhispers() {
	heard := func(t *tab, from rules.ID) (markers []string) {
		for _, line := range t.Live.Whispers().With(from).Lines {
			equal(e.t, "whether "+line.Text+" still waits", line.State == whisper.Waiting, false)
			if !line.Mine() {
				markers = append(markers, line.Text)
			}
		}
		return markers
	}
	for _, d := range e.players {
		t := e.use(d)
		seat := t.seat().Seat
		equal(e.t, "whispers to "+d.name, heard(t, whisper.GM), e.whispered[whisperWay{seat: seat}])
		equal(e.t, "whispers from "+d.name, heard(e.gm, seat), e.whispered[whisperWay{seat: seat, toGM: true}])
	}
	for _, d := range append(slices.Clip(e.players), e.gm.device) {
		backup := string(e.use(d).Backups.Everything(nil).Data)
		equal(e.t, "a whisper in the backup of "+d.name, strings.Contains(backup, "Psst"), false)
	}
}
