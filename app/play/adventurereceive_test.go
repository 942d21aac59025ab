package play_test

import (
	"bytes"
	"maps"
	"os"
	"strings"
	"testing"

	"yesand/app/adventure"
	"yesand/app/campaign"
	"yesand/app/play"
	"yesand/app/text"
)

func (t *tab) frozenAdventure(extension string) string {
	file, err := os.ReadFile("../exchange/adventurefile/testdata/v1" + extension)
	t.must(err)
	return string(file)
}

func (t *tab) readAdventure(name, file string) *play.ReceivedAdventure {
	received, err := t.ReadAdventure(name, strings.NewReader(file), nil)
	t.must(err)
	return received
}

func (t *tab) acceptAdventure(received *play.ReceivedAdventure, replace bool) adventure.Adventure {
	kept, _, err := received.Accept(replace, nil)
	t.must(err)
	return kept
}

func (t *tab) ownTitles() (titles []string) {
	for _, a := range t.Adventures.List() {
		titles = append(titles, a.Title)
	}
	return titles
}

func TestAnAdventureIsHandedOnWithItsPictures(t *testing.T) {
	sender, friend := newProfile(t).open(), newProfile(t).open()
	equal(t, sender.readAdventure("mill.json", sender.frozenAdventure(".json")).Lacking, 1)
	sent := sender.acceptAdventure(sender.readAdventure("mill.zip", sender.frozenAdventure(".zip")), false)
	var out bytes.Buffer
	file, err := sender.WriteAdventure(sent, &out, nil)
	sender.must(err)

	received := friend.readAdventure(file.Name, out.String())
	hash := campaign.PicturesIn(sent)[0]
	has, _ := friend.Pictures().Has(hash)
	equal(t, []int{received.Lacking, len(friend.ownTitles())}, []int{0, 0})
	equal(t, has, false)

	kept := friend.acceptAdventure(received, false)
	has, _ = friend.Pictures().Has(hash)
	equal(t, has, true)
	kept.ID = sent.ID
	equal(t, kept, sent)
}

func TestAnAdventureReceivedAgainIsKeptOnce(t *testing.T) {
	tab := newProfile(t).open()
	first := tab.frozenAdventure(".json")
	second, third := strings.Replace(first, "bite", "hiss", 1), strings.Replace(first, "bite", "sing", 1)
	for _, step := range []struct {
		name, file string
		replace    bool
		standing   play.Standing
		titles     []string
	}{
		{"a.json", first, false, play.NotHere, []string{"The Silent Mill"}},
		{"link.txt", "https://example.org/adventure#" + tab.frozenAdventure(".link"), true, play.AlreadyHere,
			[]string{"The Silent Mill"}},
		{"b.json", second, true, play.OtherVersionHere, []string{"The Silent Mill"}},
		{"c.json", third, false, play.OtherVersionHere, []string{"The Silent Mill", "The Silent Mill (shared)"}},
		{"c.json", third, false, play.AlreadyHere, []string{"The Silent Mill", "The Silent Mill (shared)"}},
	} {
		received := tab.readAdventure(step.name, step.file)
		equal(t, received.Standing(), step.standing)
		kept, _ := tab.Adventures.Get(tab.acceptAdventure(received, step.replace).ID)
		equal(t, kept.Parts, received.Parts)
		equal(t, tab.ownTitles(), step.titles)
	}
}

func TestMarkdownOpensAsAnAdventure(t *testing.T) {
	tab := newProfile(t).open()
	const file = "# Salt\n## The quay\n> Gulls.\n\nThe net is cut."
	kept := tab.acceptAdventure(tab.readAdventure("salt.md", file), false)
	equal(t, []string{kept.Title, kept.Parts[0].ReadAloud[0].Text}, []string{"Salt", "Gulls."})
	equal(t, tab.readAdventure("salt.md", file).Standing(), play.AlreadyHere)
}

func TestAFileInTheWrongPlaceIsRecognisedAndChangesNothing(t *testing.T) {
	p := newProfile(t)
	tab := p.open()
	tab.write("Mine.")
	before := maps.Clone(p.stored)
	says := func(err error, want string) {
		t.Helper()
		if got := text.Error(err); !strings.Contains(got, want) {
			t.Errorf("got %q, want %q in it", got, want)
		}
	}
	for _, extension := range []string{".json", ".zip"} {
		name, file := "mill"+extension, tab.frozenAdventure(extension)
		_, err := tab.Backups.Read([]byte(file), nil)
		says(err, "This is an adventure, not a backup.")
		_, err = tab.Campaigns.ReadJournal(name, strings.NewReader(file), nil)
		says(err, "This is an adventure, not a journal.")
		_, err = tab.ReadAdventure(name, strings.NewReader(file[:len(file)/2]), nil)
		says(err, "“"+name+"” was not opened.")
	}
	_, err := tab.Backups.Read([]byte("https://example.org/adventure#"+tab.frozenAdventure(".link")), nil)
	says(err, "This is an adventure’s link")
	_, err = tab.ReadAdventure("all.json", strings.NewReader(`{"format":"yesand-backup","version":3}`), nil)
	says(err, "This is a backup, not an adventure.")
	equal(t, p.stored, before)
}
