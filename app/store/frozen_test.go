package store_test

import (
	"encoding/json"
	"os"
	"reflect"
	"regexp"
	"strings"
	"testing"

	"yesand/app/archive"
	"yesand/app/engine"
	"yesand/app/exchange/backup"
)

// holds reports whether some JSON has all that another has. A later version may add fields.
func holds(got, want any) bool {
	switch want := want.(type) {
	case map[string]any:
		fields, _ := got.(map[string]any)
		for name, value := range want {
			if !holds(fields[name], value) {
				return false
			}
		}
		return true
	case []any:
		items, _ := got.([]any)
		for i := range want {
			if len(items) != len(want) || !holds(items[i], want[i]) {
				return false
			}
		}
		return true
	}
	return reflect.DeepEqual(got, want)
}

func TestVersion2OpensWholeAndUntouched(t *testing.T) {
	const name = "v2-every-kind.json"
	memory := frozenStorage(t, name)
	tab := open(t, memory)
	frozen, err := os.ReadFile("../exchange/backup/testdata/" + name)
	tab.must(err)
	want, err := backup.Read(string(frozen), nil)
	tab.must(err)
	same(t, tab.everything(), want)
	equal(t, memory, frozenStorage(t, name))

	var was, now struct{ Settings, Tables, Campaigns any }
	// Version 3 doubles a leading $ in the name of one of the player's modifiers, or of a fight.
	undoubled := regexp.MustCompile(`("id":"[^"]*","name":")(\$[^"]*","size")|("fight-began","what":")(\$)`)
	tab.must(json.Unmarshal(undoubled.ReplaceAll(frozen, []byte("${1}${3}$$${2}${4}")), &was))
	tab.must(json.Unmarshal(backup.Write(want, nil), &now))
	if !holds(now.Settings, was.Settings) || !holds(now.Tables, was.Tables) || !holds(now.Campaigns, was.Campaigns) {
		t.Error("got a backup that lacks something of the frozen one, want all of it written again")
	}
	tab.do(engine.Write{Text: "On we go."})
	equal(t, open(t, memory).everything().Entries(), want.Entries()+1)
}

const version3 = "v3-every-kind.json"

func TestVersion3OpensWholeAndUntouched(t *testing.T) {
	memory := frozenStorage(t, version3)
	tab := open(t, memory)
	frozen, err := os.ReadFile("../exchange/backup/testdata/" + version3)
	tab.must(err)
	want, err := backup.Read(string(frozen), nil)
	tab.must(err)
	want.Made = 0
	same(t, tab.everything(), want)
	equal(t, tab.Health(), archive.StorageHealth{})
	equal(t, memory, frozenStorage(t, version3))

	tab.do(engine.Write{Text: "On we go."})
	equal(t, open(t, memory).everything().Entries(), want.Entries()+1)
}

func TestVersion3KeepsWhatIsInNoBackup(t *testing.T) {
	tab := open(t, frozenStorage(t, version3))
	equal(t, tab.Link().Name, "stories.json")
	equal(t, tab.Reading().NoRolls, true)
	equal(t, tab.Reading().Bookmarks[tab.Game().Campaign.ID].Percent, 40)
	equal(t, tab.Mail()[0].Commands[0].Action, engine.Action(engine.Write{Text: "From another tab."}))

	tab.do(engine.Redo{})
	equal(t, tab.lastWords()["The Last Ferry"], "Taken back.")
	for range 5 { // Two lines, two deletions and a rewrite.
		tab.do(engine.Undo{})
	}
	equal(t, tab.lastWords()["The Last Ferry"], "A slip.")
}

func TestVersion3sPlainValuesLoseNoFieldWhenWrittenAgain(t *testing.T) {
	memory := frozenStorage(t, version3)
	tab := open(t, memory)
	link, cards := tab.Link(), tab.RecentCards()
	for _, key := range []string{"yesand:link", "yesand:dealt"} {
		memory.Remove(key)
	}
	tab.SetLink(link)
	tab.SetRecentCards(cards)
	for range 2 {
		tab.ChangeReading(func(r *archive.Reading) { r.NoRolls = !r.NoRolls })
		tab.ChangeSettings(func(s *archive.Settings) { s.Vibrate = !s.Vibrate })
	}

	body := func(value string) (tree any) {
		tab.must(json.Unmarshal([]byte(strings.SplitN(value, ":", 3)[2]), &tree))
		return tree
	}
	frozen := frozenStorage(t, version3)
	for _, key := range []string{"yesand:root", "yesand:link", "yesand:dealt", "yesand:reading"} {
		if !holds(body(memory[key]), body(frozen[key])) {
			t.Errorf("%s: got %s\nwant all of %s", key, memory[key], frozen[key])
		}
	}
}
