//go:build !js

package e2e

import (
	"yesand/app/e2e/drive"
)

// A tour plays through part of the app, and calls look at each screen and
// dialog on the way.
type tour func(tab *drive.Tab, look func(name string))

var tours = map[string]tour{
	"oracle":     oracleTour,
	"deal":       dealTour,
	"arc":        arcTour,
	"sequel":     sequelTour,
	"more":       moreTour,
	"fight":      fightTour,
	"journal":    journalTour,
	"read":       readTour,
	"import":     importTour,
	"kit":        kitTour,
	"saving":     savingTour,
	"trouble":    troubleTour,
	"characters": charactersTour,
	"world":      worldTour,
	"names":      namesTour,
	"party":      partyTour,
	"encounter":  encounterTour,
	"desk":       deskTour,
	"invitation": invitationTour,
	"prepare":    prepareTour,
	"conflict":   conflictTour,
	"merge":      mergeTour,
	"genres":     genresTour,
	"handon":     handOnTour,
	"deleted":    deletedTour,
	"copies":     adventureCopiesTour,
	"pictures":   picturesTour,
	"shelf":      shelfTour,
	"portraits":  portraitsTour,
	"map":        mapTour,
	"zip":        zipTour,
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
	tab.Tap("Roll again", "More about this roll")
	look("reading")
	tab.Tap("Close", "Write what happens")
	tab.Fill("What happens next?", "It gives with a crack like a knuckle. My best pick stays in the keyhole.")
	look("write")
	tab.Tap("Add", "Fold the controls away")
	look("folded")
	tab.Tap("Ask", "Roll odds · d10")
	look("odds")
	tab.Tap("Full table")
	look("full-table")
	tab.Tap("Close", "Note it", "1 noted roll")
	look("noted")
	tab.Tap("Close", "Edit modifiers")
	look("modifiers")
	tab.Tap("Close", "Spark", "Either / or")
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

func dealTour(tab *drive.Tab, look func(string)) {
	tab.Tap("Hero")
	look("play-no-hero")
	tab.Tap("Ask", "Deal me a story")
	look("deal")
	tab.Tap("Woodland animals")
	tab.Fill("Opening", "It began with salt.")
	tab.Tap("Redeal the opponent")
	look("deal-doubt")
	tab.Tap("Redeal the place", "Rewrite it", "Long")
	look("deal-opening")
	tab.Tap("Begin")
	look("dealt-story")
	tab.Tap("Likely*")
	look("play-ask")
	tab.Tap("Hero", "Dexterity, *")
	look("play-hero")
	tab.Tap("Spark", "Person", "Keep")
	look("play-spark")
	tab.Tap("Write")
	look("play-write")
	tab.Tap("World")
	look("world")
}

func moreTour(tab *drive.Tab, look func(string)) {
	tab.Tap("Journal")
	look("empty-journal")
	tab.Tap("More")
	look("more")
	tab.Press("?")
	lookAtReport(tab, look, "keys")
	tab.Tap("Rules*")
	look("rules")
	tab.Tap("More", "Settings*")
	look("settings")
	tab.Tap("Use my own dice", "Own percentages")
	look("rows")
	tab.Tap("Likely*")
	look("percentages")
	tab.Fill("No, and %", "0")
	tab.Fill("Yes, and %", "20")
	tab.Tap("Save row", "Close", "Standard")
	look("replace-percentages")
	tab.Tap("Keep mine", "Play", "Likely*")
	tab.Roll("d100", "101")
	look("own-dice")
	tab.Expect("404", "/nowhere")
	tab.Open("/nowhere")
	look("not-found")
	crash(tab)
	look("crash")
}

func charactersTour(tab *drive.Tab, look func(string)) {
	tab.Tap("More", "YES/NO dice*", "Advantage*")
	look("d6")
	tab.Tap("Heroes")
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
	tab.Tap("Close", "Easier", "Easier +1", "Dexterity*")
	tab.Tap("Write what happens")
	look("write-dialog")
	tab.Tap("Cancel")
	tab.Exec("pane.scrollTop = 0")
	look("sheet")
	tab.Tap("Edit")
	look("edit-character")
	tab.Tap("Cancel", "Invite players to build a hero")
	look("invite")
	tab.Tap("Close", "Share")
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
	tab.Tap("Name this fight")
	look("name-fight")
	tab.Tap("Cancel", "Goblin × *")
	look("pack-unfolded")
	tab.Tap("Fight menu", "End the fight*")
	look("fight-over")
	tab.Tap("Set up another fight", "Build a hero")
	tab.Fill("Name", "Brann")
	tab.Tap("Surprise me", "Surprise me")
	if !drive.Eval[bool](tab, "drive.find('Heavy Hitter*').ariaPressed === 'true'") {
		tab.Tap("Heavy Hitter*")
	}
	tab.Tap("Save character", "Earn", "For good roleplay", "More", "Settings*", "Use my own dice", "Fight", "+ Brute*")
	tab.Fill("Or type one in", "Goblin × 10")
	look("typed-enemy")
	tab.Tap("Add enemy")
	look("fight-setup")
	tab.Tap("Start the fight")
	tab.Roll("d6", "6 4 2")
	look("twelve-fighters")
	tab.Tap("Change the attack", "Strength*", "Easier", "Easier +1")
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
	tab.Tap("Close", "Adjust Brann")
	for !tab.Has("See the summary") {
		tab.Tap("Lower Health")
	}
	tab.Tap("Take it back", "Lower Health")
	lookAtReport(tab, look, "last-one-out")
	tab.Tap("Undo", "Journal")
	look("journal-fight")
	tab.Tap("More", "Rules*", "YES/NO Dice RPG")
	look("rules-yes-no")
}

func journalTour(tab *drive.Tab, look func(string)) {
	tab.Tap("More", "Stories*", "Read a sample")
	look("sample")
	tab.Tap("How it was set up*")
	look("set-up")
	tab.Tap("Scenes")
	look("scenes")
	tab.Tap("Retitle scene 2")
	look("retitle-in-journal")
	tab.Tap("Cancel", "Search")
	tab.Fill("Search the journal", "ll") // As in Pell, whose name the pseudo-language lengthens.
	look("search")
	tab.Tap("Scene 1*")
	look("search-hit")
	tab.Tap("Close the search", "Save and share", "Share the book*")
	look("export")
	tab.Tap("Print")
	look("print-view")
	tab.Tap("More", "Stories*", "Manage The Last*")
	look("manage")
	tab.Tap("Rename")
	look("rename")
	tab.Tap("Cancel", "Manage The Last*", "Delete", "New story")
	look("new-campaign")
	tab.Tap("Close")
	look("campaigns")
	tab.Tap("Recently deleted*", "Bring back The Last*", "More", "Settings*")
	_, data := tab.Download("Back up everything")
	tab.Upload("Restore a backup", "backup.json", data)
	look("restore")
	tab.Exec(`localStorage.cramp = "x".repeat((5 << 20) - yesand.storageUsed() - 150_000)`)
	tab.Upload("Restore a backup", "two.json", twoLongCampaigns())
	tab.See("main", "not restored")
	look("restore-what-fits")
	tab.Exec(fillStorage)
	tab.Tap("Play", "Likely*")
	look("not-saved")
}

func kitTour(tab *drive.Tab, look func(string)) {
	tab.Tap("Likely*")
	for !tab.Has("Twist") {
		tab.Tap("Likely*")
	}
	tab.Tap("Twist")
	look("twist")
	tab.Tap("Twist as an action")
	look("twist-action")
	tab.Tap("Spark", "Idea", "Random tables")
	look("my-tables")
	tab.Tap("Close", "Person")
	look("spark")
	tab.Tap("Dice")
	tab.Fill("Dice notation", "4d6kk3")
	tab.Tap("Roll")
	look("dice")
	tab.Fill("Dice notation", "4d6r1kh3>4")
	look("dice-in-words")
	tab.Tap("Roll")
	look("dice-card")
	tab.Tap("Random tables", "Add and edit tables")
	look("tables")
	tab.Tap("New table")
	look("new-table")
	tab.Fill("Rows", "d4;Trade;Mood\n1;Tanner;Glum\n2;Miller;Spry\n3;Cooper;Wary\n4;Drover;Merry")
	tab.Exec("pane.scrollTop = 330")
	look("table-readings")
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
	look("share-table")
	tab.Open(tab.Value("Link"))
	look("table-received")
}

// troubleTour stops at the dialogs that only a mishap opens.
func troubleTour(tab *drive.Tab, look func(string)) {
	tab.Tap("Journal")
	write(tab, "A saved line.")
	write(tab, "A doomed line.")
	tab.TapNth("Edit entry", 1)
	tab.Exec(`[...document.querySelectorAll("header button")].find((e) => drive.name(e) === "Undo").click()`)
	tab.See("dialog", "Gone")
	lookAtReport(tab, look, "gone")
	spoil(tab, ":head:", strayQuote)
	look("damaged")
	tab.Tap("See stories", "Unreadable story*", "Rescue what can be read")
	lookAtReport(tab, look, "rescued")

	pretend(tab, iPhone)
	tab.Open("/settings")
	tab.Exec(`const refuse = async () => { throw new DOMException("", "NotAllowedError") };
		navigator.canShare = () => true;
		navigator.share = navigator.clipboard.writeText = refuse`)
	tab.Tap("Back up everything")
	tab.See("dialog", "Your file is ready")
	look("file-ready")
	tab.Tap("Close", "Save and share*", "Keep a copy*", "More ways to keep it", "Copy a backup as text")
	tab.See("dialog", "Copy the backup")
	lookAtReport(tab, look, "copy-backup")
}
