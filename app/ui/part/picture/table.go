package picture

import (
	"errors"
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"yesand/app/live"
	"yesand/app/live/whisper"
	"yesand/app/pair"
	"yesand/app/picture"
	"yesand/app/text"
	"yesand/app/ui/kit"
	"yesand/app/ui/session"
)

// showButton lets the GM of a live table put a picture on every device, or take it down.
func showButton(s *session.Session, p picture.Picture) app.UI {
	table := s.Game.Live
	switch {
	case table.Host == nil:
		return kit.Nothing()
	case table.Showing().Picture.Hash == p.Hash:
		return TakeDownButton(s)
	}
	return kit.Primary(text.T("Show"), func() {
		if err := table.Show(p.Hash); errors.Is(err, live.ErrSecretPicture) {
			s.Stage.Prompt(askToShowSecret(s, p))
		} else {
			reportShown(s, err)
		}
	})
}

// WhisperButton lets the GM of a live table send a picture, and any words that go with it, to one player.
func WhisperButton(s *session.Session, content whisper.Content) app.UI {
	button := kit.Button(text.T("Whisper"), func() { s.OfferWhisper(content) })
	return kit.If(s.Game.Live.Host != nil, button.Attr("aria-haspopup", "dialog"))
}

// TakeDownButton ends the show of a picture.
func TakeDownButton(s *session.Session) *kit.Control {
	return kit.Button(text.T("Take down"), func() {
		s.Game.Live.TakeDown()
		s.Stage.ClearMessages()
	})
}

func reportShown(s *session.Session, err error) {
	if refused := s.Stage.Refused(err); !refused {
		s.Stage.Say(text.T("It is on every phone and the display."))
	}
}

func askToShowSecret(s *session.Session, p picture.Picture) kit.Dialog {
	show := func() {
		s.Stage.Prompt(nil)
		reportShown(s, s.Game.Live.PublishAndShow(p))
	}
	return func() kit.Sheet {
		return kit.Sheet{Title: text.T("Show a secret picture?"), Body: kit.Stack(
			kit.P(text.T("Showing it adds it to the journal, where every player can see it.")),
			kit.Hint(text.T("Its description, and any secret that it belongs to, stay yours.")),
			kit.Buttons(
				kit.Primary(text.T("Keep it secret"), s.Stage.Dismiss),
				kit.Button(text.T("Show it anyway"), show).Removes(),
			),
		)}
	}
}

// Absent is Missing, unless the picture is on its way from a live table or a paired device.
func Absent(s *session.Session, hash picture.Hash, cause error) string {
	arrival := s.Game.Live.Arrival(hash)
	switch {
	case !errors.Is(cause, picture.ErrMissing):
		return Missing(cause)
	case !arrival.Expected && awaitsPictures(s):
		return text.T("This picture has not come yet. It can cross when your other device is open too.")
	case !arrival.Expected:
		return Missing(cause)
	case arrival.Problem != nil:
		return text.Error(arrival.Problem)
	case arrival.Percent == 0:
		return text.T("This picture is on its way.")
	}
	return text.T("This picture is on its way: %d%%.", arrival.Percent)
}

// awaitsPictures reports whether a paired device has any that this one lacks.
func awaitsPictures(s *session.Session) bool {
	return slices.ContainsFunc(s.Game.Paired.Peers(), func(p pair.Peer) bool { return p.PicturesToReceive > 0 })
}
