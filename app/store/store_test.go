package store_test

import (
	"encoding/json"
	"fmt"
	"hash/crc32"
	"os"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"pgregory.net/rapid"

	"yesand/app/campaign"
	"yesand/app/exchange/backup"
	"yesand/app/store"
	"yesand/static/marathon"
)

func TestARollReadsNoPageAndWritesOnlyTheHead(t *testing.T) {
	storage := &faulty{Memory: played(t, 2050)}
	open(t, storage).do(campaign.Ask{Row: 5})
	equal(t, storage.changes, 1)
	equal(t, slices.ContainsFunc(storage.read, func(key string) bool { return strings.Contains(key, ":page:") }), false)
}

func TestTwentyThousandEntriesFit(t *testing.T) {
	want, err := backup.Read(backup.Write(marathon.Play(20_000, 20_000), nil), nil)
	memory := store.Memory{}
	tab := open(t, memory)
	tab.must(err)
	tab.must(tab.Restore(want, store.KeepBoth, nil))
	equal(t, open(t, memory).everything().Campaigns, want.Campaigns)
	size, words, prose := 0, 0, 0
	for key, value := range memory {
		size += len(key) + len(value)
		equal(t, utf8.RuneCountInString(value), len(value))
	}
	for _, e := range want.Campaigns[0].Entries {
		if e.Prose != "" {
			prose, words = prose+1, words+len(strings.Fields(e.Prose))
		}
	}
	t.Logf("%d characters; %d entries of prose, %d words each", size, prose, words/prose)
	if size > 2_500_000 || want.Entries() != 20_000 || prose/100 != 66 || words/prose < 36 || words/prose > 44 {
		t.Fail()
	}
}

// Whatever is edited where, the pages hold what a plain list would, and a
// backup, a wipe and a restore give it all back.
func TestThePagesActAsOneListAndSurviveABackup(t *testing.T) {
	rapid.Check(t, func(rt *rapid.T) {
		start := marathon.Play(rapid.IntRange(1, 320).Draw(rt, "entries"), rapid.Uint64().Draw(rt, "seed"))
		memory := store.Memory{}
		tab := open(t, memory)
		tab.must(tab.Restore(start, store.KeepBoth, nil))
		lists := [][]campaign.Entry{start.Campaigns[0].Entries}
		for range rapid.IntRange(0, 12).Draw(rt, "edits") {
			list := slices.Clone(lists[len(lists)-1])
			i := rapid.IntRange(0, len(list)-1).Draw(rt, "place")
			text := "<" + strings.Repeat(
				rapid.StringN(1, 9, -1).Draw(rt, "text"),
				rapid.SampledFrom([]int{1, 5000}).Draw(rt, "length"),
			) + ">"
			switch kind := rapid.IntRange(0, 3).Draw(rt, "kind"); {
			case kind == 0 && len(lists) > 1:
				tab.undo()
				lists = lists[:len(lists)-1]
				continue
			case kind == 1 && len(list) > 1:
				tab.do(campaign.Erase{Entry: list[i].ID})
				list = slices.Delete(list, i, i+1)
			case kind == 2:
				tab.do(campaign.Rewrite{Entry: list[i].ID, Text: list[i].Words(), Note: text})
				list[i].Note = text
			default:
				tab.do(campaign.Write{Text: text, Before: list[i].ID})
				list = slices.Insert(
					list,
					i,
					campaign.Entry{ID: tab.Game().Campaign.LastEntry, At: 1e9, Prose: text, Inserted: true},
				)
			}
			lists = append(lists, list)
		}
		tab.SetDraft("prose", rapid.String().Draw(rt, "draft"))
		want := open(t, memory).everything()
		equal(t, want.Campaigns[0].Entries, lists[len(lists)-1])

		read, err := backup.Read(backup.Write(want, nil), nil)
		tab.must(err)
		wiped := store.Memory{}
		tab.must(open(t, wiped).Restore(read, store.KeepBoth, nil))
		equal(t, open(t, wiped).everything(), want)
	})
}

func frozenStorage(t testing.TB) (memory store.Memory) {
	text, err := os.ReadFile("testdata/v1.json")
	if err == nil {
		err = json.Unmarshal(text, &memory)
	}
	if err != nil {
		t.Fatal(err)
	}
	return memory
}

// The frozen storage holds what the frozen backup does.
func TestVersion1StorageOpens(t *testing.T) {
	tab := open(t, frozenStorage(t))
	text, err := os.ReadFile("../exchange/backup/testdata/v1.json")
	tab.must(err)
	want, err := backup.Read(text, nil)
	tab.must(err)
	want.Made = 0
	equal(t, tab.everything(), want)
}

// FuzzOpen puts any body, with a true checksum, in place of one stored value.
func FuzzOpen(f *testing.F) {
	names := frozenStorage(f).Keys()
	slices.Sort(names)
	for i, name := range names {
		f.Add(uint8(i), []byte(frozenStorage(f)[name][len("ya1:00000000:"):]))
	}
	f.Fuzz(func(t *testing.T, which uint8, body []byte) {
		memory := frozenStorage(t)
		memory[names[int(which)%len(names)]] = fmt.Sprintf("ya1:%08x:%s", crc32.ChecksumIEEE(body), body)
		tab := open(t, memory)
		a, _ := tab.Archive(true, nil)
		for _, w := range a.Campaigns {
			tab.must(w.Campaign.Validate())
			for _, e := range w.Entries {
				tab.must(e.Validate())
			}
		}
		_, _, _ = store.Salvage(tab.Raw(), newID, nil)
	})
}
