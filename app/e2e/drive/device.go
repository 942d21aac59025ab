//go:build !js

package drive

import (
	"time"

	"github.com/chromedp/cdproto/emulation"
)

// Select selects the first place where the elements that match a selector have
// some words, as a long press does.
func (tab *Tab) Select(selector, words string) {
	tab.t.Helper()
	tab.Wait(JS("drive.select(%s, %s)", selector, words))
}

// Away sets the page's clock forward, and restarts the app. Absences add up.
func (tab *Tab) Away(long time.Duration) {
	tab.t.Helper()
	tab.Inject(JS(`{
		const [Real, ahead] = [Date, %s];
		Date = class extends Real {
			constructor(...given) { super(...(given.length ? given : [Real.now() + ahead])) }
			static now() { return Real.now() + ahead }
		};
	}`, long.Milliseconds()))
	tab.Reload()
}

// OnPaper gives what the page would print.
func (tab *Tab) OnPaper() string {
	tab.t.Helper()
	Call(tab, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Media: "print"})
	defer Call(tab, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{})
	return tab.Text("body")
}
