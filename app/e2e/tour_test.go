//go:build !js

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
	"oracle":     oracleTour,
	"more":       moreTour,
	"fight":      fightTour,
	"journal":    journalTour,
	"kit":        kitTour,
	"characters": charactersTour,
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
	tab.Tap("Keys*")
	look("keys")
	tab.Tap("Close", "Rules*")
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
	tab.Expect("404")
	tab.Open("/nowhere")
	look("not-found")
	tab.Expect("panic", "already exited")
	tab.Exec("document.createTextNode = null; drive.find('More').click()")
	tab.See(alert, "has stopped")
	look("crash")
}

func charactersTour(tab *drive.Tab, look func(string)) {
	tab.Tap("d6", "Advantage*")
	look("d6")
	tab.Tap("Characters")
	look("no-characters")
	tab.Tap("Build a hero")
	look("builder")
	tab.Tap("Surprise me", "Invent a skill", "Invent an ability")
	look("builder-inventing")
	tab.Tap("Silver Tongue*", "Leather +2")
	tab.Fill("Notes", "Mapped a coast that was not there.")
	look("builder-end")
	tab.Tap("Save character", "+ Condition", "Poisoned")
	look("conditions")
	tab.Tap("Done", "Take 1 damage", "Earn")
	look("earn")
	tab.Tap("For good roleplay", "Spend")
	look("spend")
	tab.Tap("Close", "Rest")
	look("rest")
	tab.Tap("Close", "Adjust")
	look("adjust")
	tab.Tap("Close", "+2", "Dexterity*")
	tab.Exec("pane.scrollTop = 0")
	look("sheet")
	tab.Tap("Share")
	look("share")
	shared := tab.Value("Link")
	tab.Open(shared)
	look("received")
	tab.Open(shared[:len(shared)-20])
	look("cut-link")
}

func fightTour(tab *drive.Tab, look func(string)) {
	tab.Tap("Fight")
	look("no-fight")
	tab.Tap("Try a sample fight")
	look("sample-fight")
	tab.Tap("Fight menu")
	look("fight-menu")
	tab.Tap("End the fight*")
	look("fight-over")
	tab.Tap("Put this away", "Build a hero")
	tab.Fill("Name", "Brann")
	tab.Tap("Surprise me", "Surprise me")
	if !drive.Eval[bool](tab, "drive.find('Heavy Hitter*').ariaPressed === 'true'") {
		tab.Tap("Heavy Hitter*")
	}
	tab.Tap("Save character", "Earn", "For good roleplay", "More", "Settings*", "Use my own dice", "Fight", "+ Brute*")
	tab.Fill("Or type one in", "Goblin × 10")
	tab.Tap("Add enemy")
	look("fight-setup")
	tab.Tap("Start the fight")
	tab.Roll("d6", "6 4 2")
	look("twelve-fighters")
	tab.Tap("Brann →*", "Strength*", "+2")
	look("declare")
	tab.Tap("Roll ·*")
	for tab.Has("d6") {
		tab.Roll("d6", "3")
	}
	look("pause")
	tab.Tap("Apply and next", "Adjust Brute")
	look("correct")
	tab.Tap("Close", "Fight menu", "Bring someone in*")
	look("latecomers")
	tab.Tap("Close", "Journal")
	look("journal-fight")
	tab.Tap("More", "Rules*", "YES/NO Dice RPG")
	look("rules-yes-no")
}

func journalTour(tab *drive.Tab, look func(string)) {
	tab.Tap("More", "Campaigns*", "Read a sample")
	look("sample")
	tab.Tap("Scenes")
	look("scenes")
	tab.Tap("Close", "Search")
	tab.Fill("Search the journal", "pell")
	look("search")
	tab.Tap("Export")
	look("export")
	tab.Tap("Print view*")
	look("print-view")
	tab.Tap("More", "Campaigns*", "Manage The Last*")
	look("manage")
	tab.Tap("Delete", "New campaign")
	look("new-campaign")
	tab.Tap("Close")
	look("campaigns")
	tab.Tap("Recover", "More", "Settings*")
	_, data := tab.Download("Back up everything")
	tab.Upload("Restore a backup", "backup.json", data)
	tab.Tap("More ways to keep it")
	look("restore")
	tab.Exec(fillStorage)
	tab.Tap("Oracle", "Likely*")
	look("not-saved")
}

func kitTour(tab *drive.Tab, look func(string)) {
	tab.Tap("Likely*")
	for !tab.Has("Twist") {
		tab.Tap("Likely*")
	}
	tab.Tap("Twist")
	look("twist")
	tab.Tap("Inspire me", "Other sparks")
	look("sparks")
	tab.Tap("Person*")
	look("spark")
	tab.Tap("Dice")
	tab.Fill("Dice notation", "4d6kk3")
	tab.Tap("Roll")
	look("dice")
	tab.Fill("Dice notation", "4d6kh3")
	tab.Tap("Roll", "Tables")
	look("tables")
	tab.Tap("New table")
	look("new-table")
	tab.Fill("Rows", "2d6 Reaction\n2-5 Hostile\n7-8 Wary of {Weather}\n9-12 Friendly")
	tab.Exec("pane.scrollTop = 1e4")
	look("table-fault")
	tab.Tap("2-5*")
	look("table-row")
	tab.Tap("Close", "Give 6 to row 2*", "Save table", "Roll 2d6")
	look("table")
	tab.Tap("Table menu")
	look("table-menu")
	tab.Tap("Share by link")
	tab.Open(tab.Value("Link"))
	look("table-received")
	tab.Tap("Oracle", "Threads")
	look("no-threads")
	tab.Tap("More", "Campaigns*", "Read a sample", "Oracle", "Threads", "Pick one person at random")
	look("threads")
	tab.Tap("Old Pell*")
	look("thread")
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
	for _, size := range [][2]int64{{390, 844}, {360, 640}, {1280, 800}} {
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
	if dir := os.Getenv("SHOTS"); dir != "" {
		if err := os.WriteFile(filepath.Join(dir, name), content, 0o600); err != nil {
			t.Fatal(err)
		}
	}
}
