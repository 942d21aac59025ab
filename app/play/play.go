// Package play is all that a screen may do: send a command, undo, keep a draft, manage
// campaigns and tables, take part in a live table, and run a long job.
//
// A Game is one browser tab's view of the device. It joins the engine to the store, and keeps
// in step with other tabs (tabs.go). It needs no browser: the storage, the clock and the dice
// are handed in as a Device.
package play

import (
	"iter"
	"time"

	"yesand/app/adventure"
	"yesand/app/archive"
	"yesand/app/campaign"
	"yesand/app/journal"
	"yesand/app/merge"
	"yesand/app/names"
	"yesand/app/picture"
	"yesand/app/search"
	"yesand/app/store"
	"yesand/app/transfer"
	"yesand/app/wire"
	"yesand/rules"
	"yesand/rules/dice"
	"yesand/rules/table"
)

// Clock tells the time, sets timers and lets the page respond.
type Clock interface {
	Now() time.Time
	// After calls do later, when nothing else is running.
	After(d time.Duration, do func())
	// Yield lets whatever is waiting run.
	Yield()
}

// Device is what a game runs on.
type Device struct {
	Storage store.Storage
	Clock   Clock
	Dice    dice.Source
	NewID   func() rules.ID
	// Pictures holds the files of every story's pictures.
	Pictures picture.Store
	// Dial reaches a relay. Nothing calls it until the player starts or joins a table, or pairs.
	Dial wire.Dialer
	// Fetch gives one of the site's own files, and waits for it.
	Fetch func(path string) ([]byte, error)
	// LinkedFile is nil where the browser gives no lasting access to files. Spool may be nil too.
	LinkedFile RememberedFile
	Spool      Spool
	// Changed is called after a change that no screen asked for. Its error, if
	// any, refuses a command that had seemed to be done.
	Changed func(error)
}

// Game is one browser tab's play: the open campaign, and all else that the device holds.
type Game struct {
	Drafts     Drafts
	Sentence   Sentence
	Campaigns  Campaigns
	Tables     Tables
	Genres     Genres
	Adventures Adventures
	Backups    Backups
	Deleted    Deleted
	Conflicts  Conflicts
	Live       *Live
	Linked     *Linked
	Inbox      *Inbox
	Relays     *Relays
	Paired     *Paired

	device  Device
	store   *store.Store
	tab     tab
	history tableHistory
	opened  int
	lesson  lesson
	touched map[archive.DraftName]bool
	// reservedID is that of the next campaign to be started, once it has been asked for.
	reservedID rules.ID
	// sender is that of the latest campaign to be offered to another device.
	sender *transfer.Sender
	// reading is the job that reads the tables.
	reading  *Job
	folded   map[*table.Row]string
	searched search.Cache
	// shipped holds the app's own adventures that have been loaded, by their files' names.
	shipped map[string]adventure.Adventure
	// adventureEdits has the latest edit that this tab has made to each adventure.
	adventureEdits map[rules.ID]merge.Serial
	// conflicted has what a paired device has brought conflicts to, until the player has seen them.
	conflicted map[rules.ID]bool
	displaced  store.Cached[[]Displaced]
}

// Open takes up the game that the device holds.
func Open(d Device) *Game {
	g := &Game{device: d, store: store.Open(d.Storage, d.NewID)}
	g.touched, g.folded = map[archive.DraftName]bool{}, map[*table.Row]string{}
	g.Drafts, g.Campaigns, g.Tables, g.Backups = Drafts{g}, Campaigns{g}, Tables{g}, Backups{g}
	g.Genres, g.Deleted, g.Conflicts = Genres{g}, Deleted{g}, Conflicts{g}
	g.Sentence, g.Adventures = Sentence{g}, Adventures{g}
	g.shipped = map[string]adventure.Adventure{}
	g.conflicted = map[rules.ID]bool{}
	g.adventureEdits = map[rules.ID]merge.Serial{}
	g.Live, g.Linked, g.Inbox = &Live{g: g}, &Linked{g: g}, &Inbox{g: g}
	g.Relays = &Relays{g: g, dial: d.Dial}
	if d.Dial != nil {
		g.device.Dial = g.Relays.dialBorrowing
	}
	g.Paired = &Paired{g: g}
	g.openTab()
	if g.store.NeedsAdoption() {
		g.asWriter(func() { g.store.AdoptSparkTables(g.unixNow()) })
	}
	g.takeEarly()
	g.Live.syncConnection()
	g.Linked.PageShown()
	g.Inbox.open()
	g.openPaired()
	return g
}

// Journal is a campaign's entries, read on demand.
type Journal interface {
	journal.Reader
	// Edits rises whenever an entry may have been rewritten.
	Edits(journal.EntryID) int
	// Lost counts the entries on stored pages that are damaged, and Missing those on pages that are gone.
	Lost() int
	Missing() int
}

// State is the open campaign's state. It is for reading only.
func (g *Game) State() *campaign.State { return &g.store.Game().Campaign.State }

// Journal is the open campaign's journal.
func (g *Game) Journal() Journal { return g.store.Game().Journal }

// Backward reads the open campaign's journal for a search, from the newest entry back.
func (g *Game) Backward(progress campaign.Progress) iter.Seq[*search.Entry] {
	return g.searched.Backward(g.store.Game().Journal.Pages(progress), progress)
}

// NameIndex is the index of the open campaign's names.
func (g *Game) NameIndex() *names.Index { return names.IndexOf(*g.State()) }

// JustRolled reports whether the latest change was a roll.
func (g *Game) JustRolled() bool {
	return g.State().Latest.Seq > 0 && g.State().Latest.Seq == g.Revision()
}

// Revision is that of the open campaign. It changes with every command.
func (g *Game) Revision() int { return g.store.Game().Campaign.Revision }

// Opened counts the times that another campaign has taken the open one's place.
func (g *Game) Opened() int { return g.opened }

// Now is the time on the device's clock.
func (g *Game) Now() time.Time { return g.device.Clock.Now() }

func (g *Game) unixNow() journal.UnixTime { return journal.UnixTimeOf(g.Now()) }

// Chance is fair dice, for whatever is random but is no part of a command.
func (g *Game) Chance() dice.Source { return g.device.Dice }

// Settings are the player's choices on this device.
func (g *Game) Settings() archive.Settings { return g.store.Settings() }

// ChangeSettings alters the player's settings and saves them.
func (g *Game) ChangeSettings(change func(*archive.Settings)) {
	g.asWriter(func() { g.store.ChangeSettings(change) })
}
