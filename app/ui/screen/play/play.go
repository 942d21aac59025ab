// Package play is the first screen: the story above, and the dice in one dock.
package play

import (
	"cmp"
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"yesand/app/browser"
	"yesand/app/engine"
	"yesand/app/play"
	"yesand/app/text"
	"yesand/app/text/tell"
	"yesand/app/ui/kit"
	"yesand/app/ui/part/arc"
	"yesand/app/ui/part/ask"
	"yesand/app/ui/part/attempt"
	"yesand/app/ui/part/result"
	"yesand/app/ui/part/scene"
	"yesand/app/ui/part/seats"
	"yesand/app/ui/part/story"
	"yesand/app/ui/session"
	"yesand/rules/solo"
	"yesand/rules/spark"
	"yesand/rules/table"
)

// tab is one of the dock's. Its value is part of its element's id.
type tab string

const (
	askTab   tab = "ask"
	heroTab  tab = "hero"
	sparkTab tab = "spark"
	writeTab tab = "write"
)

var tabNames = map[tab]text.Message{askTab: "Ask", heroTab: "Hero", sparkTab: "Spark", writeTab: "Write"}

func (t tab) name() string { return text.T(tabNames[t]) }

// Screen is Play.
type Screen struct {
	app.Compo
	session.Visit

	reader *story.Reader
	picks  attempt.Picks
	tab    tab
	// tabAfterAdd is the tab that the card's Write left, until the sentence is added.
	tabAfterAdd tab
	// folded is set while the dock shows only its tabs and its field.
	folded bool
	// reminder is what Previously says, once the page has been measured.
	reminder reminder
	// carded is whether the latest roll was last shown as a card.
	carded bool
	// ended is whether the closing page was last shown.
	ended bool
	// own are the player's tables, once the Spark tab has had them read.
	own table.Library
}

// Open makes the screen.
func Open(v session.Visit) app.Composer { return &Screen{Visit: v} }

// Keep implements session.Kept.
func (*Screen) Keep() {}

// OnInit starts a player on their hero, and anyone else on the oracle.
func (p *Screen) OnInit() {
	if p.reader == nil {
		p.reader, p.tab = story.NewStory(p.S, session.Pane), askTab
		if p.S.Role() == session.Player {
			p.tab = heroTab
		}
	}
	p.keepUp()
}

// OnUpdate implements app.Updater.
func (p *Screen) OnUpdate(app.Context) { p.keepUp() }

// keepUp brings the story, the hero and the tables in line with the game.
func (p *Screen) keepUp() {
	game := p.S.Game
	if hero := game.Live.Hero(); hero != "" {
		p.S.ChooseHero(hero)
	}
	wasEnded := p.ended
	p.ended = game.State().Ended()
	if p.ended { // The closing page has the pane, which the reader would scroll to its end.
		if !wasEnded {
			p.S.Stage.AfterDraw(session.Pane.ScrollToStart)
		}
		return
	}
	p.reader.KeepUp()
	if p.tab == sparkTab && game.Tables.Ready() {
		p.own = game.Tables.List()
	}
	p.keepReminderUp()
	hadCard := p.carded
	p.carded = p.hasCard()
	// A live region that arrives with its words already in it is not read out.
	if e, _ := game.Latest(); p.carded && !hadCard && game.JustRolled() {
		p.S.Stage.Announce(tell.Text(e))
	}
}

// hasCard reports whether the latest roll is the story's to show. A fight's are
// its own screen's.
func (p *Screen) hasCard() bool {
	e, rolled := p.S.Game.Latest()
	if e.Secret { // It is in no story, so it is shown only until the story goes on.
		return p.S.Game.Journal().Len()-p.S.Game.Journal().Position(e.ID) <= 2 && p.reader.Newest() < e.ID
	}
	return rolled && e.Fight.Number == 0 && p.reader.Shows(e.ID)
}

// Render implements app.Composer.
func (p *Screen) Render() app.UI {
	state := p.S.Game.State()
	if state.Ended() {
		return p.S.Page(arc.ClosingPage(p.S))
	}
	page := kit.Page{
		Title: text.Campaign(state.Name), Subtitle: p.scene(), Strip: p.strip(), Dock: p.dock(), Side: p.side(),
	}
	switch {
	case p.S.Game.Journal().Len() > 0:
		page.Body, page.Story = p.story(), true
	case p.S.Role() == session.GM:
		page.Body = welcome(p.S)
		if state.Name == "" {
			page.Title = text.T("Yes, And")
		}
	default:
		explanation := text.T("What the GM tells and what everyone rolls will show here.")
		empty := kit.Empty(kit.People, text.T("You are at the live table"), explanation)
		page.Body = kit.Div("telling", empty, &result.Status{Ref: p.Ref})
	}
	return p.S.Page(page)
}

// scene names the scene, as the button that starts the next.
func (p *Screen) scene() app.UI {
	s, state := p.S, p.S.Game.State()
	if !s.May(engine.NewScene{}) {
		return seats.Mark(s, tell.Scene(state.Scene))
	}
	purpose := kit.Span("unseen", " "+text.T("(start a new scene)"))
	plus := app.Span().Class("new").Aria("hidden", true).Body(kit.Plus.SVG(), kit.Span("", text.T("New // scene")))
	button := kit.Tap(func() { scene.New(s) }, kit.Span("", tell.Scene(state.Scene)), plus, purpose)
	return button.Class(kit.When(len(state.Withheld.On("")) > 0, "unprinted"))
}

func (p *Screen) story() app.UI {
	book := &story.Book{Ref: p.Ref, Reader: p.reader}
	if p.carded {
		book.WriteOn = p.writeOn
	}
	return kit.Div("telling", book, kit.If(!p.carded, kit.Div("unseen", &result.Status{Ref: p.Ref})), p.previously())
}

func welcome(s *session.Session) app.UI {
	promise := app.H2().Body(
		kit.Span("", text.T("Ask a question.")+" "),
		kit.Span("", text.T("The dice answer.")+" "),
		kit.Span("accent", text.T("You tell what happens.")),
	)
	deal := kit.Primary(text.T("Deal me a story"), func() { s.Stage.Go(session.DealHref) })
	return kit.Div("welcome",
		promise,
		kit.P(text.T("For RPGSolo and YES/NO Dice RPG. No account, and it works with no signal.")),
		deal.ID("deal").Attr("data-early", "true"),
		kit.Buttons(
			kit.LinkButton(text.T("Run a game"), session.AdventurePath),
			kit.LinkButton(text.T("Join a table"), session.JoinPath),
		),
		&result.Status{Ref: s.Ref()},
	)
}

func (p *Screen) dock() app.UI {
	s := p.S
	if s.Game.Live.Removed() {
		return nil
	}
	if !s.May(engine.Write{}) {
		return kit.Buttons(kit.LinkButton(text.T("Show the display"), session.DisplayPath))
	}
	tabs := []tab{askTab, heroTab, sparkTab, writeTab}
	if !s.May(engine.DrawSpark{}) {
		tabs = []tab{askTab, heroTab, writeTab}
	}
	unsent := p.tab != writeTab && s.Game.Drafts.Get(play.ProseDraft) != ""
	tabbed := kit.Tabs(text.T("What to do"), tabs, p.tab, tab.name, p.show, p.panel())
	return p.folding(tabbed.Class(kit.When(unsent, "unsent")))
}

func (p *Screen) panel() app.UI {
	switch p.tab {
	case heroTab:
		return kit.Div("folds", p.hero())
	case sparkTab:
		return kit.Div("folds", sparks(p.S, p.own))
	case writeTab:
		return p.write()
	default:
		return &ask.Panel{Ref: p.Ref, Tiles: !p.S.Wide}
	}
}

// side is the second pane of a wide screen: the full table, and the hero.
func (p *Screen) side() app.UI {
	if !p.S.Wide || !p.S.May(engine.Write{}) {
		return nil
	}
	hero := kit.Nothing()
	if p.tab != heroTab {
		hero = p.hero()
	}
	label := text.T("The Likelihood table and the hero")
	return app.Aside().Class("table-side").Aria("label", label).Body(&ask.Table{Ref: p.Ref}, hero)
}

func (p *Screen) write() app.UI {
	return kit.Div("writing",
		&story.Writer{Ref: p.Ref, Reader: p.reader, Lines: 2, Pictures: true, Added: p.returnAfterAdd},
		p.S.IfMay(engine.NewScene{}, kit.Div(
			"actions folds",
			kit.Plain(text.T("New scene"), func() { scene.New(p.S) }),
			kit.Chip(text.T("Show changes to the world"), p.reader.FlipBookkeeping).
				Pressed(p.reader.ShowsBookkeeping()),
		)),
	)
}

// AddPictures implements session.Illustrated.
func (p *Screen) AddPictures(chosen []browser.ChosenPicture) { p.reader.AddPictures(chosen) }

func (p *Screen) compose() {
	p.show(writeTab)
	p.S.Stage.AfterDraw(story.WriterField.FocusAtEnd)
}

// writeOn starts the next sentence from the latest roll.
func (p *Screen) writeOn() {
	from := cmp.Or(p.tabAfterAdd, p.tab)
	result.StartSentence(p.S)
	p.compose()
	if from != writeTab {
		p.tabAfterAdd = from
	}
}

// Key implements session.Keyed.
func (p *Screen) Key(name string) func() {
	if p.S.Game.State().Ended() {
		return nil
	}
	hero, _ := p.S.Hero()
	asker := ask.New(p.S)
	if roll := p.picks.Key(p.S, hero, name); roll != nil && p.tab == heroTab {
		return roll
	}
	if n, err := strconv.Atoi(name); err == nil && solo.Likelihood(n).Valid() {
		return func() { asker.Ask(solo.Likelihood(n)) }
	}
	switch name {
	case "0":
		if e, _ := p.S.Game.Latest(); p.S.Game.State().CanDecide(e) {
			return p.S.Tap(engine.GoOn{})
		}
		return asker.RollOdds
	case "i":
		return p.S.Tap(engine.DrawSpark{Spark: spark.Idea})
	case "q":
		return func() {
			p.show(askTab)
			p.S.Stage.AfterDraw(ask.QuestionField.FocusAtEnd)
		}
	case "b":
		return asker.Flip
	case "w":
		return p.compose
	}
	return nil
}
