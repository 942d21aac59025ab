// Package delta writes and reads what one paired device sends another of a story, a table or an
// adventure: a line of JSON, and then a line for each entry. docs/formats.md describes it.
package delta

import (
	"bytes"
	"encoding/json"

	"yesand/app/archive"
	"yesand/app/campaign"
	"yesand/app/format"
	"yesand/rules"
)

// Why changes cannot be read.
const (
	ErrGarbled rules.Code = "delta.garbled"
	ErrNewer   rules.Code = "delta.newer"
)

type firstLine struct {
	Version int `json:"version"`
	archive.Changes
}

// Write gives the text of some changes.
func Write(c archive.Changes, progress campaign.Progress) []byte {
	var out bytes.Buffer
	format.WriteJSON(&out, firstLine{format.Version, c})
	if c.Story != nil {
		for _, e := range c.Story.Entries {
			out.WriteByte('\n')
			format.WriteJSON(&out, format.SaveEntry(e))
			progress.Pause()
		}
	}
	return out.Bytes()
}

// Read is the one way in for changes to the thing with an id. What it returns is valid, but for a story's
// patch, which can be checked only against a copy.
func Read(id rules.ID, text []byte, progress campaign.Progress) (archive.Changes, error) {
	head, entries, _ := bytes.Cut(text, []byte{'\n'})
	var first firstLine
	err := json.Unmarshal(head, &first)
	if first.Version > format.Version {
		return archive.Changes{}, ErrNewer
	}
	c := first.Changes
	if err != nil || first.Version != format.Version || id.Validate() != nil || !valid(c, id) {
		return archive.Changes{}, ErrGarbled
	}
	if c.Story == nil {
		return c, nil
	}
	for line := range bytes.Lines(entries) {
		c.Story.Entries = append(c.Story.Entries, format.ReadEntry(bytes.TrimSpace(line), first.Version))
		progress.Pause()
	}
	c.Story.Campaign.Local = campaign.Local{}
	if c.Story.Patch == nil && c.Archive().Campaigns[0].Validate() != nil {
		return archive.Changes{}, ErrGarbled
	}
	return c, nil
}

func valid(c archive.Changes, id rules.ID) bool {
	held := 0
	for _, isSet := range [...]bool{c.Story != nil, c.Table != nil, c.Adventure != nil, c.Tombstone != nil} {
		if isSet {
			held++
		}
	}
	switch {
	case held != 1 || !c.Overruling.Dropped.Valid():
		return false
	case c.Story != nil:
		whole := c.Story.Campaign
		return c.Story.Patch != nil || whole.ID == id && whole.Validate() == nil && !whole.IsSeatCopy()
	case c.Table != nil:
		return c.Table.Table.ID == id && c.Table.Table.Sound()
	case c.Adventure != nil:
		return c.Adventure.ID == id && c.Adventure.Sound()
	}
	return c.Tombstone.ID == id && c.Tombstone.Seen.Valid()
}
