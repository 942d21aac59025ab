package backup_test

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"errors"
	"os"
	"reflect"
	"strings"
	"testing"
	"unicode/utf16"

	"golang.org/x/text/encoding/charmap"

	"yesand/app/campaign"
	"yesand/app/campaign/tell"
	"yesand/app/exchange/backup"
	"yesand/app/exchange/charset"
	"yesand/app/exchange/export"
	"yesand/static/marathon"
)

func file(t testing.TB, name string) []byte {
	text, err := os.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return text
}

func read(t testing.TB, data []byte) campaign.Archive {
	t.Helper()
	a, err := backup.Read(data, nil)
	if err != nil {
		t.Fatal(err)
	}
	return a
}

// Nothing in the frozen file may be dropped: written again, it is the same JSON.
func TestVersion1BackupOpensWhole(t *testing.T) {
	frozen := file(t, "v1.json")
	var got, want any
	if json.Unmarshal(backup.Write(read(t, frozen), nil), &got) != nil || json.Unmarshal(frozen, &want) != nil ||
		!reflect.DeepEqual(got, want) {
		t.Error("the frozen backup changed on its way through")
	}
}

func wide(text string, order binary.AppendByteOrder) (data []byte) {
	for _, unit := range utf16.Encode([]rune(text)) {
		data = order.AppendUint16(data, unit)
	}
	return data
}

func TestAFileAsPeopleSaveItReadsLikeACleanOne(t *testing.T) {
	want := marathon.Play(80, 1)
	clean := string(backup.Write(want, nil))
	var tree any
	_ = json.Unmarshal([]byte(clean), &tree)
	sorted, _ := json.MarshalIndent(tree, "", "\t")
	ansi, err := charmap.Windows1252.NewEncoder().Bytes([]byte(clean))
	if err != nil || bytes.Equal(ansi, []byte(clean)) {
		t.Fatal("the sample should have accents that Windows-1252 can hold:", err)
	}
	for name, data := range map[string][]byte{
		"BOM and CRLF": []byte("\ufeff" + strings.ReplaceAll(clean, "\n", "\r\n")), "padded": []byte("\n  " + clean + "\n\x1a"), "keys sorted": sorted, "fenced": []byte("```json\n" + clean + "```\n"),
		"UTF-16LE": wide("\ufeff"+clean, binary.LittleEndian), "UTF-16BE": wide("\ufeff"+clean, binary.BigEndian),
	} {
		if got, err := backup.Read(data, nil); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%s: %v", name, err)
		}
	}
	for name, data := range map[string][]byte{
		"UTF-16LE, no BOM": wide(clean, binary.LittleEndian),
		"UTF-16BE, no BOM": wide(clean, binary.BigEndian),
		"Windows-1252":     ansi,
	} {
		if _, err := backup.Read(data, nil); !errors.Is(err, charset.ErrNotUnicode) {
			t.Errorf("%s: got %v, want %v", name, err, charset.ErrNotUnicode)
		}
	}
}

func TestEveryCutIsNamed(t *testing.T) {
	clean := bytes.TrimSpace(backup.Write(marathon.Play(12, 1), nil))
	for i := 1; i < len(clean); i++ {
		if _, err := backup.Read(clean[:i], nil); !errors.Is(err, backup.ErrCut) {
			t.Fatalf("cut at %d: %v", i, err)
		}
	}
}

func TestABadFileGetsItsCauseNamed(t *testing.T) {
	a := marathon.Play(40, 1)
	clean := string(backup.Write(a, nil))
	swap := func(old, changed string) string {
		if !strings.Contains(clean, old) {
			t.Fatalf("the sample has no %s", old)
		}
		return strings.Replace(clean, old, changed, 1)
	}
	twice := a
	twice.Campaigns = append(twice.Campaigns, a.Campaigns...)
	for _, c := range [][2]string{
		{" \n", "empty"}, {"# My story", "not a Yes, And backup"}, {`{"name":"Loot"}`, "not a Yes, And backup"},
		{strings.Repeat(" ", 50<<20+1), "50 MB"}, {clean + clean, "after the end"},
		{swap(`"version":1`, `"sky":{},"version":2`), "newer version"}, {swap(`"version":1,`, ``), "which version"},
		{swap(`"version":1`, `"version":"1"`), `"version" cannot be this string`},
		{swap(`{"id":2,`, `{"id":1,`), "same id, 1"}, {string(backup.Write(twice, nil)), "campaigns have the same id"},
		{swap(`{"id":2,`, `{"id":2 `), "damaged on line 6"}, {swap(`{"id":2,`, `{"id":"two",`), `Entry 2 has an illegal value: "id"`},
		{swap(`{"id":2,`, `{"id":2,"mood":1,`), `unknown field, "mood"`}, {swap(`"face":`, `"face":100`), "A d100 must be from 1 to 100"},
		{swap(`"raw":"`, `"raw":"maybe-`), "not an outcome"}, {swap(`"health":`, `"health":9`), "Health must be"},
		{swap(`"prose":"`, `"prose":"`+strings.Repeat("a", 50_000)), "at most 50,000"}, {swap(`[30,50,`, `[31,50,`), "add up to 101"},
		{strings.ReplaceAll(string(file(t, "v1.json")), `"side":"enemies"`, `"side":"party"`), "standing on each side"},
		{`{"format":"yesand-backup","version":1,"campaigns":[]}`, "no campaign"},
	} {
		if _, err := backup.Read([]byte(c[0]), nil); err == nil || !strings.Contains(err.Error(), c[1]) {
			t.Errorf("want %q, got %v", c[1], err)
		}
	}
}

// Whatever is accepted must be safe to show, to export and to back up again.
func FuzzRead(f *testing.F) {
	f.Add(file(f, "v1.json"))
	f.Add(backup.Write(marathon.Play(15, 2), nil))
	f.Fuzz(func(t *testing.T, data []byte) {
		a, err := backup.Read(data, nil)
		if err != nil {
			return
		}
		for _, w := range a.Campaigns {
			for _, e := range w.Entries {
				_ = tell.Text(e)
			}
			export.Markdown(w, true, nil)
			export.Lonelog(w, nil)
		}
		if again := read(t, backup.Write(a, nil)); again.Entries() != a.Entries() {
			t.Error("entries were lost")
		}
	})
}
