package ui

import (
	"yesand/app/browser"
	"yesand/app/ui/kit"
	"yesand/rules"
)

const errUpdateUnsaved rules.Refusal = "Updating reloads the app, and some play is not saved. Back it up or make room first."

// banners are the notices that stand on every screen until their cause is gone.
func (sh *shell) banners() *kit.Node {
	return kit.Div("banners", sh.saveBanner(), sh.updateBanner())
}

func banner(text *kit.Node, buttons ...*kit.Node) *kit.Node {
	return kit.Div("banner", text, kit.Buttons(buttons...))
}

func (sh *shell) saveBanner() *kit.Node {
	if err := sh.Store.Failure(); err != nil {
		return banner(kit.P("Not saved. " + err.Error()).Role("alert")).Class("urgent")
	}
	return nil
}

func (sh *shell) updateBanner() *kit.Node {
	if sh.updateDeclined || !browser.UpdateReady() {
		return nil
	}
	return banner(kit.P("A new version is ready. Your story and drafts are kept."),
		kit.Button("Later", func() { sh.updateDeclined = true }),
		kit.Primary("Update", func() {
			if sh.Store.Save(); sh.Store.Failure() != nil {
				sh.Refused(errUpdateUnsaved)
				return
			}
			browser.Update()
		}),
	)
}
