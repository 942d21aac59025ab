package text

import "yesand/rules"

// adventureFileRefusals word the refusals of an adventure that is handed on.
var adventureFileRefusals = map[rules.Code]Message{
	"adventurefile.backup":      "This is a backup, not an adventure. Use “Restore a backup”, in Settings.",
	"adventurefile.cut":         "It is cut short: its end is missing. Ask for it again.",
	"adventurefile.damagedLine": "It is damaged on line %d: it is no longer valid JSON.",
	"adventurefile.empty":       "It is empty.",
	"adventurefile.foreign":     "It is neither a Yes, And adventure nor Markdown.",
	"adventurefile.invalid":     "The adventure in it cannot be used. %s",
	"adventurefile.newer":       "It was made by a newer version of Yes, And. Update the app, then try again.",
	"adventurefile.noVersion":   "It does not say which version it is.",
	"adventurefile.tooLarge":    "It is too large: an adventure may have 4 MB of text, and 100,000 values.",
	"adventurefile.trailing":    "It has something after the end of the adventure.",
}
