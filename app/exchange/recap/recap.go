// Package recap writes a short account of some play, as plain text to send.
package recap

import (
	"math"
	"slices"
	"strings"

	"yesand/app/campaign"
	"yesand/app/exchange/prose"
	"yesand/app/journal"
	"yesand/app/text"
	"yesand/app/text/tell"
	"yesand/rules"
	"yesand/rules/yesno"
)

// Break is the length, in seconds, of a pause that ends an evening of play.
const Break = 6 * 60 * 60

// Scene is a stretch of the story that a recap can cover.
type Scene struct {
	journal.Scene
	Entries journal.Entries
	// fights are those of the whole story, since one may run on from scene to scene.
	fights fights
}

// Scenes cuts entries at their headings. Those before any belong to the given scene.
func Scenes(entries journal.Entries, first journal.Scene) []Scene {
	return atHeadings(entries, first, fightsIn(entries))
}

func atHeadings(entries journal.Entries, first journal.Scene, all fights) (scenes []Scene) {
	for _, e := range entries {
		heading, starts := e.Body.(journal.Scene)
		switch {
		case starts:
			scenes = append(scenes, Scene{Scene: heading, fights: all})
		case e.IsBookkeeping():
		case scenes == nil:
			scenes = []Scene{{first, journal.Entries{e}, all}}
		default:
			last := &scenes[len(scenes)-1]
			last.Entries = append(last.Entries, e)
		}
	}
	return scenes
}

// LastEvening gives the scenes played since the last long break in the story.
func LastEvening(entries journal.Entries) []Scene {
	start, later := len(entries), journal.UnixTime(0)
	times := arrivals(entries)
	for ; start > 0; start-- {
		e := entries[start-1]
		if e.Inserted || e.IsBookkeeping() {
			continue
		}
		if later-times[start-1] > Break {
			break
		}
		later = times[start-1]
	}
	current := journal.Scene{Number: 1}
	if before := atHeadings(entries[:start], current, nil); before != nil {
		current = before[len(before)-1].Scene
	}
	return atHeadings(entries[start:], current, fightsIn(entries))
}

// arrivals gives the time at which each entry joined the story. A player's entry bears the
// time of their own device, where it may have waited for days, so it is held to the times
// of its neighbours.
func arrivals(entries journal.Entries) []journal.UnixTime {
	times := make([]journal.UnixTime, len(entries))
	next := journal.UnixTime(math.MaxInt64)
	for i, e := range slices.Backward(entries) {
		times[i] = min(e.At, next)
		if e.By == "" && !e.Inserted {
			times[i], next = e.At, e.At
		}
	}
	var previous journal.UnixTime
	for i, e := range entries {
		if e.By != "" {
			times[i] = max(times[i], previous)
		}
		if !e.Inserted {
			previous = times[i]
		}
	}
	return times
}

// Write gives the account of some scenes. Give it only what is public.
func Write(s campaign.State, scenes []Scene) string {
	parts := []string{text.Campaign(s.Name)}
	toldFights := map[*wholeFight]bool{}
	for _, scene := range scenes {
		lines := scene.lines(toldFights)
		parts = append(parts, tell.Join("\n", append([]string{tell.Scene(scene.Scene)}, lines...)...))
	}
	var open []string
	for _, item := range s.ItemsOf(journal.ThreadItem, false) {
		open = append(open, "• "+item.Name)
	}
	for _, clock := range s.ItemsOf(journal.ClockItem, false) {
		open = append(open, "• "+clock.Name+" ("+tell.Progress(clock)+")")
	}
	if open != nil {
		parts = append(parts, text.T("Still open:")+"\n"+strings.Join(open, "\n"))
	}
	return strings.Join(parts, "\n\n")
}

// A scene keeps this many passages and turning rolls from each of its ends.
const passages, rolls, passageLength = 3, 2, 280

// lines tells a scene. It leaves out the fights in toldFights, and adds to them those that it tells.
func (s Scene) lines(toldFights map[*wholeFight]bool) (told []string) {
	entries := s.Entries
	isProse := func(e journal.Entry) bool { return journal.Is[journal.Prose](e) && !e.Revealed }
	keptProse, keptRolls := firstAndLast(entries, isProse, passages), firstAndLast(entries, turning, rolls)
	for _, e := range entries {
		switch f := s.fights[e.ID]; {
		case toldFights[f]:
		case f != nil:
			toldFights[f] = true
			told = append(told, "• "+tell.FightName(e.Fight)+": "+tell.Summary(f.entries))
		case e.Revealed:
			told = append(told, prose.Flat(e.Words()))
		case keptProse[e.ID]:
			told = append(told, tell.Join(": ", e.By, shorten(prose.Flat(e.Words()))))
		case keptRolls[e.ID]:
			t := tell.Entry(e)
			told = append(told, "• "+tell.Join(" ", t.Lead, "→", t.Answer, e.Note))
		case journal.Is[journal.ItemChanged](e) || fell(e) || ends(e):
			told = append(told, "• "+tell.Join(" ", append(tell.Entry(e).Then, e.Note)...))
		}
	}
	return told
}

// firstAndLast picks the first and the last few entries of a kind.
func firstAndLast(entries journal.Entries, is func(journal.Entry) bool, few int) map[journal.EntryID]bool {
	all := slices.DeleteFunc(slices.Clone(entries), func(e journal.Entry) bool { return !is(e) })
	kept := map[journal.EntryID]bool{}
	for i, e := range all {
		kept[e.ID] = i < few || i >= len(all)-few
	}
	return kept
}

// turning reports whether an entry is a roll, about something, with a but or an and.
func turning(e journal.Entry) bool {
	_, twists := e.Twist()
	return twists && e.Fight.Number == 0 && tell.Entry(e).Lead != ""
}

func ends(e journal.Entry) bool { return journal.Is[journal.Fate](e) || journal.Is[journal.TheEnd](e) }

func fell(e journal.Entry) bool {
	out := func(event yesno.Event) bool { return event.Kind == yesno.HealthChanged && event.To == 0 }
	return slices.ContainsFunc(e.Events, out)
}

// shorten cuts a long passage after a sentence, if it can.
func shorten(text string) string {
	cut := rules.Cut(text, passageLength)
	if end := strings.LastIndexAny(cut, ".!?"); cut != text && end > passageLength/4 {
		return cut[:end+1]
	}
	return rules.Shorten(text, passageLength)
}
