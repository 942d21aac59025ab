package ui

import (
	"yesand/app/browser"
	"yesand/app/play"
	"yesand/app/ui/kit"
	"yesand/app/ui/part/seats"
	"yesand/app/ui/part/show"
	"yesand/app/ui/part/whispers"
	"yesand/app/ui/session"
	"yesand/rules/yesno"
)

// liveTable is what the shell last knew of the table that the player sits at.
type liveTable struct {
	// started is set once the first screen has been drawn.
	started  bool
	knocking bool
	// picking is set while the player has a seat and no hero.
	picking bool
	// awaited is set while the table waits for this player.
	awaited bool
	fights  int
	// picked is what the player brings to a called roll.
	picked   yesno.Attempt
	window   show.Window
	whispers whispers.Arrivals
}

// keepUpWithTable takes a player where the table needs them: in, once they are let in,
// to a fight as it starts, and to whatever the GM shows.
func (sh *shell) keepUpWithTable() {
	game, stage, was := sh.s.Game, sh.s.Stage, sh.liveTable
	state, hero := game.State(), game.Live.Hero()
	sh.liveTable.knocking, sh.liveTable.fights = game.Live.Joining(), state.Fights
	sh.liveTable.started, sh.liveTable.picking = true, game.Live.Picking()
	sh.liveTable.awaited = hero != "" && (seats.MyTurn(sh.s) || state.Call.Awaits(hero))
	if sh.liveTable.awaited && !was.awaited && game.Settings().Vibrate {
		stage.AfterDraw(browser.Vibrate)
	}
	if sh.liveTable.awaited && !was.awaited || state.Fights > was.fights {
		sh.liveTable.window.Close(sh.s) // It would hide that the table is waiting.
	}
	sh.liveTable.whispers.Follow(sh.s)
	writing := !was.knocking && !game.Live.IsDisplay() && game.Drafts.Get(play.ProseDraft) != ""
	if path := sh.whereNeeded(was); path != "" && !stage.Covered() && !writing {
		stage.AfterDraw(func() { stage.Swap(path) })
	} else if sh.route.Path != session.DisplayPath && (sh.route.Path != session.JoinPath || game.Live.Hero() != "") {
		sh.liveTable.window.Follow(sh.s)
	}
}

// showsWhispers is false on the display, which the whole table looks at.
func (sh *shell) showsWhispers() bool { return sh.route.Path != session.DisplayPath }

// whereNeeded gives the screen that the player should now be on, or "" to stay.
func (sh *shell) whereNeeded(was liveTable) string {
	state, l := sh.s.Game.State(), sh.s.Game.Live
	admitted := was.knocking && !l.Joining() && l.Seated()
	picked := was.picking && l.Hero() != "" && !l.Picking() && sh.route.Path == session.JoinPath
	atStart := !was.started && sh.address() == session.PlayPath && !l.Joining()
	idle := sh.route.Path == session.PlayPath || sh.route.Path == session.CharactersPath
	fighting := state.Fight.On() && state.Fight.Fighter(l.Hero()) != nil
	switch {
	case admitted && l.Picking():
		return kit.When(sh.route.Path != session.JoinPath, session.JoinPath)
	case admitted && l.Hero() == "", atStart && l.IsDisplay():
		return session.DisplayPath
	case fighting && (admitted || picked || idle && state.Fights > was.fights):
		return session.FightPath
	case admitted, picked:
		return session.PlayPath
	}
	return ""
}
