//go:build !js

package e2e

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"yesand/app/e2e/drive"
)

// overflowing lists what sticks out of the window or of its own button or card, leaving
// aside the strips and tables that are meant to scroll sideways.
const overflowing = `[...drive.layer().querySelectorAll("*")].filter((e) => {
	if (!e.checkVisibility() || e.closest(".unseen, svg")) return false;
	if (e.parentElement.closest(".strip, .grid, .titles, .faces")) return false;
	const box = e.getBoundingClientRect();
	const outside = box.right > innerWidth + 1 || box.left < -1;
	const bounded = e.matches(".button, .chip, .key, .pane, .dock, aside, .sheet-body");
	const tooWide = bounded && e.scrollWidth > e.clientWidth + 1;
	const tooTall = e.matches(".told") && e.scrollHeight > e.clientHeight + 3;
	return box.width > 0 && (outside || tooWide || tooTall);
}).map((e) => e.tagName + "." + e.className + " " + e.textContent.slice(0, 30)).slice(0, 5)`

// settle ends the animations, since tumbling dice stick out of their card.
const settle = `for (const a of document.getAnimations()) {
	if (a.effect.getComputedTiming().endTime < Infinity) a.finish();
}`

func inspect(t *testing.T, tab *drive.Tab, stop string) {
	t.Helper()
	fits := func(how string) {
		tab.Exec(settle)
		if found := drive.Eval[[]string](tab, overflowing); len(found) > 0 {
			t.Errorf("%s overflows %s: %q", stop, how, found)
		}
	}
	tab.Size(320, 568)
	fits("at 320 px")
	tab.Size(667, 375)
	fits("in landscape")
	tab.Size(700, 900)
	fits("in two panes")
	tab.Size(390, 844)
	tab.Exec("document.documentElement.style.fontSize = '200%'")
	fits("at 200% text")
	tab.Exec("document.documentElement.style.fontSize = ''")
}

// TestTour checks that nothing sticks out sideways anywhere. With SHOTS set to
// a folder, it also leaves screenshots there.
func TestTour(t *testing.T) {
	t.Parallel()
	for name, play := range tours {
		t.Run(name, func(t *testing.T) {
			tab := visit(t, "/")
			play(tab, func(stop string) {
				inspect(t, tab, stop)
				if os.Getenv("SHOTS") != "" {
					shoot(t, tab, stop)
				}
				tab.Size(390, 844)
			})
		})
	}
}

func shoot(t *testing.T, tab *drive.Tab, prefix string) {
	for _, size := range [][2]int64{{390, 664}, {320, 568}, {820, 1180}, {1280, 800}} {
		tab.Size(size[0], size[1])
		for _, dark := range []bool{true, false} {
			tab.Dark(dark)
			name := fmt.Sprintf("%s-%d-%s.png", prefix, size[0], map[bool]string{false: "light", true: "dark"}[dark])
			keep(t, name, tab.Screenshot())
		}
	}
}

// keep leaves a file in the SHOTS folder, if there is one.
func keep(t *testing.T, name string, content []byte) {
	dir := os.Getenv("SHOTS")
	if dir == "" {
		return
	}
	if err := os.MkdirAll(dir, 0o750); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(filepath.Join(dir, name), content, 0o600); err != nil {
		t.Fatal(err)
	}
}
