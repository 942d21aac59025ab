package setting

import (
	"strings"
	"unicode/utf8"

	"yesand/rules"
)

// Split cuts a drawn person or place at its first comma. Where that gives no
// usable name, the name is the text shortened and the description is all of it.
func Split(drawn string) (name, description string) {
	drawn = strings.TrimSpace(drawn)
	name, description, found := strings.Cut(drawn, ", ")
	name = strings.TrimSpace(name)
	if !found || name == "" || utf8.RuneCountInString(name) > rules.MaxName {
		return rules.Shorten(drawn, rules.MaxName), drawn
	}
	return name, rules.Capital(strings.TrimSpace(description))
}
