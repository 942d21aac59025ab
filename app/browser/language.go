package browser

import (
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

// Language is one that the site has, with its name for itself.
type Language struct{ Tag, Name string }

// Languages lists those that the site has.
func Languages() (all []Language) {
	if !Live {
		return nil
	}
	listed := starter().Get("languages")
	for i := range listed.Length() {
		all = append(all, Language{listed.Index(i).Get("tag").String(), listed.Index(i).Get("name").String()})
	}
	return all
}

// SetLanguage reloads the app in a language. It reports false, and does not, if the choice cannot be stored.
func SetLanguage(tag string) bool { return starter().Call("setLanguage", tag).Truthy() }

// TakeLanguageOffer gives the browser's language to a player who has been playing in English, at one start only.
// At any other it gives the zero Language.
func TakeLanguageOffer() Language {
	if !Live {
		return Language{}
	}
	if tag := starter().Call("takeLanguageOffer").String(); tag != "" {
		for _, language := range Languages() {
			if language.Tag == tag {
				return language
			}
		}
	}
	return Language{}
}

// LanguageFiles are what the start-up script fetched for the player's language.
type LanguageFiles struct{ files app.Value }

// FetchedLanguage gives them, unless the player reads English.
func FetchedLanguage() (LanguageFiles, bool) {
	files := starter().Get("language")
	return LanguageFiles{files}, files.Truthy()
}

// Messages lists each message's id, followed by its translation.
func (l LanguageFiles) Messages() []string {
	return strings.Split(l.files.Get("messages").String(), "\x00")
}

// Rest is the catalogue's JSON, without its messages.
func (l LanguageFiles) Rest() []byte { return []byte(l.files.Get("rest").String()) }

// List gives the text of one of the rules' files, or "" if the language lacks it.
func (l LanguageFiles) List(path string) string {
	if text := l.files.Get("lists").Get(path); text.Truthy() {
		return text.String()
	}
	return ""
}
