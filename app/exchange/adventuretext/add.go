package adventuretext

import (
	"strings"

	"yesand/app/adventure"
	"yesand/app/text"
	"yesand/rules"
)

// Untitled is the title of an adventure that has not been given one.
func Untitled() string { return text.T("A new adventure") }

// AddTo puts the parts at the end of an adventure, which takes the title and the pitch if it has none.
// A second pitch goes into the notes of the first new part.
func (r Reading) AddTo(a *adventure.Adventure, newID func() rules.ID) {
	if a.Title == Untitled() {
		a.Title = r.Adventure.Title
	}
	if strings.TrimSpace(a.Pitch) == "" {
		a.Pitch = r.Adventure.Pitch
	}
	for i, part := range r.Adventure.Parts {
		if i == 0 && r.Adventure.Pitch != a.Pitch {
			part.Notes = strings.TrimSpace(r.Adventure.Pitch + "\n\n" + part.Notes)
		}
		a.Parts = append(a.Parts, part.Copy(newID))
	}
}
