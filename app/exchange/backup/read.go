package backup

import (
	"encoding/json"
	"errors"
	"io"
	"strings"

	"yesand/app/archive"
	"yesand/app/campaign"
	"yesand/app/exchange/charset"
	"yesand/app/format"
	"yesand/rules"
)

// Why a file cannot be restored.
const (
	ErrEmpty    rules.Code = "backup.empty"
	ErrCut      rules.Code = "backup.cut"
	ErrForeign  rules.Code = "backup.foreign"
	ErrNewer    rules.Code = "backup.newer"
	ErrTooLarge rules.Code = "backup.tooLarge"
	ErrHollow   rules.Code = "backup.hollow"
)

// OtherFormat is the error for JSON that names a format other than Format.
type OtherFormat string

func (f OtherFormat) Error() string { return "backup: the format " + string(f) }

// Unwrap gives the refusal.
func (OtherFormat) Unwrap() error { return ErrForeign }

// Text decodes a file, and takes off the code fence that text copied from a
// chat or a note has.
func Text(data []byte, progress campaign.Progress) (string, error) {
	if len(data) > MaxMegabytes<<20 {
		return "", ErrTooLarge
	}
	text, err := charset.DecodeLong(data, progress.Pause)
	if err != nil && charset.Cut(data) {
		return "", ErrCut
	} else if err != nil {
		return "", err
	}
	if rest, fenced := strings.CutPrefix(strings.TrimSpace(text), "```"); fenced {
		text = strings.TrimSuffix(strings.TrimPrefix(rest, "json"), "```")
	}
	return text, nil
}

// Read is the one way in for a backup. What it returns is valid. A campaign, a table,
// an adventure or an entry that is not costs only itself, and is named among the losses.
func Read(text string, progress campaign.Progress) (archive.Archive, error) {
	r := &reader{decoder: json.NewDecoder(strings.NewReader(text)), text: text, progress: progress.Part(0, 2)}
	r.decoder.DisallowUnknownFields()
	err := r.file()
	_, more := r.decoder.Token()
	whole := err == nil && !r.broken && errors.Is(more, io.EOF)
	if !whole || r.Format != Format || r.Version < 1 || r.Version > format.Version {
		return archive.Archive{}, diagnose(text, err)
	}
	// The version is not known until the whole file is read: a tool may have sorted it to the end.
	a := r.open(progress.Part(1, 2))
	switch {
	case len(a.IDs()) == 0 && a.Losses != nil:
		return archive.Archive{}, rules.Refuse("backup.allLost", strings.Join(a.Losses, " "))
	case a.Empty():
		return archive.Archive{}, ErrHollow
	}
	return a, nil
}

type header struct {
	Format  string
	Version int
}

// diagnose picks the most useful reason why a file could not be read. The format and the version come
// first, since a newer file may have fields that this version does not know.
func diagnose(text string, err error) error {
	var h header
	fault := json.NewDecoder(strings.NewReader(text)).Decode(&h)
	syntax, broken := errors.AsType[*json.SyntaxError](fault)
	text = strings.TrimRight(text, " \t\n")
	switch {
	case text == "":
		return ErrEmpty
	case !strings.HasPrefix(strings.TrimSpace(text), "{"):
		return ErrForeign
	case errors.Is(fault, io.ErrUnexpectedEOF), broken && int(syntax.Offset) > len(text):
		return ErrCut
	case broken:
		line := 1 + strings.Count(text[:syntax.Offset], "\n")
		return rules.Refuse("backup.damagedLine", line)
	case h.Format != Format:
		return OtherFormat(h.Format)
	case h.Version > format.Version:
		return ErrNewer
	case h.Version < 1 && fault == nil:
		return rules.Refuse("backup.noVersion")
	case err == nil:
		return rules.Refuse("backup.trailing")
	}
	return rules.Refuse("backup.unreadable", err)
}
