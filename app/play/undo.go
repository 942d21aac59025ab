package play

import (
	"cmp"
	"slices"

	"yesand/app/campaign"
	"yesand/app/engine"
	"yesand/app/journal"
	"yesand/app/text"
	"yesand/rules"
)

// Undo goes back through three kinds of change, in the order they were made: the open campaign's
// actions and its latest merge, which are stored, and this tab's changes to the tables.

// position is a place in one campaign's history.
type position struct {
	campaign rules.ID
	cursor   campaign.UndoCursor
}

func (g *Game) position() position {
	c := g.store.Game().Campaign
	return position{c.ID, c.Local.Undo}
}

// tableHistory is this tab's changes to the tables.
type tableHistory struct{ done, undone []*tableChange }

func (h *tableHistory) record(step *tableChange, at position) {
	step.at = at
	h.done = append(h.done[max(0, len(h.done)+1-engine.MaxUndo):], step)
	h.undone = nil
}

func (h *tableHistory) forget(gone func(*tableChange) bool) {
	h.done, h.undone = slices.DeleteFunc(h.done, gone), slices.DeleteFunc(h.undone, gone)
}

// due gives the last of some changes to the tables, if no action has come after it.
func (g *Game) due(steps []*tableChange) *tableChange {
	if len(steps) == 0 || steps[len(steps)-1].at != g.position() {
		return nil
	}
	return steps[len(steps)-1]
}

func move(from, to *[]*tableChange) {
	last := len(*from) - 1
	*from, *to = (*from)[:last], append(*to, (*from)[last])
}

// CanUndo reports whether there is a change to take back.
func (g *Game) CanUndo() bool {
	game := g.store.Game()
	_, found := engine.UndoStep(game, game.Campaign.Local.Undo)
	return found || g.due(g.history.done) != nil || g.store.CanUndoMerge(game)
}

// CanRedo reports whether there is an undone change to make again.
func (g *Game) CanRedo() bool {
	game := g.store.Game()
	_, found := engine.RedoStep(game, game.Campaign.Local.Undo)
	return found || g.due(g.history.undone) != nil || g.store.CanRedoMerge(game)
}

// Undo takes back the latest change, and gives a sentence that says which, since it may have been
// made on another screen. Words that it takes out of the journal go back to
// their writer's field, where the next action cannot lose them.
func (g *Game) Undo() (what string, err error) {
	g.sync()
	if step := g.due(g.history.done); step != nil {
		err = g.Tables.takeBack(step)
		if err == nil {
			move(&g.history.done, &g.history.undone)
		}
		return text.T("Undid the change to “%s”", step.name), err
	}
	if g.store.CanUndoMerge(g.store.Game()) {
		return text.T("Undid the merge"), g.swapMerged(g.position().campaign)
	}
	r, err := g.send(engine.Undo{Of: g.position().cursor.Last}, nil)
	if err != nil || r.Step == nil {
		return "", err
	}
	if g.returnEnding(*r.Step, false) {
		return text.T("Undid the ending"), nil
	}
	what = text.T("Undid the last change")
	for _, edit := range r.Edits {
		what = text.T("Undid “%s”", summary(*cmp.Or(edit.New, edit.Old)))
		if edit.New == nil && !r.Step.Deletes && !restores(r.Edits, edit.Old.Question) {
			g.returnWords(*edit.Old, *r.Step, false)
		}
	}
	return what, nil
}

// Redo makes the latest undone change again.
func (g *Game) Redo() error {
	g.sync()
	if g.store.CanRedoMerge(g.store.Game()) {
		return g.swapMerged(g.position().campaign)
	}
	if step := g.due(g.history.undone); step != nil {
		err := g.Tables.set(step.after, nil)
		if err == nil {
			move(&g.history.undone, &g.history.done)
		}
		return err
	}
	r, err := g.send(engine.Redo{}, nil)
	if err != nil || r.Step == nil {
		return err
	}
	if g.returnEnding(*r.Step, true) {
		return nil
	}
	for _, edit := range r.Edits {
		if edit.Old == nil && !r.Step.Deletes {
			g.returnWords(*edit.New, *r.Step, true)
		}
	}
	return nil
}

func (g *Game) swapMerged(ids ...rules.ID) error {
	return g.Paired.overrule(ids, func() (err error) {
		g.asWriter(func() { err = g.store.SwapMerged(ids...) })
		return err
	})
}

// takeBack has some tables stand as they did before a step, which may have been a merge.
func (t Tables) takeBack(step *tableChange) error {
	var ids []rules.ID
	for _, state := range step.before {
		if state.Log != nil {
			ids = append(ids, state.ID)
		}
	}
	return t.g.Paired.overrule(ids, func() error { return t.set(step.before, nil) })
}

// restores reports whether the edits put the same question back in another entry.
func restores(edits []journal.Edit, question string) bool {
	return question != "" && slices.ContainsFunc(edits, func(edit journal.Edit) bool {
		return edit.New != nil && edit.New.Question == question
	})
}
