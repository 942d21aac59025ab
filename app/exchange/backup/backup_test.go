package backup_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"os"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"yesand/app/archive"
	"yesand/app/exchange/backup"
	"yesand/app/exchange/charset"
	"yesand/app/exchange/export"
	"yesand/app/journal"
	"yesand/app/text"
	"yesand/app/text/tell"
	"yesand/static/marathon"
)

func file(t testing.TB, name string) []byte {
	text, err := os.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return text
}

func open(data []byte) (archive.Archive, error) {
	text, err := backup.Text(data, nil)
	if err != nil {
		return archive.Archive{}, err
	}
	return backup.Read(text, nil)
}

func read(t testing.TB, data []byte) archive.Archive {
	t.Helper()
	a, err := open(data)
	if err != nil {
		t.Fatalf("got %v, want the backup to open", err)
	}
	return a
}

// Package format checks each campaign and entry; this checks what is around them.
func TestVersion1BackupsOpenWhole(t *testing.T) {
	type outer struct {
		Made, Current, Settings, Tables any
		Campaigns                       []struct {
			Deleted, Drafts any
			Campaign        struct{ State struct{ Name string } }
			Entries         []struct{ ID, At, Prose any }
		}
	}
	for _, name := range []string{"v1.json", "v1-every-kind.json"} {
		a := read(t, file(t, name))
		var got, want outer
		_, _ = json.Unmarshal(backup.Write(a, nil), &got), json.Unmarshal(file(t, name), &want)
		if !reflect.DeepEqual(got, want) || len(want.Campaigns) == 0 || a.Losses != nil {
			t.Errorf("%s: got %.600v with losses %q\nwant %.600v", name, got, a.Losses, want)
		}
		if again := read(t, backup.Write(a, nil)); !reflect.DeepEqual(again, a) {
			t.Errorf("%s: written again, got %.600v\nwant %.600v", name, again, a)
		}
	}
}

// These are the options that v2-every-kind.json, which package store checks, leaves off.
func TestVersion2KeepsItsOptions(t *testing.T) {
	a := read(t, file(t, "v2-options.json"))
	s := a.Campaigns[0].Campaign.State
	lineup := s.Encounters[0].Lineup
	saved := lineup.Recruits[0].Character == s.Characters[0].ID
	got := [...]bool{a.Settings.OwnDice, a.Settings.KeepAwake, s.DoOvers.Unlimited, lineup.Singly, saved}
	if got != [...]bool{true, true, true, true, true} {
		t.Errorf("got %v for own dice, awake, unlimited, singly and a saved recruit; want all on", got)
	}
}

func encoded(t *testing.T, e encoding.Encoding, text string) []byte {
	data, err := e.NewEncoder().Bytes([]byte(text))
	if err != nil || bytes.Equal(data, []byte(text)) {
		t.Fatalf("got %v, want a sample with accents that the encoding can hold", err)
	}
	return data
}

func TestAFileAsPeopleSaveItReadsLikeACleanOne(t *testing.T) {
	clean := string(backup.Write(marathon.Play(80, 1), nil))
	var tree any
	_ = json.Unmarshal([]byte(clean), &tree)
	sorted, _ := json.MarshalIndent(tree, "", "\t")
	for name, data := range map[string][]byte{
		"BOM and CRLF": []byte("\ufeff" + strings.ReplaceAll(clean, "\n", "\r\n")),
		"padded":       []byte("\n  " + clean + "\n\x1a"),
		"keys sorted":  sorted,
		"fenced":       []byte("```json\n" + clean + "```\n"),
		"UTF-16LE":     encoded(t, unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), clean),
		"UTF-16BE":     encoded(t, unicode.UTF16(unicode.BigEndian, unicode.UseBOM), clean),
	} {
		if got, err := open(data); err != nil || string(backup.Write(got, nil)) != clean {
			t.Errorf("%s: got %d entries and %v, want the clean file's 80", name, got.Entries(), err)
		}
	}
}

func TestABackupThatIsNotUnicodeIsRefused(t *testing.T) {
	clean := string(backup.Write(marathon.Play(80, 1), nil))
	for _, e := range []encoding.Encoding{charmap.Windows1252, unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)} {
		if _, err := open(encoded(t, e, clean)); !errors.Is(err, charset.ErrNotUnicode) {
			t.Errorf("%v: got %v, want %v", e, err, charset.ErrNotUnicode)
		}
	}
}

func TestEveryCutIsNamed(t *testing.T) {
	clean := bytes.TrimSpace(backup.Write(marathon.Play(12, 1), nil))
	for i := 1; i < len(clean); i++ {
		if _, err := open(clean[:i]); !errors.Is(err, backup.ErrCut) {
			t.Fatalf("cut at %d: got %v, want %v", i, err, backup.ErrCut)
		}
	}
}

func swapper(t *testing.T, clean string) func(old, changed string) string {
	return func(old, changed string) string {
		if !strings.Contains(clean, old) {
			t.Fatalf("got no %s in the sample, want one to spoil", old)
		}
		return strings.Replace(clean, old, changed, 1)
	}
}

func TestABadFileGetsItsCauseNamed(t *testing.T) {
	clean := string(backup.Write(plainlyNumbered(marathon.Play(40, 1)), nil))
	swap := swapper(t, clean)
	for _, c := range [][2]string{
		{" \n", "empty"},
		{"# My story", "not a Yes, And backup"},
		{`{"name":"Loot"}`, "not a Yes, And backup"},
		{strings.Repeat(" ", 50<<20+1), "50 MB"},
		{clean + clean, "after the end"},
		{swap(`"version":3`, `"sky":{},"version":4`), "newer version"},
		{swap(`"version":3,`, ``), "which version"},
		{swap(`"version":3`, `"version":"3"`), `"version" cannot be this string`},
		{swap(`{"id":2,`, `{"id":1,`), "same id, 1"},
		{swap(`"campaigns":[`, `"campaigns":[],"campaigns":[`), `the field "campaigns" twice`},
		{swap(`{"id":2,`, `{"id":2 `), "damaged on line 6"},
		{swap(`"health":`, `"health":9`), "Health must be"},
		{swap(`[30,50,`, `[31,50,`), "add up to 101"},
		{`{"format":"yesand-backup","version":1,"campaigns":[]}`, "no story"},
		{regexp.MustCompile(`"campaign":\{"id":"[^"]*",`).ReplaceAllString(clean, `"campaign":{`),
			"The story “The Long Road (40 entries)” is left out. The story has no id."},
	} {
		if _, err := open([]byte(c[0])); err == nil || !strings.Contains(text.Error(err), c[1]) {
			t.Errorf("got %v, want %q", err, c[1])
		}
	}
}

func TestABadCampaignOrTableCostsOnlyItselfAndIsNamed(t *testing.T) {
	rich := string(file(t, "v1-every-kind.json"))
	whole, swap := read(t, []byte(rich)), swapper(t, rich)
	twice := whole
	twice.Campaigns = slices.Concat(whole.Campaigns, whole.Campaigns[:1])
	for _, c := range []struct {
		text, loss        string
		campaigns, tables int
	}{
		{strings.ReplaceAll(rich, `"side":"enemies"`, `"side":"party"`), "standing on each side", -1, 0},
		{
			regexp.MustCompile(`"characters":\[\{"id":"[^"]*",`).ReplaceAllString(rich, `"characters":[{`),
			"The story “The Salt Road” is left out. Number 1 of “characters” has no id.", -1, 0,
		},
		{swap(`{"campaign":{`, `{"mood":[1],"campaign":{`), `It has an unknown field, "mood"`, -1, 0},
		{swap(`"state":{`, `"state":{"mood":1,`), `It has an unknown field, "mood"`, -1, 0},
		{swap(`"campaigns":[`, `"campaigns":[[7],`), "The story number 1 is left out. It is not laid out", 0, 0},
		{string(backup.Write(twice, nil)), "An earlier one in the file has the same id.", 0, 0},
		{
			regexp.MustCompile(`"tables":\[\{"id":"[^"]*",`).ReplaceAllString(rich, `"tables":[{`),
			"The table “Omens” is left out. It has no id.", 0, -1,
		},
		{swap(`"from":1,`, `"from":"one",`), `The table “Omens” is left out. It has an illegal value`, 0, -1},
		{swap(`"tables":[`, `"tables":[null,`), "The table number 1 is left out.", 0, 0},
		{swap(`"settings":{`, `"settings":{"loud":true,`), "The settings are left out.", 0, 0},
	} {
		a := read(t, []byte(c.text))
		got := [...]int{len(a.Campaigns) - len(whole.Campaigns), len(a.Tables) - len(whole.Tables)}
		if got != [...]int{c.campaigns, c.tables} || len(a.Losses) != 1 || !strings.Contains(a.Losses[0], c.loss) {
			t.Errorf("got %d more campaigns and %d more tables, with the losses %q; want %d, %d and %q",
				got[0], got[1], a.Losses, c.campaigns, c.tables, c.loss)
		}
	}
}

func TestABackupNeedsNoCampaign(t *testing.T) {
	tables := read(t, file(t, "v1-every-kind.json")).Tables
	for _, want := range []archive.Archive{{Tables: tables}, {DeletedTables: tables}, {Settings: &archive.Settings{}}} {
		if got := read(t, backup.Write(want, nil)); !reflect.DeepEqual(got, want) {
			t.Errorf("got %+v, want %+v", got, want)
		}
	}
}

func TestABadEntryCostsOnlyItselfAndIsNamed(t *testing.T) {
	swap := swapper(t, string(backup.Write(plainlyNumbered(marathon.Play(40, 1)), nil)))
	for _, c := range [][3]string{
		{`{"id":2,`, `{"id":"two",`, `entry 2 is kept as raw text. It has an illegal value: "id"`},
		{`{"id":2,`, `{"id":2,"mood":1,`, `entry 2 is kept as raw text. It has an unknown field, "mood"`},
		{`{"id":2,`, `{`, "In “The Long Road (40 entries)”, entry 2 is kept as raw text. It has no id."},
		{`"face":`, `"face":100`, "A d100 must be from 1 to 100"},
		{`"raw":"`, `"raw":"maybe-`, "not an outcome"},
		{`"prose":"`, `"prose":"` + strings.Repeat("a", 50_000), "at most 50,000"},
	} {
		a := read(t, []byte(swap(c[0], c[1])))
		if len(a.Losses) != 1 || !strings.Contains(a.Losses[0], c[2]) {
			t.Errorf("got the losses %q, want one with %q", a.Losses, c[2])
		}
		var raws []string
		for _, e := range read(t, backup.Write(a, nil)).Campaigns[0].Entries {
			if kept, is := e.Body.(journal.Unreadable); is {
				raws = append(raws, kept.Raw)
			}
		}
		if a.Entries() != 40 || len(raws) != 1 || !strings.Contains(raws[0], c[1]) {
			t.Errorf("got %d entries, with %.200q raw; want 40, with the one that has %.40s", a.Entries(), raws, c[1])
		}
	}
}

// Whatever is accepted must be safe to show, to export and to back up again.
func FuzzRead(f *testing.F) {
	f.Add(file(f, "v1.json"))
	f.Add(file(f, "v3-every-kind.json"))
	f.Add(backup.Write(marathon.Play(15, 2), nil))
	f.Fuzz(func(t *testing.T, data []byte) {
		a, err := open(data)
		if err != nil {
			return
		}
		for _, data := range a.Campaigns {
			for _, e := range data.Entries {
				_ = tell.Text(e)
			}
			export.Markdown(data.Snapshot, true, nil)
			export.Lonelog(data.Snapshot, nil)
		}
		if again := read(t, backup.Write(a, nil)); again.Entries() != a.Entries() || again.Losses != nil {
			t.Errorf("got %d entries and %q, want %d and no losses", again.Entries(), again.Losses, a.Entries())
		}
	})
}

// plainlyNumbered gives the entries their numbers for ids, so that a test can spell them.
func plainlyNumbered(a archive.Archive) archive.Archive {
	for i, e := range a.Campaigns[0].Entries {
		a.Campaigns[0].Entries[i].ID = e.ID.Number()
	}
	return a
}
