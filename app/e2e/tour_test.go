package e2e

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"yesand/app/e2e/drive"
)

// A tour plays through part of the app, and calls look at each screen and
// dialog on the way.
type tour func(tab *drive.Tab, look func(name string))

var tours = map[string]tour{
	"oracle": oracleTour,
	"more":   moreTour,
}

func oracleTour(tab *drive.Tab, look func(string)) {
	look("first-visit")
	tab.Tap("Scene 1*")
	tab.Fill("Scene title (optional)", "Under the chapel")
	look("new-scene")
	tab.Tap("Start the scene", "Add a modifier")
	tab.Fill("What helps or hinders?", "Lockpicks")
	look("modifier")
	tab.Tap("Save modifier")
	tab.Fill("Question", "Can I pick the lock in time?")
	tab.Tap("Somewhat Likely*")
	look("rolled")
	tab.Tap("Do-Over*")
	look("do-over")
	tab.Tap("Roll again", "Your reading, and more")
	look("reading")
	tab.Tap("Close", "Write*")
	tab.Fill("Your story", "It gives with a crack like a knuckle. My best pick stays in the keyhole.")
	look("write")
	tab.Tap("Add to the journal", "Show ranges", "Roll odds · d10")
	look("odds-and-ranges")
	tab.Tap("Note it", "Noted · 1")
	look("noted")
	tab.Tap("Close", "Edit modifiers")
	look("modifiers")
	tab.Tap("Close", "Either / or")
	look("either-or")
	tab.Tap("Three-way*", "Journal")
	look("journal")
	tab.Tap("Ask the oracle")
	look("journal-ask")
	tab.Tap("Likely*")
	tab.TapNth("Edit entry", 2)
	look("edit-entry")
	tab.Tap("Insert before")
	look("insert-entry")
}

func moreTour(tab *drive.Tab, look func(string)) {
	tab.Tap("Journal")
	look("empty-journal")
	tab.Tap("More")
	look("more")
	tab.Tap("Rules*")
	look("rules")
	tab.Tap("More", "Settings*")
	look("settings")
	tab.Tap("Use my own dice", "Own percentages")
	look("rows")
	tab.Tap("Likely*")
	look("percentages")
	tab.Tap("Close", "Oracle", "Likely*")
	tab.Roll("d100", "101")
	look("own-dice")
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
				if dir := os.Getenv("SHOTS"); dir != "" {
					shoot(t, tab, filepath.Join(dir, stop))
				}
				tab.Size(390, 844)
			})
		})
	}
}

func shoot(t *testing.T, tab *drive.Tab, prefix string) {
	for _, size := range [][2]int64{{390, 844}, {360, 640}, {1280, 800}} {
		tab.Size(size[0], size[1])
		for _, dark := range []bool{true, false} {
			tab.Dark(dark)
			name := fmt.Sprintf("%s-%d-%s.png", prefix, size[0], map[bool]string{false: "light", true: "dark"}[dark])
			if err := os.WriteFile(name, tab.Screenshot(), 0o600); err != nil {
				t.Fatal(err)
			}
		}
	}
}
