package tell

import (
	"cmp"
	"slices"
	"strconv"

	"yesand/app/campaign"
	"yesand/app/journal"
	"yesand/app/merge"
	"yesand/app/picture"
	"yesand/app/reconcile"
	"yesand/app/text"
	"yesand/rules"
	"yesand/rules/genre"
	"yesand/rules/solo"
	"yesand/rules/yesno"
)

// savedFields name the fields that a merge can change, by their JSON names.
var savedFields = map[string]text.Message{
	"name": "Name", "concept": "Concept", "gm": "GM", "stats": "Stats", "skills": "Skills", "ability": "Ability",
	"armour": "Armour", "armourLeft": "Armour", "maxHealth": "Full health", "health": "Health", "gear": "Gear",
	"notes": "Notes", "gmNotes": "GM’s notes", "conditions": "Conditions", "tokens": "Tokens",
	"abilityUsed": "Ability used", "secret": "Secret", "scars": "Scars", "learnt": "Skills",
	"emblem": "Emblem", "picture": "Picture", "cover": "Cover", "at": "Pin // on a map",

	"kind": "Kind", "note": "Note", "aliases": "Other names", "closed": "Closed", "ending": "Ending",
	"pinned": "Pinned", "filled": "Ticks", "segments": "Segments", "lineup": "Enemies", "text": "Text", "size": "Size",

	"setting": "Genre", "solo": "RPGSolo rules", "doOvers": "Do-Overs", "without": "Optional rules",
	"fight": "The fight",

	"prose": "Writing", "scene": "Scene title", "question": "Question", "oracle": "Roll", "check": "Roll",
	"dice": "Dice", "rows": "Rows", "from": "Range", "to": "Range", "collection": "Collection", "credit": "Credit",
	"deck": "Deck", "look": "Look // of a genre", "base": "Base genre",

	"title": "Title", "pitch": "Pitch", "genre": "Genre", "portrait": "Picture", "known": "What the players learn",
	"leadsTo": "Where it leads",
	"tip":     "Tip", "readAloud": "Read aloud", "cast": "People and places", "handouts": "Handouts", "rolls": "Rolls",
	"fights": "Fights",
}

// longestName is how much of a note's or a row's text stands for it.
const longestName = 40

// Subject says which value a merge changed, as in "Tamsin · Concept".
func Subject(s reconcile.Subject) string {
	thing := thingName(s)
	if s.List == reconcile.Entries {
		thing = text.T("An entry")
	}
	field := ""
	if label, known := savedFields[s.Field]; known {
		field = text.T(label)
	} else if list := genre.Kind(s.Field); slices.Contains(genre.Kinds, list) {
		field = text.GenreList(list)
	}
	return cmp.Or(text.Dotted(thing, cmp.Or(itemName(s), field)), text.T("A detail"))
}

func thingName(s reconcile.Subject) string {
	if s.List == reconcile.Parts && s.Name == "" {
		return text.T("A part with no title")
	}
	return rules.Shorten(s.Name, longestName)
}

// itemName names a piece of gear, a scar, a skill or a condition. Other items go by ids.
func itemName(s reconcile.Subject) string {
	switch s.Field {
	case "gear", "scars":
		return s.Item
	case "skills", "learnt", "conditions":
		return text.Label(rules.Label(s.Item))
	}
	return ""
}

// Contribution lists what one copy gives to a merge, the story first.
func Contribution(c reconcile.Contribution) (lines []string) {
	if n := c.Entries - len(c.Scenes); n > 0 {
		lines = append(lines, text.N("%d new entry", "%d new entries", n))
	}
	const mostScenes = 2
	if len(c.Scenes) > mostScenes {
		lines = append(lines, text.N("%d new scene", "%d new scenes", len(c.Scenes)))
	} else {
		for _, scene := range c.Scenes {
			lines = append(lines, Scene(scene))
		}
	}
	if c.Edited > 0 {
		lines = append(lines, text.N("%d entry edited", "%d entries edited", c.Edited))
	}
	if c.Deleted > 0 {
		lines = append(lines, text.N("%d entry deleted", "%d entries deleted", c.Deleted))
	}
	for _, change := range c.Changes {
		lines = append(lines, mergedChange(change))
	}
	return slices.Compact(lines)
}

func mergedChange(c reconcile.Change) string {
	name, item := thingName(c.Subject), itemName(c.Subject)
	whole := c.List != "" && c.Field == ""
	switch {
	case c.Kind == reconcile.Reordered:
		return text.T("A list in a new order")
	case c.Secret:
		return text.T("A change to a secret")
	case c.List == reconcile.Pins:
		return pinChange(name, c.Kind)
	case whole && c.Kind == reconcile.Added:
		return text.T("New: %s", name)
	case whole && c.Kind == reconcile.Removed:
		return text.T("Deleted: %s", name)
	case item != "" && c.Kind == reconcile.Added:
		return text.T("%[1]s gained %[2]s", name, item)
	case item != "" && c.Kind == reconcile.Removed:
		return text.T("%[1]s lost %[2]s", name, item)
	case c.List == reconcile.Characters && c.Field == "health":
		return healthChange(name, c)
	}
	return text.T("Changed: %s", Subject(c.Subject))
}

func pinChange(name string, kind reconcile.ChangeKind) string {
	switch kind {
	case reconcile.Added:
		return text.T("Pinned on a map: %s", name)
	case reconcile.Removed:
		return text.T("Taken off a map: %s", name)
	default:
		return text.T("Moved on a map: %s", name)
	}
}

// Spot says where a pin is.
func Spot(at campaign.Spot) string {
	const percent = campaign.SpotScale / 100
	return text.T("%[1]d%% across, %[2]d%% down", at.X/percent, at.Y/percent)
}

func pictureOrNone(p picture.Picture) string {
	if p.IsZero() {
		return text.T("Nothing")
	}
	return Picture(p)
}

func healthChange(name string, c reconcile.Change) string {
	from, _ := strconv.Atoi(c.From) // Zero is saved as nothing.
	to, _ := strconv.Atoi(c.To)
	if to < from {
		return text.T("%[1]s lost %[2]d health", name, from-to)
	}
	return text.T("%[1]s regained %[2]d health", name, to-from)
}

// Version words one side of a conflict.
func Version(s reconcile.Subject, v reconcile.Version) string {
	_, isText := merge.Decode[string](v.Value)
	flag, isFlag := merge.Decode[bool](v.Value)
	switch {
	case v.Value == "" || isText && v.Text == "":
		return text.T("Nothing")
	case v.Entry != nil && !isText:
		return Text(*v.Entry)
	case isFlag && flag:
		return text.T("On")
	case isFlag:
		return text.T("Off")
	}
	return cmp.Or(savedValue(s, v.Value), v.Text, text.T("As it was then"))
}

// savedValue words a value that is saved as numbers or keys, or else gives "".
func savedValue(s reconcile.Subject, value merge.JSON) string {
	switch s.Field {
	case "look":
		return worded(value, text.Look)
	case "base":
		return worded(value, text.Genre)
	case "stats":
		return cmp.Or(worded(value, Ratings), worded(value, text.Rating))
	case "ability":
		return worded(value, namedAbility)
	case "armour":
		return worded(value, text.Armour)
	case "gear":
		return worded(value, func(g yesno.Gear) string { return text.Sized(g.Name, g.Size) })
	case "scars":
		return worded(value, func(scar yesno.Scar) string { return scar.Name })
	case "skills", "learnt":
		return worded(value, func(k yesno.Skill) string { return Skills(yesno.Sheet{Skills: []yesno.Skill{k}}) })
	case "conditions":
		return worded(value, text.Condition)
	case "emblem":
		return worded(value, text.Emblem)
	case "picture", "cover", "portrait":
		return worded(value, pictureOrNone)
	case "at":
		return worded(value, Spot)
	case "setting", "genre":
		return worded(value, text.Genre)
	case "without":
		return worded(value, PartsOff)
	case "fight":
		return worded(value, fightSoFar)
	case "kind":
		if s.List == reconcile.Modifiers {
			return worded[solo.ModifierKind](value, ModifierKind)
		}
		return worded[journal.ItemKind](value, Kind)
	}
	return ""
}

// worded gives the words for a saved value, or "" if it is not of the type.
func worded[T any](value merge.JSON, word func(T) string) string {
	if v, is := merge.Decode[T](value); is {
		return word(v)
	}
	return ""
}

func fightSoFar(f campaign.Fight) string {
	if f.Over {
		return text.Dotted(FightName(f.Ref), Verdict(f.Winner, f.LoneHero(), f.Round))
	}
	return text.Dotted(FightName(f.Ref), text.T("Round %d", f.Round))
}
