package backup_test

import (
	"bytes"
	"encoding/json"
	"reflect"
	"testing"

	"yesand/app/archive"
	"yesand/app/campaign"
	"yesand/app/exchange/backup"
)

// readWhole fails unless a backup opens with no loss, and is written again with all that it had.
func readWhole(t *testing.T, frozen []byte) archive.Archive {
	t.Helper()
	a := read(t, frozen)
	if a.Losses != nil {
		t.Fatalf("got the losses %q, want none", a.Losses)
	}
	var was, now map[string]any
	_, _ = json.Unmarshal(frozen, &was), json.Unmarshal(backup.Write(a, nil), &now) // The reader has checked it.
	delete(was, "version")
	for name := range was {
		if !reflect.DeepEqual(now[name], was[name]) {
			t.Errorf("%s, written again: got %.600v\nwant %.600v", name, now[name], was[name])
		}
	}
	return a
}

func TestAVersion3BackupOpensWhole(t *testing.T) {
	a := readWhole(t, file(t, "v3-every-kind.json"))
	ferry := a.Campaigns[0]
	state := ferry.Campaign.State
	got := []string{
		ferry.Name(), ferry.Entries[len(ferry.Entries)-1].Words(), ferry.Drafts["prose"], state.OwnGenre.Name,
		a.DeletedTables[0].Name, a.Adventures[0].Title, string(a.Settings.TextSize),
	}
	want := []string{
		"The Last Ferry", "The last word.", "Half a thought", "Café gossip",
		"Roads", "The Mere", "larger",
	}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestAVersion3ZipOpensWithItsPicture(t *testing.T) {
	zipped, err := backup.OpenFile(bytes.NewReader(file(t, "v3.zip")))
	if err != nil {
		t.Fatalf("got %v, want the zip to open", err)
	}
	text, err := zipped.Text(nil)
	if err != nil {
		t.Fatalf("got %v, want its JSON", err)
	}
	entries := readWhole(t, []byte(text)).Campaigns[0].Entries
	if got, want := entries[0].Words(), "We unroll the map."; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	if _, err := zipped.Picture(campaign.PicturesIn(entries)[0]); err != nil {
		t.Errorf("got %v, want the picture that the story names", err)
	}
}
