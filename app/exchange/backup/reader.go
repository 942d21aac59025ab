package backup

import (
	"cmp"
	"encoding/json"
	"errors"
	"strings"

	"yesand/app/archive"
	"yesand/app/campaign"
	"yesand/app/format"
	"yesand/rules"
)

// reader takes the file a piece at a time, so that it can report progress.
type reader struct {
	*json.Decoder
	text     string
	progress campaign.Progress

	header
	archive archive.Archive
	stories []savedStory
}

type savedStory struct {
	story    archive.Story
	campaign format.Campaign
	entries  []*savedEntry
}

type savedEntry struct {
	format.Entry
	raw string
	err error
}

func (r *reader) file() error {
	a := &r.archive
	fields := map[string]any{
		"format": &r.Format, "version": &r.Version, "made": &a.Made,
		"current": &a.Current, "settings": &a.Settings, "tables": &a.Tables,
	}
	return r.object("The backup", fields, "campaigns", r.story)
}

func (r *reader) story() error {
	var s savedStory
	fields := map[string]any{"campaign": &s.campaign, "deleted": &s.story.Deleted, "drafts": &s.story.Drafts}
	err := r.object("Campaign "+rules.Thousands(len(r.stories)+1), fields, "entries", func() error {
		start := r.InputOffset()
		r.progress.Report(int(start), len(r.text))
		e := &savedEntry{}
		e.err = r.Decode(&e.Entry)
		e.raw = r.text[start:r.InputOffset()]
		s.entries = append(s.entries, e)
		if strings.Trim(e.raw, ", \t\n") == "" {
			return e.err // It is not even JSON, so the decoder can go no further.
		}
		return nil
	})
	r.stories = append(r.stories, s)
	return err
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
		field := cmp.Or(strings.TrimPrefix(wrong.Field, "Body."), key)
		return rules.Refusef("%s has an illegal value: %q cannot be this %.40s.", what, field, wrong.Value)
	}
	if field, unknown := strings.CutPrefix(err.Error(), "json: unknown field "); unknown {
		return rules.Refusef("%s has an unknown field, %.40s.", what, field)
	}
	return rules.Refusef("%s is not valid. %v", what, err)
}
