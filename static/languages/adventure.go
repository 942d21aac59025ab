package languages

import (
	"encoding/json"
	"fmt"
	"regexp"

	"yesand/app/exchange/adventurefile"
)

// checkAdventure wants a valid adventure that differs from the English only in its words.
func (r report) checkAdventure(path, file, english string) {
	if _, err := adventurefile.Read(file); err != nil {
		r.add(path, "%v", err)
		return
	}
	got, want := structure(file), structure(english)
	for place := range want {
		if got[place] != want[place] {
			r.add(path, "%s: got %q, want %q as in English", place, got[place], want[place])
		}
	}
	for place := range got {
		if want[place] == "" {
			r.add(path, "%s: English has no such field", place)
		}
	}
}

// key matches an id, a label of the games', a hash or dice, none of which is translated.
var key = regexp.MustCompile(`^[$a-z0-9/_.:+-]+$`)

// structure gives each value of a JSON text by its place, with the same stand-in for any words.
func structure(file string) map[string]string {
	values := map[string]string{}
	walk(file, func(place, value string, isWords bool) {
		if isWords {
			value = "some words"
		}
		values[place] = value
	})
	return values
}

// prose gives the values of a JSON text that are words.
func prose(file string) (texts []string) {
	walk(file, func(_, value string, isWords bool) {
		if isWords {
			texts = append(texts, value)
		}
	})
	return texts
}

// walk visits each number, text and flag of a JSON text. What is not JSON has none.
func walk(file string, found func(place, value string, isWords bool)) {
	var visit func(place string, value any)
	visit = func(place string, value any) {
		switch value := value.(type) {
		case map[string]any:
			for name, field := range value {
				visit(place+"."+name, field)
			}
		case []any:
			for i, item := range value {
				visit(fmt.Sprintf("%s[%d]", place, i), item)
			}
		case string:
			found(place, value, !key.MatchString(value))
		default:
			found(place, fmt.Sprint(value), false)
		}
	}
	var root any
	_ = json.Unmarshal([]byte(file), &root)
	visit("", root)
}
