// Package deleted is Recently deleted: all that can be brought back, from every campaign.
package deleted

import (
	"cmp"
	"math"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"yesand/app/journal"
	"yesand/app/play"
	"yesand/app/reconcile"
	"yesand/app/text"
	"yesand/app/ui/kit"
	"yesand/app/ui/part/picture"
	"yesand/app/ui/part/story"
	"yesand/app/ui/session"
	"yesand/rules"
)

// thingsAtOnce is how many are shown at first, and at each asking.
const thingsAtOnce = 30

// Screen lists what was deleted, the latest first.
type Screen struct {
	app.Compo
	session.Visit

	things []play.DeletedThing
	shown  int
}

// Open makes the screen.
func Open(v session.Visit) app.Composer { return &Screen{Visit: v} }

// OnInit implements app.Initializer.
func (sc *Screen) OnInit() { sc.things, sc.shown = sc.S.Game.Deleted.List(), thingsAtOnce }

// OnUpdate implements app.Updater.
func (sc *Screen) OnUpdate(app.Context) { sc.things = sc.S.Game.Deleted.List() }

// Render implements app.Composer.
func (sc *Screen) Render() app.UI {
	page := kit.Page{Title: text.T("Recently deleted"), Subtitle: kit.Span("", text.T("Kept for 30 days"))}
	if len(sc.things) == 0 {
		page.Body = kit.Empty(kit.Bin, text.T("Nothing is waiting here"),
			text.T("Heroes, people and places, entries, encounters, random tables, adventures and stories "+
				"come here when you delete them."))
		return sc.S.Page(page)
	}
	n := len(sc.things)
	page.Body = kit.Stack(
		kit.List(kit.Each(sc.things[:min(n, sc.shown)], sc.line)...),
		kit.If(n > sc.shown, kit.Button(text.T("Show more of the %d", n), func() { sc.shown += thingsAtOnce })),
		kit.If(n > 1, kit.Div("actions", kit.Plain(text.T("Delete all for good"), sc.confirmPurge(sc.things...)))),
	)
	return sc.S.Page(page)
}

func (sc *Screen) line(thing play.DeletedThing) app.UI {
	s, name := sc.S, nameOf(thing)
	bringBack := func() {
		if !s.Stage.Refused(s.Game.Deleted.BringBack(thing)) {
			s.Stage.Say(text.T("“%s” is back.", name))
		}
	}
	return kit.Div("item deleted",
		thumbnailOf(thing),
		kit.Words(name, text.Dotted(kit.When(thing.Secret, text.T("Secret")), kindOf(thing), sc.timeLeft(thing))),
		kit.Plain(text.T("Bring back"), bringBack).Label(text.T("Bring back %s", name)),
		kit.IconButton(kit.Bin, text.T("Delete %s for good", name), sc.confirmPurge(thing)),
	).Class(kit.When(thing.Secret, "secret"))
}

// thumbnailOf tells one deleted picture from another, where they have no descriptions.
func thumbnailOf(thing play.DeletedThing) app.UI {
	if thing.Entry == nil {
		return kit.Nothing()
	}
	shown, is := thing.Entry.Body.(journal.Illustration)
	return kit.If(is, picture.Thumbnail(shown.Picture))
}

func nameOf(thing play.DeletedThing) string {
	name := thing.Name
	if thing.Entry != nil {
		name = story.Plain(*thing.Entry)
	}
	return cmp.Or(rules.Shorten(name, rules.MaxName), text.T("Untitled"))
}

var kinds = map[reconcile.List]text.Message{
	reconcile.Characters:  "A character in %s",
	reconcile.World:       "From the world of %s",
	reconcile.Entries:     "An entry in %s",
	reconcile.Encounters:  "An encounter in %s",
	reconcile.SecretNotes: "A GM’s note in %s",
	reconcile.Modifiers:   "A modifier in %s",
}

func kindOf(thing play.DeletedThing) string {
	in := thing.Campaign
	switch {
	case thing.Kind == play.DeletedTable:
		return text.T("A random table")
	case thing.Kind == play.DeletedAdventure:
		return text.T("An adventure")
	case thing.Kind == play.DeletedPiece:
		return text.T("From the adventure %s", thing.Adventure)
	case thing.Kind == play.DeletedGenre:
		return text.T("A genre")
	case thing.Kind != play.DeletedCampaign:
		return text.T(cmp.Or(kinds[thing.Kind], "From %s"), in.Name)
	case in.Err != nil:
		return text.T("A story that cannot be opened")
	case in.Replaced:
		return text.N("A story of %d entry, replaced by a restore", "A story of %d entries, replaced by a restore",
			in.Entries)
	}
	return text.N("A story of %d entry", "A story of %d entries", in.Entries)
}

func (sc *Screen) timeLeft(thing play.DeletedThing) string {
	if thing.Expires == 0 {
		return text.T("Kept until you delete it")
	}
	days := math.Ceil(thing.Expires.Time().Sub(sc.S.Game.Now()).Hours() / 24)
	return text.N("%d day left", "%d days left", max(1, int(days)))
}

// confirmPurge makes the handler that asks before things are erased.
func (sc *Screen) confirmPurge(things ...play.DeletedThing) func() {
	s := sc.S
	return func() {
		warning := text.N("%d thing will be gone from this browser, and cannot be brought back.",
			"%d things will be gone from this browser, and cannot be brought back.", len(things))
		verb := text.T("Delete them for good")
		if len(things) == 1 {
			warning = text.T("“%s” will be gone from this browser, and cannot be brought back.", nameOf(things[0]))
			verb = text.T("Delete it for good")
		}
		s.Stage.Open(func() kit.Sheet {
			return kit.Sheet{Title: text.T("Delete for good?"), Body: kit.Stack(
				kit.P(warning),
				kit.Buttons(kit.Button(text.T("Cancel"), s.Stage.Close), kit.Danger(verb, func() { sc.purge(things) })),
			)}
		})
	}
}

func (sc *Screen) purge(things []play.DeletedThing) {
	sc.S.Stage.Close()
	for _, thing := range things {
		if sc.S.Stage.Refused(sc.S.Game.Deleted.Purge(thing)) {
			return
		}
	}
}
