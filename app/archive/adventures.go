package archive

import (
	"slices"

	"yesand/app/campaign"
	"yesand/app/merge"
	"yesand/app/picture"
	"yesand/app/reconcile"
	"yesand/app/text"
	"yesand/rules"
)

// Adventure is one of the player's own, in the bin or out of it.
type Adventure struct {
	reconcile.Adventure
	Bin
}

func (a Adventure) whereabouts() whereabouts { return whereabouts{a.Bin, a.Seen()} }

// Pictures lists the hashes that it names, those in its conflicts included.
func (a Adventure) Pictures() []picture.Hash { return campaign.PicturesIn(a) }

// PlannedAdventure is an adventure as a restore will leave it.
type PlannedAdventure struct {
	Adventure
	Action RestoreAction
	// Mine is the one here that it is the same as, or differs from. It is zero if there is none.
	Mine Adventure
	// Preview is that of its merge with Mine.
	Preview reconcile.Preview
}

// differs reports whether the player's choice of resolution matters to it.
func (p PlannedAdventure) differs() bool {
	return p.Action.clashes() || p.Preview.Relation() != reconcile.Same
}

// EndsUpHere reports whether it is on the device after the restore.
func (p PlannedAdventure) EndsUpHere() bool { return p.Action.changes() || p.Mine.ID != "" }

func (d Device) planAdventures(backup []Adventure, choices Choices, newID func() rules.ID) []PlannedAdventure {
	var planned []PlannedAdventure
	for _, theirs := range backup {
		p := d.planAdventure(theirs, choices)
		if p.Action == KeepBoth {
			p.ID, p.Receipt, p.Ledger = newID(), reconcile.Receipt{}, merge.Ledger{}
			p.Title = FreeName(p.Title, text.T(restoredMark), d.hasAdventureCalled)
		}
		planned = append(planned, p)
	}
	return planned
}

func (d Device) hasAdventureCalled(title string) bool {
	return slices.ContainsFunc(d.Adventures, func(a Adventure) bool { return !a.Deleted && SameName(a.Title, title) })
}

func (d Device) planAdventure(theirs Adventure, choices Choices) PlannedAdventure {
	p := PlannedAdventure{Adventure: theirs, Action: Add}
	i := campaign.IndexOf(d.Adventures, theirs.ID)
	if i < 0 {
		_, buried := buries(d.Tombstones, theirs.ID, theirs.whereabouts())
		if buried && choices.Automatic {
			p.Action = Skip
		}
		return p
	}
	p.Mine = d.Adventures[i]
	same := p.Mine.Digest() == theirs.Digest()
	switch {
	case choices.Records == Merging || same || theirs.Deleted || p.Mine.Deleted:
		return mergeAdventure(p.Mine, theirs, choices.Automatic)
	case choices.Records == Replacing:
		p.Action = Replace
	default:
		p.Action = KeepBoth
		// An earlier restore may have made this very copy.
		if j := slices.IndexFunc(d.Adventures, theirs.isCopiedAs); j >= 0 {
			p.Action, p.Mine = Skip, d.Adventures[j]
			p.Preview = mergeAdventure(d.Adventures[i], theirs, false).Preview
		}
	}
	return p
}

// isCopiedAs reports whether another adventure is this one, under another id and any title.
func (a Adventure) isCopiedAs(other Adventure) bool {
	a.Title = other.Title
	return !other.Deleted && other.ID != a.ID && other.Digest() == a.Digest()
}

func mergeAdventure(mine, theirs Adventure, automatic bool) PlannedAdventure {
	merged, preview := reconcile.Adventures(mine.Adventure, theirs.Adventure)
	p := PlannedAdventure{Action: Merge, Mine: mine, Preview: preview}
	p.Adventure = Adventure{merged, mine.whereabouts().join(theirs.whereabouts())}
	if !automatic && p.Deleted && mine.Deleted != theirs.Deleted {
		p.Bin = Bin{Moved: p.Moved + 1} // A file that the player picks only ever brings one back.
	}
	if merge.Equal(p.Adventure, mine) {
		p.Action = Skip
	}
	return p
}
