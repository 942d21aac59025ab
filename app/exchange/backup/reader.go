package backup

import (
	"cmp"
	"encoding/json"
	"errors"
	"io"
	"strings"

	"yesand/app/archive"
	"yesand/app/campaign"
	"yesand/app/format"
	"yesand/app/journal"
	"yesand/rules"
	"yesand/rules/table"
)

// reader takes the file a piece at a time, so that it can report progress, and so
// that a fault in one campaign, table or adventure costs only that one.
type reader struct {
	decoder  *json.Decoder
	text     string
	progress campaign.Progress
	// broken is set once the text has proved not to be JSON. Nothing more is read then.
	broken bool

	header
	made     journal.UnixTime
	current  rules.ID
	settings *archive.Settings
	// settingsErr is why the settings could not be read.
	settingsErr error
	tables      []savedTable
	tableLogs   map[rules.ID]archive.TableLog
	adventures  []savedAdventure
	tombstones  []archive.Tombstone
	campaigns   []savedCampaign
}

type savedTable struct {
	table.Table
	deleted bool
	err     error
}

type savedCampaign struct {
	data     archive.CampaignData
	campaign format.Campaign
	entries  []*savedEntry
	err      error
}

type savedEntry struct {
	format.Entry
	raw string
	err error
}

// fields read the values of an object, by their keys.
type fields map[string]func() error

func (r *reader) file() error {
	listed := false
	err := r.object(fields{
		"format":  r.into(&r.Format, "format"),
		"version": r.into(&r.Version, "version"),
		"made":    r.into(&r.made, "made"),
		"current": r.into(&r.current, "current"),
		"settings": func() error {
			r.settingsErr = Explain("settings", r.decode(&r.settings))
			return nil
		},
		"tables":        func() error { return r.list("tables", func() { r.table(false) }) },
		"deletedTables": func() error { return r.list("deletedTables", func() { r.table(true) }) },
		"tableLogs":     r.into(&r.tableLogs, "tableLogs"),
		"adventures":    func() error { return r.list("adventures", r.adventure) },
		"tombstones":    r.into(&r.tombstones, "tombstones"),
		"campaigns": func() error {
			listed = true
			return r.list("campaigns", r.campaign)
		},
	})
	if err == nil && !listed && r.tables == nil {
		return rules.Refuse("backup.noCampaigns")
	}
	return err
}

func (r *reader) table(deleted bool) {
	r.report()
	t := savedTable{deleted: deleted}
	t.err = Explain("table", r.decode(&t.Table))
	r.tables = append(r.tables, t)
}

func (r *reader) campaign() {
	var s savedCampaign
	listed := false
	s.err = r.object(fields{
		"campaign": r.into(&s.campaign, "campaign"),
		"deleted":  r.into(&s.data.Deleted, "deleted"),
		"moved":    r.into(&s.data.Moved, "moved"),
		"drafts":   r.into(&s.data.Drafts, "drafts"),
		"entries": func() error {
			listed = r.next() == '['
			return r.list("entries", func() { s.entries = append(s.entries, r.entry()) })
		},
	})
	if s.err == nil && !listed {
		s.err = rules.Refuse("backup.noEntries")
	}
	r.campaigns = append(r.campaigns, s)
}

func (r *reader) entry() *savedEntry {
	r.report()
	e, start := &savedEntry{}, r.decoder.InputOffset()
	e.err = r.decode(&e.Entry)
	e.raw = r.text[start:r.decoder.InputOffset()]
	return e
}

func (r *reader) report() { r.progress.Report(int(r.decoder.InputOffset()), len(r.text)) }

// object reads the next value as an object, with its fields in any order. It reads to
// the value's end whatever it finds, and gives the first fault.
func (r *reader) object(known fields) (fault error) {
	if r.next() != '{' {
		r.skip()
		return rules.Refuse("backup.notAnObject")
	}
	seen := map[string]bool{}
	r.each(func() {
		key, _ := r.token().(string)
		var err error
		switch {
		case known[key] == nil:
			r.skip()
			err = rules.Refuse("backup.unknownField", key)
		case seen[key]:
			r.skip()
			err = rules.Refuse("backup.fieldTwice", key)
		default:
			err = known[key]()
		}
		seen[key], fault = true, cmp.Or(fault, err)
	})
	return fault
}

// list reads the next value as a list, which null stands for if it is empty.
func (r *reader) list(key string, item func()) error {
	switch r.next() {
	case '[':
		r.each(item)
	case 'n':
		r.skip()
	default:
		r.skip()
		return rules.Refuse("backup.notAList", key)
	}
	return nil
}

// each reads a pair of brackets, and calls member for each thing between them.
func (r *reader) each(member func()) {
	r.token()
	for !r.broken && r.decoder.More() {
		member()
	}
	r.token()
}

// next gives the first character of the next value, without reading it.
func (r *reader) next() byte {
	rest := strings.TrimLeft(r.text[r.decoder.InputOffset():], ",: \t\n")
	if rest == "" {
		return 0
	}
	return rest[0]
}

func (r *reader) token() json.Token {
	token, err := r.decoder.Token()
	r.broken = r.broken || err != nil
	return token
}

// decode reads the next value. After an error the one that follows can still be read,
// unless the reader is broken.
func (r *reader) decode(target any) error {
	err := r.decoder.Decode(target)
	_, syntax := errors.AsType[*json.SyntaxError](err)
	r.broken = r.broken || syntax || errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF)
	return err
}

func (r *reader) skip() { _ = r.decode(new(json.RawMessage)) } // Only a broken text fails.

// into makes the reader of one field.
func (r *reader) into(target any, key string) func() error {
	return func() error { return Explain(key, r.decode(target)) }
}

// Explain turns the decoder's complaint about a field into a refusal.
func Explain(key string, err error) error {
	if err == nil {
		return nil
	}
	if wrong, is := errors.AsType[*json.UnmarshalTypeError](err); is {
		field := cmp.Or(strings.TrimPrefix(wrong.Field, "SavedBody."), key)
		return rules.Refuse("backup.illegalValue", field, wrong.Value)
	}
	if field, unknown := strings.CutPrefix(err.Error(), "json: unknown field "); unknown {
		return rules.Refuse("backup.unknownField", strings.Trim(field, `"`))
	}
	return err
}
