package live_test

import (
	"bytes"
	"encoding/hex"
	"os"
	"strings"
	"testing"

	"yesand/app/campaign"
	"yesand/app/format"
	"yesand/app/live"
	"yesand/rules/fight"
)

// The files in testdata are messages as version 2 sent them. They never change: a
// protocol that cannot read them needs a new live.Version.

const frozenCode live.Code = "0123456789ABCDEF"

// frozenTable is the table that the messages were sent at, just before they were.
func frozenTable(t testing.TB) (*room, *tab) {
	r := newTable(t)
	r.gm.Live.Change(func(table *live.Table) { table.Code, table.ID = frozenCode, "FROZEN" })
	sheet, _ := live.Knock{Guest: heroGuest("Unplayed")}.Hero()
	r.gm.do(campaign.AddCharacter{Sheet: sheet})
	r.pass(moment)
	return r, r.join("Ada")
}

// frozenMessages gives those that went to a topic, in order.
func frozenMessages(t testing.TB, to string) [][]byte {
	text, err := os.ReadFile("testdata/v2-" + to + ".jsonl")
	must(t, err)
	return bytes.Split(bytes.TrimSpace(text), []byte("\n"))
}

func TestVersion2sTopicAndSealStillOpen(t *testing.T) {
	text, err := os.ReadFile("testdata/v2-pieces.txt")
	must(t, err)
	lines := strings.Fields(string(text))
	topic, sealer := live.TableSealer(frozenCode)
	transferTopic, _ := live.TransferSealer(frozenCode)
	equal(t, "the topics", []string{topic, transferTopic}, lines[:2])
	for i, want := range []string{"{}", strings.Repeat("Yes, and ", 2000)} {
		piece, err := hex.DecodeString(lines[2+i])
		must(t, err)
		got, err := sealer.Open(piece)
		must(t, err)
		equal(t, "the message", string(got), want)
	}
}

func TestVersion2sHellosAreStillPlayed(t *testing.T) {
	r, ada := frozenTable(t)
	ada.crash()
	for _, message := range frozenMessages(t, "gm") {
		hello, err := live.ReadHello(message)
		must(t, err)
		equal(t, "the message, read and written", string(format.JSON(hello)), string(message))
		r.say("gm", message)
	}
	equal(t, "entries", []int{r.gm.count("The gate opens."), r.gm.count("Is it guarded?")}, []int{1, 1})
	equal(t, "the guest at the door", r.gm.Live.Host.Knocks()[0].Name, "Bram")
}

func TestVersion2sNewsIsStillShown(t *testing.T) {
	r, ada := frozenTable(t)
	r.gm.crash()
	for _, message := range frozenMessages(t, "all") {
		news, err := live.ReadNews(message)
		must(t, err)
		equal(t, "the message, read and written", string(format.JSON(news)), string(message))
		r.say("all", message)
	}
	s := ada.State()
	equal(t, "entries", []int{ada.count("The gate opens."), ada.count("Is it guarded?")}, []int{1, 1})
	equal(t, "the clock", s.Threads[0].Name, "The alarm")
	equal(t, "the enemy’s wounds", campaign.Wounds(s.Fight.Standing(fight.Enemies)[0].Health), campaign.Wounded)
}
