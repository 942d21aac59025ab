//go:build !js

package e2e

import (
	"testing"

	"yesand/app/e2e/drive"
)

// overflowing lists what sticks out of the window or of its own button, leaving
// aside the strips and tables that are meant to scroll sideways.
const overflowing = `[...drive.layer().querySelectorAll("*")].filter((e) => {
	if (!e.checkVisibility() || e.closest(".unseen, svg") || e.parentElement.closest(".strip, .grid, .titles, .faces")) return false;
	const box = e.getBoundingClientRect();
	return box.width > 0 && (box.right > innerWidth + 1 || box.left < -1 || e.matches(".button, .chip, .pane, .sheet-body") && e.scrollWidth > e.clientWidth + 1);
}).map((e) => e.tagName + "." + e.className + " " + e.textContent.slice(0, 30)).slice(0, 5)`

func inspect(t *testing.T, tab *drive.Tab, stop string) {
	t.Helper()
	fits := func(how string) {
		if found := drive.Eval[[]string](tab, overflowing); len(found) > 0 {
			t.Errorf("%s overflows %s: %q", stop, how, found)
		}
	}
	tab.Size(320, 568)
	fits("at 320 px")
	tab.Size(667, 375)
	fits("in landscape")
	tab.Size(390, 844)
	tab.Exec("document.documentElement.style.fontSize = '200%'")
	fits("at 200% text")
	tab.Exec("document.documentElement.style.fontSize = ''")
}
