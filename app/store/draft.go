package store

import (
	"strings"

	"yesand/app/campaign"
)

type draft struct {
	text    string
	unsaved bool
}

// Draft gives the unsent text of a field in the open campaign.
func (s *Store) Draft(name campaign.DraftName) string { return s.game.draft(name) }

// SetDraft keeps a field's text. It writes that one key and nothing else.
func (s *Store) SetDraft(name campaign.DraftName, text string) {
	g := s.game
	if g.draft(name) == text {
		return
	}
	g.drafts[name] = draft{text: text, unsaved: true}
	if g.stored == "" || s.failure != nil {
		s.enlist(g)
		s.Save()
		return
	}
	s.failure = g.saveDrafts(true)
}

func (g *Game) draft(name campaign.DraftName) string {
	d, known := g.drafts[name]
	if !known {
		if value, found := g.Book.storage.Get(g.draftKey(name)); found && unpack(value, &d.text) != nil {
			d.text = value // Shown as it is, so that the words can be saved from it.
		}
		if g.drafts == nil {
			g.drafts = map[campaign.DraftName]draft{}
		}
		g.drafts[name] = d
	}
	return d.text
}

func (g *Game) draftKey(name campaign.DraftName) string { return g.Book.slot.drafts() + string(name) }

// saveDrafts writes what has changed. Emptied drafts are removed only if asked:
// until the entry that a draft became is saved, the draft is its only copy.
func (g *Game) saveDrafts(removeEmpty bool) (failure error) {
	for name, d := range g.drafts {
		switch {
		case !d.unsaved, d.text == "" && !removeEmpty:
			continue
		case d.text == "":
			g.Book.storage.Remove(g.draftKey(name))
		default:
			if err := g.Book.storage.Set(g.draftKey(name), pack(d.text)); err != nil {
				failure = err
				continue
			}
		}
		g.drafts[name] = draft{text: d.text}
	}
	return failure
}

// forgetDrafts drops those that are saved, to be read again when wanted.
func (g *Game) forgetDrafts() {
	for name, d := range g.drafts {
		if !d.unsaved {
			delete(g.drafts, name)
		}
	}
}

func (g *Game) allDrafts() campaign.Drafts {
	under := g.Book.slot.drafts()
	for _, key := range keysUnder(g.Book.storage, under) {
		g.draft(campaign.DraftName(strings.TrimPrefix(key, under)))
	}
	var all campaign.Drafts
	for name, d := range g.drafts {
		if d.text != "" {
			if all == nil {
				all = campaign.Drafts{}
			}
			all[name] = d.text
		}
	}
	return all
}
