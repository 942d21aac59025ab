package text

import "yesand/rules"

// adventureRefusals word the refusals of what an adventure holds, and of keeping one.
var adventureRefusals = map[rules.Code]Message{
	"adventure.badKind":      "The cast of an adventure has only people and places, and not “%s”.",
	"adventure.notAHero":     "%s is one of the GM’s characters, and cannot be a ready-made hero.",
	"adventure.sameID":       "Two things in the adventure have the id “%s”.",
	"long.handout":           "A handout can have at most %[1]d characters; this has %[2]d.",
	"long.partTitle":         "A part’s title can have at most %[1]d characters; this has %[2]d.",
	"long.passage":           "A passage to read aloud can have at most %[1]d characters; this has %[2]d.",
	"long.pitch":             "A pitch can have at most %[1]d characters; this has %[2]d.",
	"long.tip":               "A tip can have at most %[1]d characters; this has %[2]d.",
	"range.castCount":        "The number of people and places must be from %[1]d to %[2]d, not %[3]d.",
	"range.handoutsCount":    "The number of handouts in a part must be from %[1]d to %[2]d, not %[3]d.",
	"range.partsCount":       "The number of parts must be from %[1]d to %[2]d, not %[3]d.",
	"range.passagesCount":    "The number of passages in a part must be from %[1]d to %[2]d, not %[3]d.",
	"range.readyHeroesCount": "The number of ready-made heroes must be from %[1]d to %[2]d, not %[3]d.",
	"range.rollsCount":       "The number of rolls in a part must be from %[1]d to %[2]d, not %[3]d.",
	"unnamed.adventure":      "An adventure needs a title.",
}
