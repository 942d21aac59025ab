//go:build !js

package e2e

import (
	_ "embed"
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"yesand/app/e2e/drive"
)

// TestTour plays each tour once, with every tap doubled. At each stop it inspects the
// screen, and checks the habits.
func TestTour(t *testing.T) {
	t.Parallel()
	for name, play := range tours {
		t.Run(name, func(t *testing.T) {
			tab := installable(t)
			habits := startSweep(t, tab)
			tab.Open("/")
			play(tab, func(stop string) {
				inspect(t, tab, stop)
				habits.check(stop)
			})
			if habits.doubled == 0 {
				t.Error("no tap was doubled")
			}
		})
	}
}

// inspections only look at a stop. The audit build tag adds axe-core to them.
var inspections = []func(t testing.TB, tab *drive.Tab, stop string){checkLayout, shoot}

func inspect(t testing.TB, tab *drive.Tab, stop string) {
	for _, inspection := range inspections {
		inspection(t, tab, stop)
	}
}

//go:embed layout.js
var layoutJS string

// checkFit wants nothing to stick out or be cut off. An ellipsis may shorten what a player typed, but
// in another language never the app's own wording, which that language's script tells apart.
func checkFit(t testing.TB, tab *drive.Tab, stop, how string) {
	const faults = "layout.faults(window.mayShorten ?? (() => true))"
	if found := drive.Eval[[]string](tab, layoutJS+faults); len(found) > 0 {
		t.Errorf("%s does not fit %s: %q", stop, how, found)
	}
}

// checkLayout checks the fit at four sizes.
func checkLayout(t testing.TB, tab *drive.Tab, stop string) {
	fits := func(how string) { checkFit(t, tab, stop, how) }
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

// shoot leaves screenshots in the SHOTS folder, if there is one.
func shoot(t testing.TB, tab *drive.Tab, prefix string) {
	if os.Getenv("SHOTS") == "" {
		return
	}
	defer tab.Size(390, 844)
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
func keep(t testing.TB, name string, content []byte) {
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
