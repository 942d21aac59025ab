package text

import "yesand/rules"

// journalFileRefusals word the refusals of a journal that is imported.
var journalFileRefusals = map[rules.Code]Message{
	"journalfile.adventure": "This is an adventure, not a journal. " +
		"Go to More, then Adventures, then “Open an adventure”.",
	"journalfile.backup": "This is a backup, not a journal. " +
		"To restore it, open Save and share, then “Bring a story here”, then “Restore a backup”.",
	"journalfile.empty":     "This file has no writing to import.",
	"journalfile.manyNotes": "This zip holds %d notes. Unpack it, and choose the one to import.",
	"journalfile.notText": "This is not Markdown or plain text. " +
		"Save it as one of those in the program that made it, then choose that file.",
	"journalfile.nul": "This file has NUL bytes, so it is not text, or is damaged, " +
		"or is UTF-16 with no byte-order mark. Save it as UTF-8 text, then try again.",
	"journalfile.picture": "This is a picture, not a journal. " +
		"To put it in a story, open the Journal and choose “Add a picture”.",
	"journalfile.tooLarge":     "This journal is too large: the limit is %d MB of text. Import it in parts.",
	"journalfile.tooManyLines": "This journal is too long: the limit is %d lines. Import it in parts.",

	"play.noRoomToImport": "This browser’s storage has no room for this journal, so nothing was imported. " +
		"Move a finished story out to a file, or import the journal in parts.",
	"play.notImported": "Nothing was imported. %s",
}
