package text

import "yesand/rules"

// fileRefusals word the refusals of storage, backups and links.
var fileRefusals = map[rules.Code]Message{
	"archive.badDraftName":   "%.70q is not a usable name for a draft.",
	"archive.badTextSize":    "%.40q is not a text size.",
	"archive.badTheme":       "%.40q is not a theme.",
	"archive.damaged":        "It is damaged.",
	"archive.entryIDTooHigh": "Entry id %[1]d is above the last id given out, %[2]d.",
	"archive.full":           "This browser’s storage is full.",
	"archive.misfit":         "It changed here while the other device’s changes were on their way.",
	"archive.newer":          "It was saved by a newer version of Yes, And.",
	"archive.sameEntryID":    "Two entries have the same id, %d.",

	"delta.garbled": "What the other device sent cannot be read.",
	"delta.newer":   "The other device has a newer version of Yes, And. Update this one.",

	"reconcile.notKept": "That is no longer there. It may have been deleted or dismissed.",

	"store.cannotOpen":     "That story cannot be opened. %s",
	"store.hopeless":       "Nothing in that story can be read. Its raw data can still be downloaded.",
	"store.rawDamaged":     "This raw data file is cut short or damaged.",
	"store.rawEmpty":       "It is empty.",
	"store.rawHollow":      "This raw data file holds no story that can be read. %s",
	"store.stale":          "Your stories changed meanwhile, so nothing was restored yet. Check the list again.",
	"store.tableNameTaken": "You already have a table called “%s”. Give this one another name.",

	"browser.blocked":      "This browser blocks storage for this site.",
	"browser.cancelled":    "The file was not saved.",
	"browser.fileTooLarge": "“%[1]s” is too large: the limit is %[2]d MB.",
	"browser.fileUnread":   "“%s” could not be read. Choose it again.",
	"browser.needsTap":     "The file is ready. Tap again to save it.",
	"browser.notFetched":   "This part of the app has not arrived yet. Try again when you have a signal.",
	"browser.notStored":    "This browser refused to store it (%s).",

	"linked.changed":       "Something else keeps changing the file.",
	"linked.failed":        "The browser could not use the file (%s). Check that its disk has room.",
	"linked.forgotten":     "This browser has forgotten where the file is.",
	"linked.gone":          "The file has been moved, renamed or deleted.",
	"linked.notAllowed":    "The browser needs your permission to go on using it.",
	"linked.notRemembered": "This browser cannot remember the file, so it would not stay up to date.",
	"linked.rawData":       "This is raw data, not a backup. Restore it, and then start a new file.",
	"linked.otherFiles":    "This zip holds other files too, such as %.80q. Restore it, and then start a new file.",

	"zip.cut":          "This zip is cut short or damaged: its list of files is missing. Try another copy.",
	"zip.damaged":      "This zip is damaged. Try another copy.",
	"zip.encrypted":    "This zip has a password. Unpack it, and zip its files again without one.",
	"zip.fileTooLarge": "A file in this zip is too large.",
	"zip.inflated":     "This zip unpacks to far more than a file of its size should.",
	"zip.method":       "This zip is compressed in an unusual way. Unpack it, and make an ordinary zip of its files.",
	"zip.tooLarge":     "This zip is too large: the limit is 2,000 MB, unpacked.",
	"zip.tooMany":      "This zip holds too many files: the limit is 25,000.",

	"backup.badPicture":   "A picture in this backup is damaged.",
	"backup.noneInZip":    "This zip holds no Yes, And backup. Books and exports in Markdown cannot be restored.",
	"backup.severalInZip": "This zip holds more than one backup. Unpack it, and zip each one’s folder by itself.",
	"backup.tooManyPictures": "One backup can hold 10,000 pictures, or 1,900 MB of them. " +
		"Keep a copy of one story at a time.",
	"play.tooManyToSend": "This story’s pictures take %[1]d MB, and a code can carry %[2]d MB in all. " +
		"To move them, save a copy as a file and restore it on the other device.",

	"format.badArguments": "The arguments of %q cannot be read.",
	"format.badCommand":   "%.40q is not a kind of command.",
	"format.english":      "%s // a sentence that an earlier version stored",
	"format.longRefusal":  "A refusal is too long to be read.",

	"backup.allLost":      "Nothing in this backup can be restored. %s",
	"backup.cut":          "This backup is cut short: its end is missing. Try another copy.",
	"backup.damagedLine":  "This backup is damaged on line %d: it is no longer valid JSON.",
	"backup.empty":        "This file is empty.",
	"backup.fieldTwice":   "It has the field %q twice.",
	"backup.foreign":      "This is not a Yes, And backup. For Markdown or plain text, use “Import a journal”.",
	"backup.hollow":       "This backup holds no story and no table.",
	"backup.illegalValue": "It has an illegal value: %[1]q cannot be this %.40[2]s.",
	"backup.newer":        "This backup was made by a newer version of Yes, And. Update the app, then try again.",
	"backup.noCampaigns":  "It has no list of stories.",
	"backup.noEntries":    "It has no list of entries.",
	"backup.noID":         "It has no id.",
	"backup.noVersion":    "This backup does not say which version it is.",
	"backup.notAList":     "Its field %q is not a list.",
	"backup.notAnObject":  "It is not laid out as it should be.",
	"backup.sameID":       "An earlier one in the file has the same id.",
	"backup.tooLarge":     "This backup is too large: the limit is 50 MB, apart from its pictures.",
	"backup.trailing":     "This file has something after the end of the backup.",
	"backup.unknownField": "It has an unknown field, %.40q.",
	"backup.unreadable":   "This backup cannot be read. %s",

	"charset.notUnicode": "This file is not UTF-8, nor UTF-16 with a byte-order mark. " +
		"Save it as UTF-8, then try again.",

	"link.altered":      "This link was altered on its way here. Ask for it again, or scan its QR code.",
	"link.badCharacter": "This link holds a character that breaks the rules. %s",
	"link.badTable":     "This link holds a table that cannot be rolled. %s",
	"link.cut":          "This link is cut short. Ask for it again, or scan its QR code.",
	"link.empty":        "This link has nothing in it. The part after the # is missing.",
	"link.foreign":      "This is not a Yes, And link.",
	"link.kind":         "This link holds something other than what this page opens. Paste it into Heroes.",
	"link.newer":        "This link was made by a newer version of Yes, And. Update the app, then open it again.",
	"link.oldTable": "This invitation is from an older version of Yes, And. " +
		"Ask the GM to update the app and show the table’s new code.",
	"link.tooLarge": "This is more than a link may hold, which is 64 KB.",
}
