package play

import (
	"slices"

	"yesand/app/archive"
	"yesand/app/merge"
	"yesand/rules"
)

// overrule makes a change that may put other copies in the place of some stories, tables or adventures.
// Paired devices then take those copies too.
func (p *Paired) overrule(ids []rules.ID, change func() error) error {
	g := p.g
	if !p.Paired() {
		return change()
	}
	displaced := map[rules.ID]merge.Vector{}
	for _, id := range ids {
		displaced[id] = g.store.Seen(id)
	}
	if err := change(); err != nil {
		return err
	}
	for _, id := range slices.DeleteFunc(slices.Clone(ids), g.store.IsApart) {
		overruling := g.store.Overruling(id).After(displaced[id], g.store.Seen(id), g.unixNow())
		g.asWriter(func() { g.store.SetOverruling(id, overruling) })
	}
	return nil
}

// Shares reports whether paired devices keep any of some stories, tables or adventures in step.
func (p *Paired) Shares(ids ...rules.ID) bool {
	return p.Paired() && slices.ContainsFunc(ids, func(id rules.ID) bool { return !p.IsApart(id) })
}

// deleteNamesakes passes on, as deletions, the tables that a restore replaced with others of their names.
func (p *Paired) deleteNamesakes(plan archive.Plan) {
	g := p.g
	for _, t := range plan.Tables {
		for _, old := range t.Mine {
			if bin, _ := g.store.TableBin(old.ID); p.Paired() && t.Action == archive.Replace && bin.Deleted {
				deletion := archive.Bin{Deleted: true, Moved: g.unixNow()}
				g.asWriter(func() { g.store.JoinBin(old.ID, deletion, nil, g.unixNow()) })
			}
		}
	}
}
