package ui

import (
	"slices"
	"strings"

	"yesand/app/ui/battle"
	"yesand/app/ui/builder"
	"yesand/app/ui/characters"
	"yesand/app/ui/d6"
	"yesand/app/ui/journal"
	"yesand/app/ui/kit"
	"yesand/app/ui/more"
	"yesand/app/ui/oracle"
	"yesand/app/ui/reference"
	"yesand/app/ui/session"
	"yesand/app/ui/settings"
	"yesand/app/ui/shelf"
	"yesand/app/ui/tables"
	"yesand/app/ui/threads"
)

// Route is an address and the screen behind it.
type Route struct {
	Path string
	// Name goes in the tab's title.
	Name string
	// tab is the path of the tab that is lit.
	tab  string
	open func(s *session.Session, fragment string) session.Screen
}

// Routes lists every screen.
var Routes = []Route{
	{session.OraclePath, "Oracle", session.OraclePath, oracle.Open},
	{session.D6Path, "YES/NO dice", session.OraclePath, d6.Open},
	{session.CharactersPath, "Characters", session.CharactersPath, characters.Open},
	{session.BuilderPath, "New character", session.CharactersPath, builder.Open},
	{session.EditorPath, "Edit character", session.CharactersPath, builder.OpenEditor},
	{session.SheetPath, "A shared character", session.CharactersPath, characters.OpenReceived},
	{session.FightPath, "Fight", session.FightPath, battle.Open},
	{session.JournalPath, "Journal", session.JournalPath, journal.Open},
	{session.PrintPath, "Print view", session.JournalPath, journal.OpenPrint},
	{session.CampaignsPath, "Campaigns", session.MorePath, shelf.Open},
	{session.TablesPath, "Tables", session.OraclePath, tables.Open},
	{session.ThreadsPath, "Threads", session.OraclePath, threads.Open},
	{session.SettingsPath, "Settings", session.MorePath, settings.Open},
	{session.RulesPath, "Rules", session.MorePath, reference.Open},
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

// Title is the tab's title on this route.
func (r Route) Title() string {
	if r.Path == session.OraclePath {
		return "Yes, And"
	}
	return r.Name + " · Yes, And"
}

var tabs = []struct {
	name, path string
	icon       kit.Icon
}{
	{"Oracle", session.OraclePath, kit.Oracle},
	{"Characters", session.CharactersPath, kit.Person},
	{"Fight", session.FightPath, kit.Sword},
	{"Journal", session.JournalPath, kit.Book},
	{"More", session.MorePath, kit.Menu},
}
