package picture

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"yesand/app/browser"
	"yesand/app/campaign"
	"yesand/app/picture"
	"yesand/app/play"
	"yesand/app/text"
	"yesand/app/ui/kit"
	"yesand/app/ui/session"
)

// Added is a picture whose file has just been stored.
type Added struct {
	picture.Picture
	// WasAbsent is set if the device did not have the file until now.
	WasAbsent bool
}

// Field is a button that takes a picture from the camera or the library. While it is on screen it takes
// a paste or a drop too. It calls added once the file is stored, with no description.
func Field(s *session.Session, label string, added func(picture.Picture)) app.UI {
	field := app.Label().Class("button picture-field")
	return field.Body(kit.Picture.SVG(), kit.Span("", label), input(false, takeOne(s, added)))
}

// OneIconField is a Field that shows only an icon.
func OneIconField(s *session.Session, label string, added func(picture.Picture)) app.UI {
	return iconField(label, input(false, takeOne(s, added)))
}

func takeOne(s *session.Session, added func(picture.Picture)) func([]browser.ChosenPicture) {
	return func(chosen []browser.ChosenPicture) {
		Take(s, chosen[:min(len(chosen), 1)], func(a Added) { added(a.Picture) })
	}
}

// IconField is a Field that shows only an icon, and lets the player choose several files.
func IconField(label string, take func([]browser.ChosenPicture)) app.UI {
	return iconField(label, input(true, take))
}

func iconField(label string, input app.UI) app.UI {
	field := app.Label().Class("icon-button picture-field").Title(label)
	return field.Body(kit.Picture.SVG(), kit.Span("unseen", label), input)
}

// input sets an accept list, unlike kit.FileField, since that is what makes a phone offer its camera.
func input(several bool, take func([]browser.ChosenPicture)) app.UI {
	return kit.On("change", func(e browser.Event) { take(e.ChosenPictures()) }, func() app.HTMLElem {
		field := app.Elem("input").Attr("type", "file").Attr("accept", "image/*")
		return field.Attr("multiple", kit.When(several, "true")).Attr(browser.TakesPictures, "true")
	})
}

// Take prepares and stores each file in turn, and calls added for each that it could. It then tells the
// player why any were refused.
func Take(s *session.Session, chosen []browser.ChosenPicture, added func(Added)) {
	if len(chosen) == 0 {
		return
	}
	story, earlier := s.Game.Opened(), s.Adding
	s.Stage.ClearMessages()
	done := make(chan struct{})
	s.Adding = session.Adding{Done: done}
	s.Adding.Job = s.Game.StartJob(text.T("Adding the picture…"), func(progress campaign.Progress) {
		defer close(done)
		earlier.Wait() // Pictures are decoded one at a time, and arrive in the order that they were chosen.
		var refusals []string
		for i, file := range chosen {
			progress(i, len(chosen))
			stored, err := store(s.Game, file)
			if err == nil && s.Game.Opened() != story {
				err = play.ErrSwitched
			}
			if err != nil {
				refusals = append(refusals, text.Error(err))
			} else {
				added(stored)
			}
		}
		if len(refusals) > 0 {
			s.Stage.ShowProblem(text.Sentences(summarise(refusals)...))
		}
	})
}

func store(game *play.Game, chosen browser.ChosenPicture) (Added, error) {
	prepared, file, err := chosen.Prepare()
	if err != nil {
		return Added{}, err
	}
	wasAbsent, err := game.KeepPicture(prepared.Hash, file)
	return Added{Picture: prepared, WasAbsent: wasAbsent}, err
}

// summarise gives the first refusal, and counts the others.
func summarise(refusals []string) []string {
	if more := len(refusals) - 1; more > 0 {
		return []string{refusals[0], text.N("%d more file was not added.", "%d more files were not added.", more)}
	}
	return refusals
}

// DescriptionField is where a picture's description is typed.
func DescriptionField(value kit.Binding) *kit.Field {
	hint := text.T("What it shows, for anyone who cannot see it")
	return &kit.Field{Label: text.T("Description"), Placeholder: hint, Value: value, Wraps: true}
}
