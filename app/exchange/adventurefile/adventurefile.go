// Package adventurefile writes and reads the file in which an adventure is handed on. docs/formats.md
// describes it. The adventures that come with the app are such files too.
package adventurefile

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"strings"

	"yesand/app/adventure"
	"yesand/app/exchange/backup"
	"yesand/rules"
)

// Format is what the file calls itself.
const Format = "yesand-adventure"

// Version is the version that this code writes.
const Version = 1

// MaxMegabytes bounds the file's JSON.
const MaxMegabytes = 4

// maxValues bounds the values in the JSON, since a short text of empty items would fill the memory.
const maxValues = 100_000

// Why a file gives no adventure.
const (
	ErrEmpty    rules.Code = "adventurefile.empty"
	ErrCut      rules.Code = "adventurefile.cut"
	ErrForeign  rules.Code = "adventurefile.foreign"
	ErrBackup   rules.Code = "adventurefile.backup"
	ErrNewer    rules.Code = "adventurefile.newer"
	ErrTooLarge rules.Code = "adventurefile.tooLarge"
)

// header is what every version of the file has.
type header struct {
	Format  string `json:"format"`
	Version int    `json:"version"`
}

type envelope struct {
	header
	Adventure adventure.Adventure `json:"adventure"`
}

// Write gives an adventure's JSON, which names its pictures but does not hold them.
func Write(a adventure.Adventure) []byte {
	var out bytes.Buffer
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(envelope{header{Format, Version}, a}) // An adventure is plain data, which always encodes.
	return out.Bytes()
}

// Read is the one way in for an adventure's JSON. What it returns is valid.
func Read(text string) (adventure.Adventure, error) {
	if err := checkHeader(text); err != nil {
		return adventure.Adventure{}, err
	}
	if len(text) > MaxMegabytes<<20 || countValues(text) > maxValues {
		return adventure.Adventure{}, ErrTooLarge
	}
	var file envelope
	decoder := json.NewDecoder(strings.NewReader(text))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(&file); err != nil {
		return adventure.Adventure{}, rules.Refuse("adventurefile.invalid", backup.Explain("adventure", err))
	}
	if _, err := decoder.Token(); !errors.Is(err, io.EOF) {
		return adventure.Adventure{}, rules.Refuse("adventurefile.trailing")
	}
	if file.Adventure.ID == "" {
		return adventure.Adventure{}, rules.Refuse("adventurefile.invalid", rules.Refuse("backup.noID"))
	}
	if err := file.Adventure.Validate(); err != nil {
		return adventure.Adventure{}, rules.Refuse("adventurefile.invalid", err)
	}
	return file.Adventure, nil
}

// checkHeader refuses what is not the whole JSON of an adventure that this version can read. It comes first,
// since a newer file may have fields that this version does not know.
func checkHeader(text string) error {
	var h header
	fault := json.NewDecoder(strings.NewReader(text)).Decode(&h)
	syntax, broken := errors.AsType[*json.SyntaxError](fault)
	trimmed := strings.TrimSpace(text)
	switch {
	case trimmed == "":
		return ErrEmpty
	case !strings.HasPrefix(trimmed, "{") && !strings.Contains(text, Format):
		return ErrForeign
	case errors.Is(fault, io.ErrUnexpectedEOF), broken && strings.TrimSpace(text[syntax.Offset-1:]) == "":
		return ErrCut
	case broken:
		return rules.Refuse("adventurefile.damagedLine", 1+strings.Count(text[:syntax.Offset-1], "\n"))
	case h.Format == backup.Format:
		return ErrBackup
	case h.Format != Format:
		return ErrForeign
	case h.Version > Version:
		return ErrNewer
	case h.Version < 1:
		return rules.Refuse("adventurefile.noVersion")
	}
	return nil
}

// countValues counts the commas between the values of sound JSON.
func countValues(text string) (commas int) {
	quoted := false
	for i := 0; i < len(text); i++ {
		switch {
		case text[i] == '\\':
			i++
		case text[i] == '"':
			quoted = !quoted
		case text[i] == ',' && !quoted:
			commas++
		}
	}
	return commas
}
