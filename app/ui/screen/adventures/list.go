package adventures

import (
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"yesand/app/adventure"
	"yesand/app/archive"
	"yesand/app/play"
	"yesand/app/text"
	"yesand/app/ui/kit"
	"yesand/app/ui/part/cover"
	"yesand/app/ui/part/share"
	"yesand/app/ui/session"
	"yesand/rules"
)

// list offers the app's own adventures, then the player's, then the other ways to run a game.
func (sc *Screen) list() kit.Page {
	s := sc.S
	goOn := kit.LinkOption(kit.Lock, text.T("Back to the game"), text.Campaign(s.Game.State().Name),
		session.AdventurePath)
	awaited := sc.loadErr == nil && slices.ContainsFunc(play.ShippedAdventures, sc.lacks)
	return kit.Page{
		Title:    text.T("Run a game"),
		Subtitle: kit.Span("", text.T("You are the GM. Choose an adventure.")),
		Form:     true,
		Body: kit.Stack(
			kit.If(isRunning(s), kit.List(goOn)),
			kit.Stack(kit.Each(play.ShippedAdventures, sc.shippedCard)...),
			kit.If(!awaited, sc.otherWays()), // Or the cards would push these from under a finger.
		),
	}
}

func (sc *Screen) lacks(which play.ShippedAdventure) bool {
	_, loaded := sc.S.Game.Shipped(which)
	return !loaded
}

func (sc *Screen) otherWays() app.UI {
	s := sc.S
	retry := kit.Stack(kit.Fault(sc.loadErr), kit.Button(text.T("Try again"), sc.loadShipped))
	unreadable := s.Game.Adventures.Unreadable()
	damage := text.N("%d of your adventures is damaged, and cannot be shown.",
		"%d of your adventures are damaged, and cannot be shown.", unreadable)
	return kit.Stack(
		kit.If(sc.loadErr != nil, retry),
		notices(s),
		kit.Stack(kit.Each(s.Game.Adventures.List(), sc.ownCard)...),
		kit.If(unreadable > 0, kit.Warning(damage)),
		kit.List(
			kit.LinkOption(kit.Pen, text.T("Prepare your own"), text.T("Write it here, or paste Markdown"),
				session.AdventureEditPath),
			kit.LinkOption(kit.People, text.T("Just the party"), text.T("Heroes and loose notes, in this story"),
				session.PartyPath),
		),
		kit.Section(text.T("From another GM"), sc.fileField(), &share.Paste{Ref: sc.Ref}),
	)
}

func (sc *Screen) shippedCard(which play.ShippedAdventure) app.UI {
	a, loaded := sc.S.Game.Shipped(which)
	if !loaded {
		return kit.If(sc.loadErr == nil, kit.Div("card adventure-card awaited"))
	}
	start := runButton(sc.S, a)
	if which == play.ShippedAdventures[0] {
		start = kit.Primary(text.T("Run the sample adventure"), func() { run(sc.S, a) })
	}
	return card(a, text.Dotted(text.T(which.Length), text.T(which.Audience)), readLink(a), start)
}

func (sc *Screen) ownCard(a adventure.Adventure) app.UI {
	edit := kit.LinkButton(text.T("Edit"), session.AdventureEditHref(a.ID)).Aria("label", text.T("Edit %s", a.Title))
	return card(a, size(a), readLink(a), edit, runButton(sc.S, a))
}

func readLink(a adventure.Adventure) app.UI {
	return kit.LinkButton(text.T("Read"), session.AdventureReadHref(a.ID)).Aria("label", text.T("Read %s", a.Title))
}

func runButton(s *session.Session, a adventure.Adventure) *kit.Control {
	return kit.Primary(text.T("Run // an adventure"), func() { run(s, a) }).Label(text.T("Run %s", a.Title))
}

// card shows only what players may see of an adventure.
func card(a adventure.Adventure, detail string, buttons ...app.UI) app.UI {
	return kit.Div("card adventure-card",
		coverOf(a),
		kit.Div("about", heading(a), kit.Hint(detail)),
		pitch(a),
		kit.Buttons(buttons...),
	)
}

func coverOf(a adventure.Adventure) app.UI {
	drawn := cover.Titled(archive.Listing{ID: coverSeed(a), Look: a.Genre.Look()})
	return kit.Div("adventure-cover", drawn).Aria("hidden", true)
}

// coverSeed is not the adventure's id, which changes when it is received.
func coverSeed(a adventure.Adventure) rules.ID { return rules.ID(a.Title) }

func heading(a adventure.Adventure) app.UI { return app.H2().Dir("auto").Text(a.Title) }

func pitch(a adventure.Adventure) app.UI {
	return kit.If(a.Pitch != "", kit.Div("pitch", prose(a.Pitch).UI()))
}

func size(a adventure.Adventure) string {
	heroes := text.N("%d ready-made hero", "%d ready-made heroes", len(a.Heroes))
	return text.Dotted(text.N("%d part", "%d parts", len(a.Parts)), kit.When(len(a.Heroes) > 0, heroes))
}
