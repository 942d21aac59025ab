package ui

import (
	"yesand/app/browser"
	"yesand/app/play"
)

// syncState is how a device stands with its paired ones, as the page's data-sync gives it.
type syncState string

const (
	unpaired syncState = ""
	behind   syncState = "behind"
	level    syncState = "level"
)

func (r *root) listenForPairing() {
	paired := r.shell.s.Game.Paired
	browser.OnHidden(paired.PageHidden)
	browser.OnGone(paired.PageClosed)
	browser.OnOnline(paired.CheckConnection)
	browser.OnVisible(paired.PageShown)
}

func (r *root) applySync(paired *play.Paired) {
	state := behind
	if !paired.Paired() {
		state = unpaired
	} else if paired.Level() {
		state = level
	}
	if state != r.told.sync {
		r.told.sync = state
		browser.SetSync(string(state))
	}
}
