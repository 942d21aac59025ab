package play

import (
	"errors"
	"slices"
	"time"

	"yesand/app/engine"
	"yesand/app/journal"
	"yesand/app/merge"
	"yesand/app/redact"
	"yesand/app/store"
	"yesand/app/text"
	"yesand/rules"
)

// One tab, the writer, saves commands. Any other shows its own at once, and
// posts them for the writer. Storage cannot be locked on plain HTTP, so two tabs
// may both take the writer's place for an instant; each therefore remembers its
// recent commands, and sends again any that the stored campaign has not heard.
const (
	// writerTimeout is how long a tab waits for the writer before taking its place.
	// The writer leaves mail alone once half of it has passed.
	writerTimeout = time.Second
	// watchTime is how long a saved command is watched.
	watchTime = 5 * time.Second
	// housekeepingDelay is how long after a change storage is tidied, or a refused
	// save tried again.
	housekeepingDelay = 3 * time.Second
)

// tab is this browser tab's state in the protocol between tabs.
type tab struct {
	id    rules.ID
	count int
	// language is that of the tab's sparks. It leaves mail in another to its sender, who soon takes its place.
	language string
	// authors counts those that the tab has taken, and lastChange is its last change to each campaign.
	authors    int
	lastChange map[rules.ID]merge.Serial

	recent []sent
	// posted are the ids of the first and last commands in our stored mail, if any.
	posted [2]int
	// game and slot are the open game as last seen.
	game *store.Game
	slot store.Slot
	// housekeepingDue is when the chores are next due, or zero.
	housekeepingDue time.Time
	// expiredAt is when Recently deleted was last cleared of what has expired.
	expiredAt time.Time
}

type sent struct {
	engine.Command
	at time.Time
	// edits are those that it made here.
	edits []journal.Edit
}

func (g *Game) openTab() {
	id := g.device.NewID()
	game := g.store.Game()
	g.tab = tab{id: id[max(0, len(id)-12):], game: game, slot: game.Slot(), lastChange: map[rules.ID]merge.Serial{}}
	g.tab.language = text.Tag()
	if g.store.Writer() != "" {
		g.adoptMail()
	}
	g.scheduleHousekeeping(housekeepingDelay)
}

// SyncTabs takes up what other tabs have written or posted.
func (g *Game) SyncTabs() {
	g.sync()
	if g.store.Writer() == g.tab.id && g.store.Health().Failure == nil {
		for _, mail := range g.store.Mail() {
			if g.Now().Sub(mail.Sent) < writerTimeout/2 && mail.Language == g.tab.language {
				g.serve(mail)
			}
		}
	}
	g.store.FollowDrafts()
	g.Linked.followLink()
	g.Paired.Wake()
	g.followStore()
}

// Suspend saves what is waiting and gives up the writer's place. Call it when the
// tab is hidden, since it may then be frozen or closed with no more warning.
func (g *Game) Suspend() {
	g.sync()
	if len(g.pending()) > 0 {
		g.takeOver()
	}
	if g.store.Writer() == g.tab.id {
		g.store.CleanUp()
		g.store.SetWriter("")
	}
}

func (g *Game) sync() {
	g.store.Sync()
	g.followStore()
}

// asWriter makes a change that is not a command. Only the tab that writes may do that, so it first
// takes the writer's place.
func (g *Game) asWriter(change func()) {
	g.sync()
	if writer := g.store.Writer(); writer != "" && writer != g.tab.id || len(g.pending()) > 0 {
		g.takeOver()
	}
	change()
	g.followStore()
}

// followStore brings the tab in line with whatever the store has just done. Call it after each use
// of the store.
func (g *Game) followStore() {
	old, game := g.tab.game, g.store.Game()
	if game != old {
		g.reopened(old, game)
	} else if game.Slot() != g.tab.slot {
		g.noteOutsideChange()
	}
	g.tab.game, g.tab.slot = game, game.Slot()
	g.deliver()
	g.Live.syncConnection()
	g.Linked.NoteUse()
	g.Paired.followStore()
	if g.store.Health().Failure != nil || g.store.NeedsCleanup() || g.Deleted.expiryDue() {
		g.scheduleHousekeeping(housekeepingDelay)
	}
}

// reopened replays this tab's recent commands on a campaign that was read again from storage.
func (g *Game) reopened(old, game *store.Game) {
	if !old.Blank() && (game.Blank() || game.Slot().Family() != old.Slot().Family()) {
		g.tab.recent = nil
		g.opened++
		g.Live.noteReplaced(old.Campaign)
		g.noteOutsideChange()
		return
	}
	if game.Slot() != old.Slot() {
		// A merge was made or undone, after all that had been saved.
		g.tab.recent = slices.DeleteFunc(g.tab.recent, func(s sent) bool { return old.Committed(s.Command) })
		g.Live.noteReplaced(old.Campaign)
	}
	g.Live.noteOtherTabWrote()
	g.tab.recent = slices.DeleteFunc(g.tab.recent, func(s sent) bool {
		if !game.Campaign.LastCommands.Has(s.FullID()) {
			withdrawOverwritten(game, s.edits)
		}
		_, err := g.run(game, s.Command)
		refused := err != nil && !errors.Is(err, engine.ErrRepeat)
		if refused {
			g.device.Changed(rules.Refuse("play.otherTab", err))
		}
		return refused
	})
	if game.Campaign.Revision != old.Campaign.Revision ||
		!slices.Equal(game.Campaign.LastCommands, old.Campaign.LastCommands) ||
		game.Slot() != old.Slot() {
		g.noteOutsideChange()
	}
}

// withdrawOverwritten takes back from a live table's seats the entries of a command that another
// tab overwrote. Done again, the command may make others.
func withdrawOverwritten(game *store.Game, edits []journal.Edit) {
	var removals []journal.Edit
	for _, edit := range edits {
		if edit.New != nil {
			removals = append(removals, journal.Edit{Old: edit.New})
		}
	}
	game.Campaign.Withdrawn = redact.Withdraw(game.Campaign.Withdrawn, removals, nil, nil)
}

// noteOutsideChange notes that the journal has changed other than by this tab's commands.
func (g *Game) noteOutsideChange() {
	g.lesson = lesson{}
}

// pending lists this tab's commands that are not stored yet.
func (g *Game) pending() []sent {
	return slices.DeleteFunc(slices.Clone(g.tab.recent), func(s sent) bool {
		return g.store.Game().Committed(s.Command)
	})
}

// deliver has the pending commands saved, by the writer or by taking its place.
func (g *Game) deliver() {
	game := g.store.Game()
	g.tab.recent = slices.DeleteFunc(g.tab.recent, func(s sent) bool {
		return game.Committed(s.Command) && g.Now().Sub(s.at) > watchTime
	})
	if pending := g.pending(); len(pending) > 0 {
		if posted := g.post(pending); posted {
			return
		}
		g.takeOver()
	}
	if g.tab.posted != [2]int{} {
		g.tab.posted = [2]int{}
		g.store.Withdraw(g.tab.id)
	}
}

// post leaves commands for another tab to save, and reports whether it could.
func (g *Game) post(pending []sent) bool {
	writer, waited := g.store.Writer(), g.Now().Sub(pending[0].at)
	if writer == "" || writer == g.tab.id || waited >= writerTimeout || waited < 0 || g.store.Health().Failure != nil {
		return false
	}
	mail := store.Mail{From: g.tab.id, To: g.store.Game().Slot(), Sent: pending[0].at, Language: g.tab.language}
	if slices.ContainsFunc(pending, func(s sent) bool { return engine.IsUndoRedo(s.Action) }) {
		return false
	}
	// Those that look saved go too: the writer may know that they were overwritten.
	for _, s := range g.tab.recent {
		mail.Commands = append(mail.Commands, s.Command)
	}
	span := [2]int{pending[0].ID, pending[len(pending)-1].ID}
	if span != g.tab.posted {
		if err := g.store.Post(mail); err != nil {
			return false
		}
	}
	g.tab.posted = span
	g.scheduleHousekeeping(writerTimeout - waited)
	return true
}

// takeOver makes this tab the writer, and saves its pending commands.
func (g *Game) takeOver() {
	if g.store.Writer() != g.tab.id {
		g.store.SetWriter(g.tab.id)
	}
	if len(g.pending()) > 0 {
		g.store.Commit(g.store.Game())
	}
}

// serve saves another tab's commands. That tab finds out about any refusal for
// itself, when it sends the command again on what was saved.
func (g *Game) serve(mail store.Mail) {
	game, err := g.store.At(mail.To)
	if err != nil {
		return
	}
	before := game.Campaign.Revision
	for _, cmd := range mail.Commands {
		_, _ = g.run(game, cmd)
	}
	if game.Campaign.Revision == before {
		return
	}
	g.store.Commit(game)
	if game == g.store.Game() {
		g.noteOutsideChange()
	}
}

// adoptMail saves the commands of tabs that died before any writer had.
func (g *Game) adoptMail() {
	for _, mail := range g.store.Mail() {
		if mail.From == g.tab.id || g.Now().Sub(mail.Sent).Abs() < 2*writerTimeout {
			continue
		}
		g.asWriter(func() { g.serve(mail) })
		if g.store.Health().Failure == nil {
			g.store.Withdraw(mail.From)
		}
	}
}

// scheduleHousekeeping has housekeep run within a time.
func (g *Game) scheduleHousekeeping(within time.Duration) {
	due := g.Now().Add(within)
	if !g.tab.housekeepingDue.IsZero() && !g.tab.housekeepingDue.After(due) {
		return
	}
	g.tab.housekeepingDue = due
	g.device.Clock.After(within, func() {
		if g.tab.housekeepingDue.Equal(due) {
			g.tab.housekeepingDue = time.Time{}
			g.housekeep()
		}
	})
}

// housekeep catches up with other tabs, retries a failed save and cleans up storage.
func (g *Game) housekeep() {
	game, revision, health := g.store.Game(), g.Revision(), g.store.Health()
	g.sync()
	g.adoptMail()
	g.Deleted.expire()
	if g.store.Health().Failure != nil {
		g.store.Save()
	}
	if g.store.NeedsCleanup() {
		g.store.CleanUp()
	}
	g.followStore()
	if g.store.Game() != game || g.Revision() != revision || g.store.Health() != health {
		g.device.Changed(nil)
	}
}
