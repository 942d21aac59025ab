package names

import "strings"

// WithoutArticle gives a name from its first word that is no article: "Abbesse" of "L’Abbesse".
func WithoutArticle(name string) string {
	if words := Split(name); len(words) > 1 && article(name[words[0].From:words[0].To]) {
		return name[words[1].From:]
	}
	return name
}

// afterN keeps ñ a letter of its own, between n and o.
var afterN = strings.NewReplacer("ñ", "n~", "Ñ", "n~")

// SortKey orders names as a dictionary does, whatever their articles, case and accents.
func SortKey(name string) string { return Fold(afterN.Replace(WithoutArticle(name))) }
