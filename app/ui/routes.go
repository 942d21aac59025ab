package ui

import (
	"slices"
	"strings"

	"yesand/app/ui/kit"
	"yesand/app/ui/screen/builder"
	"yesand/app/ui/screen/campaigns"
	"yesand/app/ui/screen/d6"
	"yesand/app/ui/screen/display"
	"yesand/app/ui/screen/fight"
	"yesand/app/ui/screen/heroes"
	"yesand/app/ui/screen/join"
	"yesand/app/ui/screen/journal"
	"yesand/app/ui/screen/more"
	"yesand/app/ui/screen/party"
	"yesand/app/ui/screen/play"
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
	Name string
	// tab is the path of the tab that is lit, or of More if none is.
	tab  string
	open func(s *session.Session, fragment string) session.Screen
}

// Routes lists every screen.
var Routes = []Route{
	{session.PlayPath, "Play", session.PlayPath, play.Open},
	{session.D6Path, "YES/NO dice", session.PlayPath, d6.Open},
	{session.TablesPath, "Tables", session.PlayPath, tables.Open},
	{session.CharactersPath, "Heroes", session.CharactersPath, heroes.Open},
	{session.PartyPath, "The party", session.CharactersPath, party.Open},
	{session.BuilderPath, "New character", session.CharactersPath, builder.Open},
	{session.EditorPath, "Edit character", session.CharactersPath, builder.OpenEditor},
	{session.SheetPath, "A shared character", session.CharactersPath, heroes.OpenReceived},
	{session.JoinPath, "Join a table", session.MorePath, join.Open},
	{session.DisplayPath, "The display", session.PlayPath, display.Open},
	{session.ReceivePath, "Receive a campaign", session.MorePath, campaigns.OpenReceive},
	{session.FightPath, "Fight", session.FightPath, fight.Open},
	{session.ThreadsPath, "World", session.ThreadsPath, world.Open},
	{session.JournalPath, "Journal", session.JournalPath, journal.Open},
	{session.PrintPath, "Print view", session.JournalPath, journal.OpenPrint},
	{session.CampaignsPath, "Campaigns", session.MorePath, campaigns.Open},
	{session.SettingsPath, "Settings", session.MorePath, settings.Open},
	{session.RulesPath, "Rules", session.MorePath, rules.Open},
	{session.MorePath, "More", session.MorePath, more.Open},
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
	return r.Name + " · Yes, And"
}

var tabs = []struct {
	name, path string
	icon       kit.Icon
}{
	{"Play", session.PlayPath, kit.Oracle},
	{"Heroes", session.CharactersPath, kit.Person},
	{"Fight", session.FightPath, kit.Sword},
	{"World", session.ThreadsPath, kit.Map},
	{"Journal", session.JournalPath, kit.Book},
}
