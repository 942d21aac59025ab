// Package export writes a campaign for reading elsewhere. An export cannot be
// restored; package backup is for that.
package export

import (
	"encoding/json"
	"strconv"
	"strings"
	"time"
	"unicode"

	"yesand/app/campaign"
	"yesand/rules"
)

// FileName makes a name that every system accepts, from a title and an ending.
func FileName(title, ending string) string {
	words := strings.FieldsFunc(
		strings.ToLower(title),
		func(r rune) bool { return !unicode.In(r, unicode.L, unicode.N, unicode.M) },
	)
	if len(words) == 0 {
		return "yes-and" + ending
	}
	return rules.Cut(strings.Join(words, "-"), 50) + ending
}

func day(m campaign.Moment) string { return m.Time().Format(time.DateOnly) }

// quoted writes a YAML string. JSON's escapes are YAML's too, and they hide <
// and > from readers that do not know front matter.
func quoted(text string) string {
	escaped, _ := json.Marshal(text) // A string always encodes.
	return strings.NewReplacer("[", `\u005b`, "`", `\u0060`).Replace(string(escaped))
}

func frontMatter(w campaign.Whole) string {
	var heroes []string
	for _, c := range w.Campaign.State.Characters {
		if !c.GM {
			heroes = append(heroes, quoted(c.Name))
		}
	}
	text := "---\ntitle: " + quoted(
		w.Campaign.State.Name,
	) + "\nruleset: \"RPGSolo, YES/NO Dice RPG\"\ntools: \"Yes, And\"\npcs: [" + strings.Join(
		heroes,
		", ",
	) + "]\n"
	if len(w.Entries) > 0 {
		first, last := w.Entries[0].At, w.Entries[0].At
		for _, e := range w.Entries {
			first, last = min(first, e.At), max(last, e.At)
		}
		text += "start_date: " + day(first) + "\nlast_update: " + day(last) + "\n"
	}
	return text + "scenes: " + strconv.Itoa(w.Campaign.State.Scene.Number) + "\n---\n"
}

// oneLine joins the lines of a text that must not start another.
func oneLine(text string) string { return strings.Join(strings.Fields(text), " ") }
