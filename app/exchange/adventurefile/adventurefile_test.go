package adventurefile

import (
	"bytes"
	"encoding/json"
	"errors"
	"os"
	"strings"
	"testing"

	"yesand/app/campaign"
	"yesand/app/exchange/link"
	"yesand/app/text"
)

func fixture(t testing.TB, name string) []byte {
	t.Helper()
	data, err := os.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

// checkWhole fails unless a file gives all that the frozen JSON holds.
func checkWhole(t *testing.T, name string, file []byte) {
	t.Helper()
	a, _, err := Open(bytes.NewReader(file), nil)
	if err != nil {
		t.Fatalf("%s: got %q, want the adventure", name, text.Error(err))
	}
	var want bytes.Buffer
	if err := json.Compact(&want, fixture(t, "v1.json")); err != nil {
		t.Fatal(err)
	}
	if got := bytes.TrimSpace(Write(a)); !bytes.Equal(got, want.Bytes()) {
		t.Errorf("%s: got %s, want %s", name, got, &want)
	}
}

func TestTheFrozenFilesOpenWhole(t *testing.T) {
	checkWhole(t, "JSON", fixture(t, "v1.json"))
	checkWhole(t, "zip", fixture(t, "v1.zip"))

	a, file, _ := Open(bytes.NewReader(fixture(t, "v1.zip")), nil)
	if _, err := file.Picture(campaign.PicturesIn(a)[0]); err != nil {
		t.Errorf("got %v, want the zip's picture", err)
	}
	payload, err := link.Open(string(fixture(t, "v1.link")))
	if err != nil {
		t.Fatal(err)
	}
	content, err := payload.Adventure()
	if err != nil {
		t.Fatal(err)
	}
	checkWhole(t, "link", []byte(content))
}

func TestAFileAsPeopleSaveItReadsLikeACleanOne(t *testing.T) {
	clean := string(fixture(t, "v1.json"))
	for name, saved := range map[string]string{
		"byte order mark": "\ufeff" + clean,
		"Windows lines":   strings.ReplaceAll(clean, "\n", "\r\n"),
		"code fence":      "```json\n" + clean + "```\n",
	} {
		checkWhole(t, name, []byte(saved))
	}
}

func TestAFileCutAnywhereIsRefusedAsCut(t *testing.T) {
	for _, name := range []string{"v1.json", "v1.zip"} {
		whole := bytes.TrimSpace(fixture(t, name))
		for size := 4; size < len(whole); size++ {
			if _, _, err := Open(bytes.NewReader(whole[:size]), nil); !strings.Contains(text.Error(err), "cut short") {
				t.Fatalf("%d bytes of %s: got %q, want it called cut short", size, name, text.Error(err))
			}
		}
	}
}

func TestARefusalNamesItsCause(t *testing.T) {
	clean := string(fixture(t, "v1.json"))
	changed := func(from, to string) string { return strings.Replace(clean, from, to, 1) }
	for name, c := range map[string]struct{ file, want string }{
		"empty":         {" \n", "empty"},
		"other JSON":    {`{"rows": []}`, "not a Yes, And adventure"},
		"backup":        {`{"format": "yesand-backup", "version": 3}`, "This is a backup"},
		"newer":         {changed(`"version": 1`, `"version": 2, "music": []`), "newer version"},
		"no version":    {changed(`"version": 1,`, ""), "which version"},
		"damaged":       {changed(`"version": 1,`, `"version": 1;`), "line 3"},
		"comment":       {"// Mine\n" + clean, "line 1"},
		"unknown field": {changed(`"pitch"`, `"blurb"`), "blurb"},
		"wrong type":    {changed(`"count": 3`, `"count": "three"`), "count"},
		"an id twice":   {changed(`"id": "end"`, `"id": "yard"`), "yard"},
		"two in one":    {clean + clean, "after the end"},
		"long":          {clean + strings.Repeat(" ", MaxMegabytes<<20), "4 MB"},
		"many values":   {changed(`"parts": [`, `"parts": [`+strings.Repeat("{},", maxValues)), "100,000 values"},
	} {
		if _, _, err := Open(strings.NewReader(c.file), nil); !strings.Contains(text.Error(err), c.want) {
			t.Errorf("%s: got %q, want %q in it", name, text.Error(err), c.want)
		}
	}
}

// endless is a huge file that counts the bytes read from it.
type endless struct{ read int }

func (*endless) Size() int64 { return 1 << 30 }

func (e *endless) ReadAt(data []byte, _ int64) (int, error) {
	e.read += len(data)
	return copy(data, bytes.Repeat([]byte("{"), len(data))), nil
}

func TestAHugeFileIsRefusedUnread(t *testing.T) {
	var file endless
	if _, _, err := Open(&file, nil); !errors.Is(err, ErrTooLarge) || file.read > 4096 {
		t.Errorf("got %v after %d bytes, want %v after at most 4096", err, file.read, ErrTooLarge)
	}
}

func FuzzOpen(f *testing.F) {
	f.Add(fixture(f, "v1.json"))
	f.Add(fixture(f, "v1.zip"))
	f.Fuzz(func(t *testing.T, data []byte) {
		a, _, err := Open(bytes.NewReader(data), nil)
		if err != nil {
			return
		}
		written := Write(a)
		again, err := Read(string(written))
		if err != nil || !bytes.Equal(Write(again), written) {
			t.Errorf("written and read again: got %s and %v, want %s", Write(again), err, written)
		}
	})
}
