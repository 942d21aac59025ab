package play

import (
	"cmp"
	"maps"
	"slices"

	"yesand/app/campaign"
	"yesand/app/engine"
	"yesand/app/journal"
	"yesand/app/redact"
	"yesand/rules"
)

// EndingForm is the draft of a story's ending.
type EndingForm struct {
	*Form
	Text Field[string]
	// Fates holds the fates that were typed, by whose they are.
	Fates     Field[map[rules.ID]string]
	CloseGoal Field[bool]
}

// EndingForm gives the open story's. It proposes to close a goal whose track is full.
func (g *Game) EndingForm() EndingForm {
	form := g.Drafts.Form()
	track, _ := g.State().Track()
	return EndingForm{
		Form:      form,
		Text:      Declare(form, "story-ending", ""),
		Fates:     Declare(form, "story-fates", map[rules.ID]string{}),
		CloseGoal: Declare(form, "story-goal-closed", track.Full()),
	}
}

// returnEnding puts the words of an undone ending back in its form, or takes a redone one's out. It
// reports whether the step was an ending.
func (g *Game) returnEnding(step engine.Step, redone bool) bool {
	ends := func(edit journal.Edit) bool { return edit.Old == nil && journal.Is[journal.TheEnd](*edit.New) }
	if step.Deletes || !slices.ContainsFunc(step.Edits, ends) {
		return false
	}
	form := g.EndingForm()
	if redone {
		form.Discard()
		return true
	}
	fates := map[rules.ID]string{}
	for _, edit := range step.Edits {
		if edit.Old != nil {
			continue
		}
		switch body := edit.New.Body.(type) {
		case journal.Prose:
			form.Text.Set(string(body))
		case journal.Fate:
			fates[body.Who] = body.Text
		default:
		}
	}
	form.Fates.Set(fates)
	return true
}

// MainPeople lists those whose fates an ending asks for: the heroes, the opponent, the people whom
// the story has lately mentioned most, and anyone whose fate is typed already. Each has the fate
// that an earlier ending gave them, if any. It reads some hundreds of entries.
func (g *Game) MainPeople() (people []journal.Fate) {
	const mostOthers = 3
	state := g.State()
	mentions, earlier := g.lateMentions()
	var ids []rules.ID
	for _, hero := range state.Heroes() {
		ids = append(ids, hero.ID)
	}
	ids = append(ids, state.Arc.Opponent)
	others := slices.DeleteFunc(slices.Clone(state.World), func(item journal.WorldItem) bool {
		return item.Kind != journal.PersonItem || item.Secret || slices.Contains(ids, item.ID)
	})
	byMentions := func(a, b journal.WorldItem) int { return cmp.Compare(mentions[b.ID], mentions[a.ID]) }
	slices.SortStableFunc(others, byMentions)
	for _, person := range others[:min(len(others), mostOthers)] {
		ids = append(ids, person.ID)
	}
	ids = append(ids, slices.Sorted(maps.Keys(g.EndingForm().Fates.Get()))...)
	for i, id := range ids {
		name, public := state.PublicName(id)
		if public && slices.Index(ids, id) == i {
			people = append(people, journal.Fate{Who: id, Name: name, Text: earlier[id]})
		}
	}
	return people
}

// lateMentions counts how often the latest entries mention each thing, and finds the fates in them.
func (g *Game) lateMentions() (mentions map[rules.ID]int, fates map[rules.ID]string) {
	const reach = 500
	mentions, fates = map[rules.ID]int{}, map[rules.ID]string{}
	entries, index := g.Journal(), g.NameIndex()
	for i := max(0, entries.Len()-reach); i < entries.Len(); i++ {
		e, _ := entries.At(i)
		if e.Secret || e.IsBookkeeping() {
			continue
		}
		for _, id := range index.Subjects(e) {
			mentions[id]++
		}
		if fate, is := e.Body.(journal.Fate); is {
			fates[fate.Who] = fate.Text
		}
	}
	return mentions, fates
}

// Closing is what a finished story's last page shows.
type Closing struct {
	campaign.Ending
	// Passage is the last public one of the last scene, in Markdown. A handout does not count.
	Passage string
	Fates   []journal.Fate
}

// Closing reads the few entries before the end of a finished story.
func (g *Game) Closing() Closing {
	const reach = 40
	entries := g.Journal()
	closing := Closing{Ending: g.State().Arc.Ending}
	end := entries.Position(closing.Entry)
	for i := end - 1; i >= max(0, end-reach) && closing.Passage == ""; i-- {
		e, _ := entries.At(i)
		public, _ := redact.Entry(e)
		switch body := public.Body.(type) {
		case journal.Scene:
			return closing
		case journal.Prose:
			if !g.isHandout(body) {
				closing.Passage = string(body)
			}
		case journal.Fate:
			if !slices.ContainsFunc(closing.Fates, func(later journal.Fate) bool { return later.Who == body.Who }) {
				closing.Fates = slices.Insert(closing.Fates, 0, body)
			}
		default:
		}
	}
	return closing
}

// isHandout reports whether some prose is one of the adventure's handouts, and so no part of the telling.
func (g *Game) isHandout(written journal.Prose) bool {
	for _, part := range g.State().Adventure.Prepared().Parts {
		for _, handout := range part.Handouts {
			if engine.HandoutText(handout) == string(written) {
				return true
			}
		}
	}
	return false
}
