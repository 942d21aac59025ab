//go:build audit && !js

package e2e

import (
	"os"
	"path/filepath"
	"testing"

	"yesand/app/e2e/drive"
)

func TestAuditALiveTableWithAxe(t *testing.T) {
	t.Parallel()
	axe, err := os.ReadFile(filepath.Join(drive.Project, ".cache", "axe.min.js"))
	if err != nil {
		t.Fatal("make audit fetches axe-core:", err)
	}
	views := []struct {
		width int64
		dark  bool
	}{{1280, true}, {390, true}, {390, false}}
	liveTour(t, func(tab *drive.Tab, stop string) {
		if !drive.Eval[bool](tab, "'axe' in window") {
			tab.Exec(string(axe) + "\n")
		}
		for _, view := range views {
			tab.Size(view.width, 844)
			tab.Dark(view.dark)
			for _, found := range drive.Eval[[]string](tab, violations) {
				t.Errorf("%s, %+v: %s", stop, view, found)
			}
		}
	})
}
