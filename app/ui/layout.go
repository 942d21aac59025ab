package ui

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"yesand/app/campaign"
	"yesand/app/text"
	"yesand/app/ui/kit"
	"yesand/app/ui/part/story"
	"yesand/app/ui/session"
)

// layout is the whole page: the screen, the story beside it, the tabs and the dialogs.
type layout struct {
	app.Compo
	session.Ref
	Shell *shell
}

// OnUpdate takes the player wherever what has happened leads.
func (l *layout) OnUpdate(app.Context) {
	l.Shell.reopenForCampaign()
	l.Shell.keepUpWithTable()
}

func (l *layout) OnInit() { l.Shell.keepUpWithTable() }

func (l *layout) Render() app.UI {
	sh := l.Shell
	inBook := sh.route.Path == session.ReadPath || sh.route.Path == session.PrintPath
	return kit.Div("app",
		&screenSlot{Ref: l.Ref, Shell: sh, Number: sh.current.number},
		kit.If(sh.hasSideStory(), &story.Side{Ref: l.Ref, Campaign: l.S.Game.Opened()}),
		&tabBar{Lit: sh.route.tab, HeroesHref: sh.heroesHref()},
		l.S.Stage.Dialogs(sh.progress),
	).Class(kit.When(sh.route.Path == session.DisplayPath, "bare"), kit.When(inBook, "in-book"))
}

// screenSlot holds the screen. go-app would keep one component for two visits to screens
// of one type, so each opened screen has a number.
type screenSlot struct {
	app.Compo
	session.Ref
	Shell  *shell
	Number int
}

// CompoID implements app.DismountEnforcer.
func (v *screenSlot) CompoID() string { return strconv.Itoa(v.Number) }

// Render mounts the shell's own instance, which may be one that was left. From then on,
// go-app copies the fields of a new one into it.
func (v *screenSlot) Render() app.UI {
	if screen := v.Shell.current.screen; !screen.Mounted() {
		return screen
	}
	return v.Shell.newScreen()
}

// tabBar leads to the five main screens.
type tabBar struct {
	app.Compo
	// Lit is the path of the present screen's tab.
	Lit        string
	HeroesHref string
}

func (t *tabBar) Render() app.UI {
	tab := func(name string, icon kit.Icon, path, href string) app.UI {
		return kit.Link(href, icon.SVG(), kit.Span("", name)).Attr("aria-current", kit.When(path == t.Lit, "page"))
	}
	return app.Nav().Class("tabs").Aria("label", text.T("Screens")).Body(
		tab(text.T("Play"), kit.Oracle, session.PlayPath, session.PlayPath),
		tab(text.T("Heroes"), kit.Person, session.CharactersPath, t.HeroesHref),
		tab(text.T("Fight"), kit.Sword, session.FightPath, session.FightPath),
		tab(text.T("World"), kit.Map, session.ThreadsPath, session.ThreadsPath),
		tab(text.T("Journal"), kit.Book, session.JournalPath, session.JournalPath),
	)
}

// heroesHref is where the Heroes tab leads: back to the party or the sheet that was left.
// At a live table the GM starts at the party. With an adventure on one device it leads to the sheets,
// since a player may be holding it.
func (sh *shell) heroesHref() string {
	if sh.route.tab == session.CharactersPath {
		return session.CharactersPath
	}
	hosting := sh.s.Game.Live.Host != nil
	passedRound := sh.s.Game.State().Adventure.On() && !hosting
	noSheetYet := sh.lastHeroes == "" || sh.lastHeroes == session.AdventurePath
	if sh.lastHeroes == session.PartyPath && !passedRound || noSheetYet && hosting {
		return session.PartyPath
	}
	hero, _ := sh.s.Hero()
	if left, found := campaign.Find(sh.s.Game.State().Characters, sh.lastSheet); found && left.ID != hero.ID {
		return session.CharacterHref(left.ID)
	}
	return session.CharactersPath
}
