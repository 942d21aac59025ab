package text

import "yesand/rules"

// adventureTextRefusals word the refusals of an adventure that is written as Markdown.
var adventureTextRefusals = map[rules.Code]Message{
	"adventuretext.file": "This is a shared adventure, not Markdown. " +
		"Go to More, then Adventures, then “Open an adventure”.",
	"adventuretext.backup": "This is a backup, not an adventure. " +
		"To restore it, open Save and share, then “Bring a story here”, then “Restore a backup”.",
	"adventuretext.empty":    "There is no writing here to make an adventure of.",
	"adventuretext.notText":  "This is not an adventure. Choose one that was shared, or Markdown or plain text.",
	"adventuretext.tooLarge": "This text is too large for one adventure: the limit is %d MB.",
}
