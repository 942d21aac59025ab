package ui

import (
	"slices"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"yesand/app/text"
	"yesand/app/ui/screen/adventures"
	"yesand/app/ui/screen/builder"
	"yesand/app/ui/screen/campaigns"
	"yesand/app/ui/screen/d6"
	"yesand/app/ui/screen/deal"
	"yesand/app/ui/screen/deleted"
	"yesand/app/ui/screen/devices"
	"yesand/app/ui/screen/display"
	"yesand/app/ui/screen/fight"
	"yesand/app/ui/screen/genres"
	"yesand/app/ui/screen/heroes"
	"yesand/app/ui/screen/join"
	"yesand/app/ui/screen/journal"
	"yesand/app/ui/screen/merged"
	"yesand/app/ui/screen/more"
	"yesand/app/ui/screen/party"
	"yesand/app/ui/screen/play"
	"yesand/app/ui/screen/prepare"
	"yesand/app/ui/screen/read"
	"yesand/app/ui/screen/rules"
	"yesand/app/ui/screen/settings"
	"yesand/app/ui/screen/tables"
	"yesand/app/ui/screen/world"
	"yesand/app/ui/session"
)

// Route is an address and the screen behind it.
type Route struct {
	Path string
	// Name goes in the browser tab's title.
	Name text.Message
	// tab is the path of the tab that is lit, or of More if none is.
	tab  string
	open func(session.Visit) app.Composer
	// alone screens never have the story beside them.
	alone bool
}

// Routes lists every screen.
var Routes = []Route{
	{Path: session.PlayPath, Name: "Play", tab: session.PlayPath, open: openPlay, alone: true},
	{Path: session.D6Path, Name: "YES/NO dice", tab: session.PlayPath, open: d6.Open},
	{Path: session.TablesPath, Name: "Random tables", tab: session.PlayPath, open: tables.Open},
	{Path: session.GenresPath, Name: "Genres", tab: session.MorePath, open: genres.Open},
	{Path: session.CharactersPath, Name: "Heroes", tab: session.CharactersPath, open: heroes.Open},
	{Path: session.PartyPath, Name: "The party", tab: session.CharactersPath, open: party.Open},
	{Path: session.AdventurePath, Name: "Run a game", tab: session.CharactersPath, open: adventures.Open},
	{
		Path: session.AdventureEditPath, Name: "Prepare an adventure",
		tab: session.MorePath, open: openPrepare, alone: true,
	},
	{Path: session.AdventureReadPath, Name: "The GM’s copy", tab: session.MorePath, open: adventures.OpenReader},
	{Path: session.BuilderPath, Name: "New character", tab: session.CharactersPath, open: builder.Open},
	{Path: session.EditorPath, Name: "Edit character", tab: session.CharactersPath, open: builder.OpenEditor},
	{Path: session.SheetPath, Name: "A shared character", tab: session.CharactersPath, open: heroes.OpenReceived},
	{Path: session.JoinPath, Name: "Join a table", tab: session.MorePath, open: join.Open, alone: true},
	{Path: session.DisplayPath, Name: "The display", tab: session.PlayPath, open: display.Open, alone: true},
	{Path: session.ReceivePath, Name: "Bring a story here", tab: session.MorePath, open: campaigns.OpenReceive},
	{Path: session.FightPath, Name: "Fight", tab: session.FightPath, open: fight.Open},
	{Path: session.ThreadsPath, Name: "World", tab: session.ThreadsPath, open: world.Open},
	{Path: session.JournalPath, Name: "Journal", tab: session.JournalPath, open: journal.Open, alone: true},
	{Path: session.ReadPath, Name: "Read", tab: session.JournalPath, open: read.Open, alone: true},
	{Path: session.PrintPath, Name: "Print view", tab: session.JournalPath, open: read.OpenPrint, alone: true},
	{Path: session.CampaignsPath, Name: "Stories", tab: session.MorePath, open: campaigns.Open, alone: true},
	{Path: session.DeletedPath, Name: "Recently deleted", tab: session.MorePath, open: deleted.Open},
	{Path: session.MergedPath, Name: "Played on two devices", tab: session.MorePath, open: merged.Open},
	{Path: session.DevicesPath, Name: "Paired devices", tab: session.MorePath, open: devices.Open},
	{Path: session.SettingsPath, Name: "Settings", tab: session.MorePath, open: settings.Open},
	{Path: session.RulesPath, Name: "Rules", tab: session.MorePath, open: rules.Open},
	{Path: session.MorePath, Name: "More", tab: session.MorePath, open: more.Open},
}

// openPlay makes Play, or the deal that shares its path.
func openPlay(v session.Visit) app.Composer {
	if v.Fragment == session.DealFragment || v.Fragment == session.SequelFragment {
		return deal.Open(v)
	}
	return play.Open(v)
}

// openPrepare makes an adventure's editor, or the builder for one of its heroes.
func openPrepare(v session.Visit) app.Composer {
	if _, _, isHero := session.ReadyHeroOf(v.Fragment); isHero {
		return builder.OpenReady(v)
	}
	return prepare.Open(v)
}

// NotFound is the screen of any other address.
var NotFound = Route{Name: "Page not found", open: more.OpenLost}

// find takes a path in any form that a static host may serve it at.
func find(path string) Route {
	path = strings.TrimSuffix(strings.TrimSuffix(path, "index.html"), ".html")
	path = "/" + strings.Trim(path, "/")
	if i := slices.IndexFunc(Routes, func(r Route) bool { return r.Path == path }); i >= 0 {
		return Routes[i]
	}
	return NotFound
}

// Title is the browser tab's title on this route.
func (r Route) Title() string {
	if r.Path == session.PlayPath {
		return "Yes, And"
	}
	return text.Dotted(text.T(r.Name), "Yes, And")
}
