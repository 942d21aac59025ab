package pairing

import (
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"yesand/app/archive"
	"yesand/app/text"
	"yesand/app/ui/kit"
	"yesand/app/ui/session"
	"yesand/rules"
)

// KeepHere is the tick that keeps a story to this device. It shows once there is another to keep it from.
func KeepHere(s *session.Session, l archive.Listing) app.UI {
	useful := s.Game.Paired.Paired() || s.Game.Paired.IsApart(l.ID)
	return kit.If(useful && s.Game.Campaigns.Stored(l.ID), keepTick(s, l.ID, text.T("Keep to this device"), keepHint()))
}

// KeepSome is a fold with such a tick for each of some stories.
func KeepSome(s *session.Session, stories []archive.Listing) app.UI {
	ticks := kit.Each(stories, func(l archive.Listing) app.UI { return keepTick(s, l.ID, l.Name, "") })
	fold := kit.Fold(text.T("Keep a story to this device"), kit.Stack(ticks...), kit.Hint(keepHint()))
	return kit.If(len(stories) > 0, fold)
}

func keepHint() string {
	return text.T("Nothing of it is sent or received. A copy that is already on another device stays there.")
}

func keepTick(s *session.Session, id rules.ID, label, hint string) app.UI {
	return kit.Checkbox(label, hint, s.Game.Paired.IsApart(id), func(keep bool) { s.Game.Paired.KeepApart(id, keep) })
}

// Stories lists those that pairing could share. It reads every campaign's head.
func Stories(s *session.Session) []archive.Listing {
	campaigns := s.Game.Campaigns
	return slices.DeleteFunc(campaigns.List(), func(l archive.Listing) bool {
		return l.Deleted || l.Err != nil || !campaigns.Stored(l.ID)
	})
}
