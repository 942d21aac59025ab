package backups

import (
	"errors"
	"slices"

	"yesand/app/browser"
	"yesand/app/campaign"
	"yesand/app/campaign/tell"
	"yesand/app/exchange/backup"
	"yesand/app/store"
	"yesand/app/ui/kit"
	"yesand/app/ui/session"
	"yesand/rules"
)

const (
	previewHeading browser.Element = "restore-preview"
	restoreButton  browser.Element = "restore"
)

// Restorer reads a backup, shows what it holds, and restores it when asked.
type Restorer struct {
	s *session.Session
	// archive is nil until a file has been read.
	archive *campaign.Archive
	gaps    store.Gaps
	clash   store.Clash
	pasted  string
	err     error
}

// NewRestorer makes one with no file chosen.
func NewRestorer(s *session.Session) *Restorer { return &Restorer{s: s} }

func (r *Restorer) read(data []byte) {
	r.s.Busy("Reading the backup…", func(progress campaign.Progress) {
		*r = Restorer{s: r.s}
		a, err := backup.Read(data, progress)
		if other, is := errors.AsType[backup.OtherFormat](err); is && other.Name == store.RawFormat {
			a, r.gaps, err = store.Salvage([]byte(other.Text), session.NewID, progress)
		}
		if r.err = err; err == nil {
			r.archive = &a
		}
		r.s.AfterDraw(previewHeading.Focus)
		r.s.AfterDraw(restoreButton.Reveal)
	})
}

func (r *Restorer) chosen(e browser.Event) {
	e.ReadFile(backup.MaxMegabytes, func(f browser.File, err error) {
		if r.archive, r.err = nil, err; err == nil {
			r.read(f.Data)
		}
		r.s.Host.Redraw()
	})
}

func (r *Restorer) restore() {
	a := *r.archive
	r.s.Busy("Restoring…", func(progress campaign.Progress) {
		if r.err = r.s.Store.Restore(a, r.clash, progress); r.err == nil {
			r.archive = nil
			r.s.Say("Restored. “" + r.s.State().Name + "” is open.")
			browser.Persist()
		}
	})
}

// Node draws the file field and whatever has been read.
func (r *Restorer) Node() *kit.Node {
	var problem *kit.Node
	if r.err != nil {
		problem = kit.Problem(r.err.Error() + " Your campaigns are untouched.").ID(previewHeading).Focusable()
	}
	return kit.Stack(kit.FileField("Restore a backup", r.chosen), problem, r.preview())
}

// Paste draws the field for a backup that was copied as text.
func (r *Restorer) Paste() *kit.Node {
	return kit.Form(func() { r.read([]byte(r.pasted)) },
		kit.Field{Label: "Paste a backup’s text", Value: kit.Bind(&r.pasted), Lines: 2, Code: true}.Node(),
		kit.Submit("Read the text").Class("quiet").Disabled(r.pasted == ""),
	)
}

func (r *Restorer) preview() *kit.Node {
	a := r.archive
	if a == nil {
		return nil
	}
	held := func(w campaign.Whole) bool { return r.s.Store.Holds(w.Campaign.ID) }
	title := "This file holds"
	if a.Made != 0 {
		title = "This backup of " + a.Made.Time().Format(dateLayout) + " holds"
	}
	heading := kit.Tag("h3", title).Focusable()
	if r.err == nil {
		heading.ID(previewHeading)
	}
	clashes := map[store.Clash]string{store.KeepBoth: "Keep both", store.Replace: "Replace mine"}
	return kit.Stack(
		heading,
		kit.List(kit.Each(a.Campaigns, func(w campaign.Whole) *kit.Node {
			detail := tell.Join(
				" · ",
				rules.Count(len(w.Entries), "entry", "entries"),
				rules.Count(len(w.Campaign.State.Characters), "character", "characters"),
			)
			if w.Deleted {
				detail += " · deleted"
			}
			if held(w) {
				detail += " · already here"
			}
			return kit.Item(w.Campaign.State.Name, detail)
		})...).Add(kit.If(len(a.Tables) > 0, kit.Item(rules.Count(len(a.Tables), "table", "tables"), ""))),
		kit.If(r.gaps != store.Gaps{}, kit.Warning("Part of this file cannot be read, and will be left out.")),
		kit.If(
			slices.ContainsFunc(a.Campaigns, held) || r.s.Store.TablesClash(a.Tables),
			kit.Pick(
				"For what is already here",
				[]store.Clash{store.KeepBoth, store.Replace},
				&r.clash,
				func(c store.Clash) string { return clashes[c] },
			),
		),
		kit.If(r.clash == store.Replace, kit.Warning("Whatever you played since this backup will be gone for good.")),
		kit.Buttons(
			kit.Button("Cancel", func() { r.archive, r.err = nil, nil }).Disabled(r.s.Work.Running()),
			kit.Primary("Restore", r.restore).ID(restoreButton).Disabled(r.s.Work.Running()),
		),
	)
}
