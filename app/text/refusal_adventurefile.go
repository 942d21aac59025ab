package text

import "yesand/rules"

// adventureFileRefusals word the refusals of an adventure that is handed on.
var adventureFileRefusals = map[rules.Code]Message{
	"adventurefile.backup":       "This is a backup, not an adventure. Use “Restore a backup”, in Settings.",
	"adventurefile.cut":          "It is cut short: its end is missing. Ask for it again.",
	"adventurefile.damagedLine":  "It is damaged on line %d: it is no longer valid JSON.",
	"adventurefile.empty":        "It is empty.",
	"adventurefile.foreign":      "It is not a Yes, And adventure.",
	"adventurefile.invalid":      "The adventure in it cannot be used. %s",
	"adventurefile.newer":        "It was made by a newer version of Yes, And. Update the app, then try again.",
	"adventurefile.noneInZip":    "This zip holds no adventure. If it holds Markdown, unpack it and choose that file.",
	"adventurefile.noVersion":    "It does not say which version it is, as a whole number.",
	"adventurefile.severalInZip": "This zip holds more than one JSON file. Unpack it, and zip the adventure alone.",
	"adventurefile.tooLarge":     "It is too large: an adventure’s file may have 4 MB of text, and 100,000 values.",
	"adventurefile.trailing":     "It has something after the end of the adventure.",
	"adventurefile.zipTooLarge":  "It is too large: an adventure’s file may take 200 MB, with its pictures.",

	"play.adventureNotBackup": "This is an adventure, not a backup. " +
		"Go to More, then Adventures, then “Open an adventure”.",
	"play.adventureLinkNotBackup": "This is an adventure’s link, not a backup. " +
		"Go to More, then Adventures, then “Paste a link”.",
	"play.adventureNotOpened": "“%[1]s” was not opened. %[2]s Nothing has changed.",
}
