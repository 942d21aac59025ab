//go:build audit && !js

package e2e

import (
	"os"
	"path/filepath"
	"testing"

	"yesand/app/e2e/drive"
)

const violations = `axe.run().then(({ violations }) => violations.map((v) => v.id + ": " + v.nodes.slice(0, 3).map((n) => n.html.slice(0, 120) + " " + (n.any[0]?.message ?? "")).join(" | ")))`

// TestAuditWithAxe runs axe-core at every stop of every tour, in both themes,
// and beside the journal on a wide screen.
func TestAuditWithAxe(t *testing.T) {
	t.Parallel()
	axe, err := os.ReadFile(filepath.Join(drive.Project, ".cache", "axe.min.js"))
	if err != nil {
		t.Fatal("make audit fetches axe-core:", err)
	}
	for name, play := range tours {
		t.Run(name, func(t *testing.T) {
			tab := blank(t)
			tab.Inject(string(axe))
			tab.Open("/")
			play(tab, func(stop string) {
				for _, view := range []struct {
					width int64
					dark  bool
				}{{1280, true}, {390, true}, {390, false}} {
					tab.Size(view.width, 844)
					tab.Dark(view.dark)
					for _, found := range drive.Eval[[]string](tab, violations) {
						t.Errorf("%s, %+v: %s", stop, view, found)
					}
				}
			})
		})
	}
}
