package campaigns

import (
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"yesand/app/archive"
	"yesand/app/campaign"
	"yesand/app/text"
	"yesand/app/ui/kit"
	"yesand/app/ui/part/backups"
	"yesand/app/ui/part/cover"
	"yesand/app/ui/session"
)

// volume is one campaign on the shelf: a cover that opens it, a line about it, and its menu.
func (sc *Screen) volume(l archive.Listing) app.UI {
	isOpen := l.ID == sc.S.Game.Campaigns.Open().ID
	manage := func() { sc.S.Stage.Open(sc.menu(l)) }
	front, tap := cover.Titled(l), func() { sc.play(l) }
	if l.Err != nil {
		front, tap = cover.Blank(l.Name), manage
	}
	mark := kit.If(isOpen, kit.Span("open-mark", text.T("Open now")))
	keptHere := kit.When(sc.S.Game.Paired.IsApart(l.ID), text.T("Kept to this device"))
	return app.Li().Class("volume").Body(
		kit.Tap(tap, front, mark).Attr("aria-current", kit.When(isOpen, "true")),
		kit.IconButton(kit.Dots, text.T("Manage %s", l.Name), manage),
		kit.Span("detail", text.Dotted(sc.standing(l), keptHere)),
	)
}

func (sc *Screen) play(l archive.Listing) {
	s := sc.S
	if l.ID == s.Game.Campaigns.Open().ID {
		s.Stage.Go(session.PlayPath)
		return
	}
	s.LeaveStory(func() {
		if !s.Stage.Refused(s.Game.Campaigns.Switch(l.ID)) {
			s.Stage.Go(session.PlayPath)
		}
	})
}

// standing says how far a story has come, or else what is wrong with it.
func (sc *Screen) standing(l archive.Listing) string {
	switch {
	case l.Err != nil:
		return text.T("Cannot be opened")
	case l.Missing > 0:
		return size(l)
	case l.Ending != campaign.Ending{}:
		return text.N("Finished · %d word", "Finished · %d words", l.Ending.Words)
	case l.Entries == 0:
		return text.T("Not begun")
	case l.Prequel != "":
		return text.T("Sequel · scene %d", l.Scene)
	case l.Played == 0:
		return text.T("Scene %d", l.Scene)
	}
	return text.Dotted(text.T("Scene %d", l.Scene), text.Ago(l.Played.Time(), sc.S.Game.Now()))
}

// details says in a campaign's menu what its cover has no room for.
func (sc *Screen) details(l archive.Listing) string {
	if l.Err != nil {
		return text.Error(l.Err)
	}
	var follows string
	prequel := slices.IndexFunc(sc.list, func(other archive.Listing) bool { return other.ID == l.Prequel })
	if prequel >= 0 && sc.list[prequel].Err == nil {
		follows = text.T("Sequel to “%s”", sc.list[prequel].Name)
	}
	return text.Dotted(follows, size(l), backups.Last(l))
}

func size(l archive.Listing) string {
	entries := text.N("%d entry", "%d entries", l.Entries)
	if l.Missing > 0 {
		return text.Dotted(entries, text.N("%d more is missing", "%d more are missing", l.Missing))
	}
	return entries
}
