// Package adventure is what a GM prepares before a game: ready-made heroes, a cast, and parts that
// can be run in any order. An adventure is never changed by play, since a story has its own copy.
//
// Every item of every list has an id that no other in the adventure has, so that package merge
// handles it with no code. A reference to someone who has left the cast is allowed, as a merge can
// make one, and counts for nothing.
package adventure

import (
	"cmp"
	"slices"

	"yesand/app/picture"
	"yesand/rules"
	"yesand/rules/setting"
	"yesand/rules/yesno"
)

// Limits on an adventure. Its texts have those of package rules.
const (
	MaxHeroes = 20
	MaxCast   = 200
	MaxParts  = 100
	// MaxInPart is the most passages, handouts, rolls or fights in one part.
	MaxInPart = 50
)

// Adventure is a game that is ready to run. Only its title and its pitch are for players' eyes.
type Adventure struct {
	ID    rules.ID `json:"id"`
	Title string   `json:"title"`
	// Pitch says what the adventure is about, and gives nothing away.
	Pitch   string          `json:"pitch,omitempty"`
	Genre   setting.Setting `json:"genre,omitempty"`
	Options yesno.Options   `json:"without,omitempty"`
	Heroes  []Hero          `json:"heroes,omitempty"`
	Cast    []Member        `json:"cast,omitempty"`
	Parts   []Part          `json:"parts,omitempty"`
}

// Key is the adventure's id.
func (a Adventure) Key() rules.ID { return a.ID }

// Validate refuses an adventure that has no title, is past a limit, or holds anything unusable.
func (a Adventure) Validate() error {
	return cmp.Or(
		a.ID.Validate(),
		rules.CheckName("unnamed.adventure", a.Title),
		rules.CheckLength("long.pitch", a.Pitch, rules.MaxQuestion),
		a.Genre.Validate(),
		a.Options.Validate(),
		checkList("range.readyHeroesCount", a.Heroes, MaxHeroes),
		checkList("range.castCount", a.Cast, MaxCast),
		checkList("range.partsCount", a.Parts, MaxParts),
		a.checkIDs(),
	)
}

func checkList[T rules.Validator](tooMany rules.Code, list []T, most int) error {
	if err := rules.CheckRange(tooMany, len(list), 0, most); err != nil {
		return err
	}
	return rules.CheckEach(list)
}

func (a Adventure) checkIDs() error {
	ids := slices.Concat(idsOf(a.Heroes), idsOf(a.Cast))
	for _, p := range a.Parts {
		ids = append(ids, p.ids()...)
	}
	seen := make(map[rules.ID]bool, len(ids))
	for _, id := range ids {
		if err := id.Validate(); err != nil {
			return err
		}
		if seen[id] {
			return rules.Refuse("adventure.sameID", string(id))
		}
		seen[id] = true
	}
	return nil
}

// keyed is an item of one of an adventure's lists.
type keyed interface{ Key() rules.ID }

func idsOf[T keyed](list []T) []rules.ID {
	ids := make([]rules.ID, len(list))
	for i, item := range list {
		ids[i] = item.Key()
	}
	return ids
}

// Hero is a ready-made hero. One with no portrait shows the emblem on their sheet.
type Hero struct {
	ID rules.ID `json:"id"`
	yesno.Sheet
	Portrait picture.Picture `json:"portrait,omitzero" merge:"whole"`
}

// Key is the hero's id.
func (h Hero) Key() rules.ID { return h.ID }

// Validate refuses a sheet that no hero could have.
func (h Hero) Validate() error {
	if h.GM {
		return rules.Refuse("adventure.notAHero", h.Name)
	}
	return cmp.Or(h.Sheet.Validate(), h.Portrait.Validate())
}
