//go:build !js

package e2e

import (
	"fmt"
	"strings"
	"testing"

	"yesand/app/e2e/drive"
	"yesand/app/exchange/link"
)

// marker is in every secret of these tests, and nowhere else.
const marker = "Zanzib"

// plantSecrets makes one of each kind from the party's screen, and returns there.
func plantSecrets(tab *drive.Tab) {
	for _, kind := range []string{"Note", "Thread", "Person", "Place", "Clock"} {
		keepSecret(tab, kind, marker+strings.ToLower(kind))
	}
	tab.Tap("Tick " + marker + "clock")
	prepareEncounter(tab, marker+"ambush", "2 "+marker+"foes", marker+"plan")

	tab.Tap("Character")
	tab.Fill("Name", marker+"villain")
	tab.Tap("Save character", "Take 1 damage", "Strength*")
	tab.Roll("d6", "2")

	tab.Tap("Play", "Ask")
	tab.Fill("Question", "Is the "+marker+"trap armed?")
	tab.Tap("Secret roll", "Likely*")
	tab.Roll("d100", "80")
	tab.See(".result", "ONLY YOU SEE THIS")
	openParty(tab)
}

// outputs gives all that the players can be shown or sent, by what it is.
func outputs(t *testing.T, tab *drive.Tab) map[string]string {
	t.Helper()
	all := map[string]string{"the Markdown": exported(tab, "Markdown"), "the Lonelog": exported(tab, "Lonelog")}
	all["the journal"] = drive.Eval[string](tab, "document.querySelector('main').textContent")
	tab.Tap("Save and share", "Share the book*", "Print")
	tab.Wait("!drive.find('Print or save as PDF').disabled")
	all["the print view"] = drive.Eval[string](tab, "document.querySelector('main').textContent")
	tab.Tap("Back to the journal", "Read", "Share the book")
	_, page := tab.Download("Web page")
	tab.Tap("Share the book")
	_, epub := tab.Download("EPUB")
	all["the web page"], all["the EPUB"], all["Read"] = string(page), unzipped(t, epub), everyPage(tab)
	tab.Tap("Close the book", "Play", "Write", "Show changes to the world")
	all["the story"] = tab.Text("#pane")
	openParty(tab)
	all["the party on paper"] = tab.OnPaper()
	tab.Tap("Recap")
	all["the recap"] = tab.Value("The recap")
	tab.Tap("Cancel", "Invite", "Invite players to build a hero")
	all["the invitation"] = unpacked(t, tab.Value("Link"))
	tab.Tap("Close", "Close", "Mara*", "Share")
	all["a hero's link"] = unpacked(t, tab.Value("Link"))
	tab.Tap("Close", "Party")
	return all
}

// unpacked gives what a link holds, as text.
func unpacked(t *testing.T, url string) string {
	t.Helper()
	payload, err := link.Open(url)
	if err != nil {
		t.Fatal(err)
	}
	var content any
	if payload.Kind == link.Character {
		content, err = payload.Sheet()
	} else {
		content, err = payload.Invitation()
	}
	if err != nil {
		t.Fatal(err)
	}
	return fmt.Sprintf("%+v", content)
}

func TestAGMRunsAnEveningAndNoSecretLeavesTheDevice(t *testing.T) {
	const told = "Pell rows for the Margrave."
	gm := withOwnDice(t, "Play")
	gm.Tap("Run a game", "Just the party*")
	player := chromium.Profile(t, gm.Origin)
	player.Open("/characters")
	for _, name := range []string{"Mara", "Odo", "Brann"} {
		gm.Open(builtAndShared(player, name))
		gm.Tap("Add to my game")
	}
	gm.Tap("Party")
	gm.Count(".member[role=group]", 3)
	keepSecret(gm, "Note", told)
	plantSecrets(gm)
	prepareEncounter(gm, "The toll", "Troll", marker+"tactics")

	for range 2 {
		gm.Tap("Start The toll")
		gm.Roll("d6", "6 5 4 1")
		gm.Tap("Attack")
		gm.Roll("d6", "1 1")
		gm.Tap("Apply and next")
		gm.See("main", "Fight over", "The party wins")
		gm.Tap("Heroes")
	}
	gm.Tap("Reveal")

	all := outputs(t, gm)
	for what, text := range all {
		wantNotIn(t, what, text, marker)
	}
	tellings := []string{"the Markdown", "the Lonelog", "the journal", "the print view", "the story", "the recap"}
	for _, what := range append(tellings, "Read", "the web page", "the EPUB") {
		wantIn(t, what, all[what], told, "The toll")
	}
	wantIn(t, "the recap", all["the recap"], "Troll was knocked out.")
	wantIn(t, "a hero's link", all["a hero's link"], "Mara")

	gm.Tap("More", "Settings*")
	var planted []string
	for kind := range strings.FieldsSeq("note thread person place clock ambush foe plan villain trap tactics") {
		planted = append(planted, marker+kind)
	}
	backsUp(t, gm, "Back up everything", planted...)
}

func TestEachKindOfSecretIsRevealedInOneTapAndCanBeTakenBack(t *testing.T) {
	tab := visit(t, "/party")
	for _, kind := range []string{"Note", "Thread", "Person", "Place", "Clock"} {
		secret := marker + strings.ToLower(kind)
		keepSecret(tab, kind, secret)
		tab.Tap("Reveal")
		tab.Count(".member.secret", 0)
		tab.Tap("Play")
		tab.See("article", secret)
		tab.Tap("Undo")
		tab.Miss("#pane", secret)
		tab.Tap("Heroes")
		tab.See(".member.secret", secret)
		tab.Tap("Reveal")
	}
}

func TestARevealCanBeTakenBackFromItsToast(t *testing.T) {
	tab := visit(t, "/party")
	keepSecret(tab, "Note", marker)
	// The button is tapped as it appears, since it leaves by itself.
	tab.Exec(`new MutationObserver((_, observer) => {
		const button = drive.find("Hide it again");
		if (!button) return;
		observer.disconnect();
		setTimeout(() => (button.click(), window.tapped = true));
	}).observe(document.body, { childList: true, subtree: true })`)
	tab.Tap("Reveal")
	tab.Wait("window.tapped")
	tab.See(".member.secret", marker)
	wantNotIn(t, "the export", exported(tab, "Markdown"), marker)
}

func TestASecretRollStaysOutOfTheStoryUntilItIsRevealed(t *testing.T) {
	const question = "Is the trap armed?"
	tab := visit(t, "/party")
	tab.Tap("Secret roll", "Play")
	tab.Fill("Question", question)
	tab.Tap("Likely*")
	tab.See("#result", question)
	tab.Tap("Journal", "Search")
	tab.Fill(searchField, "trap")
	tab.See("main", "0 entries found")
	tab.Tap("Secrets")
	tab.See("main", "1 entry found")
	tab.Tap("Close the search", "Heroes", "Reveal", "Journal")
	tab.See("article", question)
}

func TestTextThatNamesASecretIsInNoExportUntilItIsPublished(t *testing.T) {
	const line = marker + " waits at the ford."
	tab := visit(t, "/party")
	keepSecret(tab, "Person", "Lord "+marker)
	tab.Tap("Journal", "New scene")
	tab.Fill("Scene title (optional)", marker+"’s ambush")
	tab.Tap("Start the scene")
	write(tab, line)
	tab.Count("article .withheld", 2)
	tab.Tap("Play")
	tab.Wait(`document.querySelector(".has-withheld > .content")?.offsetWidth > 200`) // The mark has its own line.
	tab.Tap("Journal")
	tab.See(".withheld", "Withheld from players: it names “Lord "+marker+"”.")
	wantNotIn(t, "the journal on paper", tab.OnPaper(), marker)

	markdown := exported(tab, "Markdown")
	tab.See("body", "Left out: 2 withheld texts and 1 secret entry.")
	wantIn(t, "the Markdown", markdown, "## Scene 1", "Left out: 2 withheld texts.")
	wantNotIn(t, "the Markdown", markdown, marker)
	tab.Tap("Save and share", "Share the book*", "Print")
	tab.See("main", "Left out: 2 withheld texts and 1 secret entry.")
	tab.Miss("main", marker)

	tab.Tap("Back to the journal")
	tab.TapNth("Publish", 1)
	tab.Count("article .withheld", 1)
	markdown = exported(tab, "Markdown")
	wantIn(t, "the Markdown", markdown, line, "Left out: 1 withheld text.")
	wantNotIn(t, "the Markdown", markdown, "ambush", "Lord")
}

func TestAPlayerGetsWithheldProseAndNotesOnlyOnceTheyArePublished(t *testing.T) {
	gm, mara := tableForTwo(t, embeddedRelay(t))
	keepSecret(gm, "Person", "Lord "+marker)
	keepSecret(gm, "Person", "Odo, a spy for "+marker)
	gm.TapNth("Reveal", 1)
	gm.Tap("Journal")
	write(gm, marker+" waits.")
	write(gm, "It rains.")
	mara.Tap("Journal")
	mara.See("main", "It rains.", "Odo")
	mara.Miss("main", marker)

	gm.TapNth("Publish", 1)
	mara.See("main", marker+" waits.")
	mara.Tap("World", "Odo*")
	mara.Miss("body", "spy")
	gm.Tap("World", "Odo*")
	gm.See("dialog", "Note withheld from players")
	gm.Tap("Publish")
	mara.See("dialog", "A spy for "+marker)
}
