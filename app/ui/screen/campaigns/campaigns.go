// Package campaigns is the screen of all campaigns, and of those in the bin.
package campaigns

import (
	"errors"
	"time"

	"yesand/app/campaign"
	"yesand/app/campaign/sample"
	"yesand/app/store"
	"yesand/app/ui/kit"
	"yesand/app/ui/part/backups"
	"yesand/app/ui/session"
	"yesand/rules"
)

type screen struct {
	s    *session.Session
	list []store.Listing
}

// Open makes the screen.
func Open(s *session.Session, _ string) session.Screen { return &screen{s: s} }

func (sc *screen) Page() kit.Page {
	s := sc.s
	if !s.Covered() { // Listing reads every head: too much for each keystroke in a dialog.
		sc.list = s.Store.List()
	}
	var kept, binned []*kit.Node
	for _, l := range sc.list {
		if l.Deleted {
			binned = append(binned, sc.binned(l))
		} else {
			kept = append(kept, sc.kept(l))
		}
	}
	return kit.Page{
		Title:    "Campaigns",
		Form:     true,
		Subtitle: kit.Span("", "Each has its own journal, characters and rules"),
		Body: kit.Stack(
			kit.List(kept...),
			kit.If(
				binned != nil,
				kit.Stack(
					kit.Tag("h2", "Deleted"),
					kit.Hint("These stay, and take up room, until you delete them for good."),
					kit.List(binned...),
				),
			),
		),
		Dock: kit.Buttons(kit.Button("Read a sample", sc.sample), kit.Primary("New campaign", func() {
			sc.name("New campaign", "", "Create", func(name string) {
				if !s.Refused(s.Store.Create(name)) {
					s.Host.Go(session.OraclePath)
				}
			})
		})),
	}
}

func detail(l store.Listing) string {
	if l.Err != nil {
		return l.Err.Error()
	}
	return rules.Count(l.Entries, "entry", "entries")
}

func (sc *screen) isOpen(l store.Listing) bool { return l.ID == sc.s.Store.Game().Campaign.ID }

// open makes a campaign the open one, and reports whether it could.
func (sc *screen) open(l store.Listing) bool {
	return sc.isOpen(l) || !sc.s.Refused(sc.s.Store.Switch(l.ID))
}

func (sc *screen) kept(l store.Listing) *kit.Node {
	text := detail(l)
	if sc.isOpen(l) {
		text += " · open now"
	}
	play := func() {
		if sc.open(l) {
			sc.s.Host.Go(session.OraclePath)
		}
	}
	if l.Err != nil {
		play = func() { sc.s.Open(sc.menu(l)) }
	}
	return kit.Div(
		"split",
		kit.Option(l.Name, text, play).Flag("aria-current", sc.isOpen(l)),
		kit.IconButton(kit.Dots, "Manage "+l.Name, func() { sc.s.Open(sc.menu(l)) }),
	)
}

func (sc *screen) menu(l store.Listing) session.Dialog {
	s := sc.s
	opened := func(then func()) func() {
		return func() {
			if sc.open(l) {
				then()
			}
		}
	}
	rename := opened(func() {
		sc.name("Rename campaign", l.Name, "Rename", func(name string) { s.Do(campaign.Rename{Name: name}, s.Close) })
	})
	rescue := func() {
		if !s.Refused(s.Store.Rescue(l.ID)) {
			s.Host.Go(session.JournalPath)
		}
	}
	bin := func() {
		s.Store.Delete(l.ID)
		s.Close()
		s.SayUndoable("“"+l.Name+"” deleted.", func() { sc.open(l) })
	}
	return func() kit.Sheet {
		return kit.Sheet{Title: l.Name, Body: kit.Stack(
			kit.If(l.Err == nil, kit.Button("Rename", rename)),
			kit.If(l.Err == nil, kit.Button("Back up this campaign", opened(func() { backups.BackUp(s, false) }))),
			kit.If(errors.Is(l.Err, store.ErrDamaged), kit.Primary("Rescue what can be read", rescue)),
			kit.If(l.Err != nil, backups.RawButton(s)),
			kit.If(s.Store.Holds(l.ID), kit.Danger("Delete", bin)),
		)}
	}
}

func (sc *screen) binned(l store.Listing) *kit.Node {
	s := sc.s
	purge := func() kit.Sheet {
		return kit.Sheet{Title: "Delete for good?", Body: kit.Stack(
			kit.P("“"+l.Name+"” will be gone from this browser, and only a backup could bring it back."),
			kit.Buttons(kit.Button("Keep it", s.Close), kit.Danger("Delete it for good", func() {
				if !s.Refused(s.Store.Purge(l.ID)) {
					s.Close()
				}
			})),
		)}
	}
	return kit.Item(l.Name, detail(l), kit.Buttons(
		kit.If(l.Err == nil, kit.Button("Recover", func() { sc.open(l) })),
		kit.Danger("Delete for good", func() { s.Open(purge) }),
	))
}

func (sc *screen) name(title, name, verb string, done func(name string)) {
	sc.s.Open(func() kit.Sheet {
		return kit.Sheet{Title: title, Body: kit.Form(func() { done(name) },
			kit.Field{Label: "Campaign name", Value: kit.Bind(&name), First: true}.Node(),
			kit.Submit(verb),
		)}
	})
}

func (sc *screen) sample() {
	w, err := sample.Campaign(session.NewID, time.Now())
	if !sc.s.Refused(err) {
		sc.s.Store.Adopt(w)
		sc.s.Host.Go(session.JournalPath)
	}
}
