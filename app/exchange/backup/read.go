package backup

import (
	"cmp"
	"encoding/json"
	"errors"
	"io"
	"strings"

	"yesand/app/campaign"
	"yesand/app/exchange/charset"
	"yesand/rules"
)

// Why a file cannot be restored.
const (
	ErrEmpty    rules.Refusal = "This file is empty."
	ErrCut      rules.Refusal = "This backup is cut short: its end is missing. Try another copy."
	ErrForeign  rules.Refusal = "This is not a Yes, And backup. Exports in Markdown or Lonelog cannot be restored."
	ErrNewer    rules.Refusal = "This backup was made by a newer version of Yes, And. Update the app, then try again."
	ErrTooLarge rules.Refusal = "This backup is too large: the limit is 50 MB."
	ErrHollow   rules.Refusal = "This backup holds no campaign."
)

// OtherFormat is the error for JSON that names a format other than Format.
type OtherFormat struct {
	Name string
	// Text is the file in UTF-8.
	Text string
}

func (OtherFormat) Error() string { return string(ErrForeign) }

// Read is the one way in for a backup. What it returns is valid.
func Read(data []byte, progress campaign.Progress) (campaign.Archive, error) {
	if len(data) > MaxMegabytes<<20 {
		return campaign.Archive{}, ErrTooLarge
	}
	text, err := charset.Decode(data)
	if err != nil && charset.Cut(data) {
		return campaign.Archive{}, ErrCut
	}
	if err != nil {
		return campaign.Archive{}, err
	}
	text = unfenced(text)
	r := &reader{Decoder: json.NewDecoder(strings.NewReader(text))}
	r.DisallowUnknownFields()
	r.tick = func() { progress.Report(int(r.InputOffset()), len(text)) }
	a, err := r.archive()
	if _, more := r.Token(); err != nil || !errors.Is(more, io.EOF) || r.Format != Format || r.Version != Version {
		return campaign.Archive{}, diagnose(text, err)
	}
	if len(a.Campaigns) == 0 {
		return campaign.Archive{}, ErrHollow
	}
	if err := a.Validate(func(int, int) { r.tick() }); err != nil {
		return campaign.Archive{}, err
	}
	return a, nil
}

// unfenced takes off the code fence that text copied from a chat or a note has.
func unfenced(text string) string {
	if rest, fenced := strings.CutPrefix(strings.TrimSpace(text), "```"); fenced {
		return strings.TrimSuffix(strings.TrimPrefix(rest, "json"), "```")
	}
	return text
}

type header struct {
	Format  string
	Version int
}

// diagnose names the deepest cause. A newer file may well have fields that we do
// not know, and a tool may have sorted its version to the end.
func diagnose(text string, err error) error {
	var h header
	d := json.NewDecoder(strings.NewReader(text))
	fault := d.Decode(&h)
	syntax, broken := errors.AsType[*json.SyntaxError](fault)
	switch text = strings.TrimRight(text, " \t\n"); {
	case text == "":
		return ErrEmpty
	case !strings.HasPrefix(strings.TrimSpace(text), "{"):
		return ErrForeign
	case errors.Is(fault, io.ErrUnexpectedEOF), broken && int(syntax.Offset) > len(text):
		return ErrCut
	case broken:
		return rules.Refusef(
			"This backup is damaged on line %s: it is no longer valid JSON.",
			rules.Thousands(1+strings.Count(text[:syntax.Offset], "\n")),
		)
	case h.Format != Format:
		return OtherFormat{h.Format, text}
	case h.Version > Version:
		return ErrNewer
	case h.Version < 1 && fault == nil:
		return rules.Refusal("This backup does not say which version it is.")
	case err == nil:
		return rules.Refusal("This file has something after the end of the backup.")
	}
	return err
}

// reader takes the file a piece at a time, so that it can report progress.
type reader struct {
	*json.Decoder
	header
	tick func()
}

func (r *reader) archive() (a campaign.Archive, err error) {
	fields := map[string]any{
		"format":   &r.Format,
		"version":  &r.Version,
		"made":     &a.Made,
		"current":  &a.Current,
		"settings": &a.Settings,
		"tables":   &a.Tables,
	}
	err = r.object("The backup", fields, "campaigns", func() error {
		w, err := r.whole()
		a.Campaigns = append(a.Campaigns, w)
		return err
	})
	return a, err
}

func (r *reader) whole() (w campaign.Whole, err error) {
	fields := map[string]any{"campaign": &w.Campaign, "deleted": &w.Deleted, "drafts": &w.Drafts}
	err = r.object("A campaign", fields, "entries", func() error {
		r.tick()
		w.Entries = append(w.Entries, campaign.Entry{})
		if err := r.Decode(&w.Entries[len(w.Entries)-1]); err != nil {
			return explain("Entry "+rules.Thousands(len(w.Entries)), "entry", err)
		}
		return nil
	})
	return w, err
}

// object reads fields in any order, and calls item for each item of its list.
func (r *reader) object(what string, fields map[string]any, list string, item func() error) error {
	listed := false
	err := r.within('{', what, func() error {
		token, err := r.Token()
		key, _ := token.(string)
		switch {
		case err != nil:
			return err
		case key == list:
			listed = true
			return r.within('[', "The list of "+list, item)
		case fields[key] == nil:
			return rules.Refusef("%s has an unknown field, %.40q.", what, key)
		}
		return explain(what, key, r.Decode(fields[key]))
	})
	if err == nil && !listed {
		return rules.Refusef("%s has no list of %s.", what, list)
	}
	return err
}

func (r *reader) within(opener json.Delim, what string, each func() error) error {
	if token, err := r.Token(); err != nil || token != opener {
		return rules.Refusef("%s is not laid out as it should be.", what)
	}
	for r.More() {
		if err := each(); err != nil {
			return err
		}
	}
	_, err := r.Token()
	return err
}

// explain puts the decoder's complaint in a player's words.
func explain(what, key string, err error) error {
	if err == nil {
		return nil
	}
	if wrong, is := errors.AsType[*json.UnmarshalTypeError](err); is {
		return rules.Refusef(
			"%s has an illegal value: %q cannot be this %.40s.",
			what,
			cmp.Or(wrong.Field, key),
			wrong.Value,
		)
	}
	if field, unknown := strings.CutPrefix(err.Error(), "json: unknown field "); unknown {
		return rules.Refusef("%s has an unknown field, %.40s.", what, field)
	}
	return rules.Refusef("%s is not valid. %v", what, err)
}
