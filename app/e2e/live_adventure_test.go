//go:build !js

package e2e

import (
	"net/http"
	"os"
	"slices"
	"strings"
	"testing"

	"yesand/app/adventure"
	"yesand/app/e2e/drive"
	"yesand/app/exchange/adventurefile"
	"yesand/app/exchange/prose"
	"yesand/app/play"
	"yesand/rules"
	"yesand/static/relay"
)

// TestTourOfAdventuresAtALiveTable plays each shipped one through, and inspects the screens of the first.
func TestTourOfAdventuresAtALiveTable(t *testing.T) {
	t.Parallel()
	for i, which := range play.ShippedAdventures {
		t.Run(which.File, func(t *testing.T) {
			playAtLiveTable(t, online(t), which, func(tab *drive.Tab, stop string) {
				if i == 0 {
					inspect(t, tab, stop)
				}
			})
		})
	}
}

// liveAdventure is an adventure that is being run for two players and a display.
type liveAdventure struct {
	adventure.Adventure
	t           *testing.T
	gm, display *drive.Tab
	// phones play the first two heroes.
	phones [2]*drive.Tab
	look   lookAt
	seen   map[string]bool
}

func playAtLiveTable(t *testing.T, site http.Handler, which play.ShippedAdventure, look lookAt) {
	file, err := os.ReadFile("../../web/languages/en/adventures/" + which.File)
	if err != nil {
		t.Fatal(err)
	}
	a := &liveAdventure{t: t, look: look, seen: map[string]bool{}}
	if a.Adventure, err = adventurefile.Read(string(file)); err != nil {
		t.Fatal(err)
	}
	a.gm = openDevice(t, drive.Serve(t, relay.Beside(site, embeddedRelay(t), "")).URL, "/settings")
	a.gm.Tap("Use my own dice", "Heroes", "Run a game")
	if which == play.ShippedAdventures[0] {
		a.gm.Tap("Run the sample adventure")
	} else {
		a.gm.Tap("Run " + a.Title)
	}
	a.seatEveryone(startTable(a.gm))
	a.checkWhoPlays()
	for i, part := range a.Parts {
		if i > 0 {
			goOn(a.gm, a.Adventure, i)
			a.display.Count(".poster", 0)
		}
		a.playPart(part)
	}
	a.gm.Tap("End this story", "The end")
	a.checkNotesStayed()
}

// stop looks at a screen the first time that play reaches it.
func (a *liveAdventure) stop(tab *drive.Tab, name string) {
	if !a.seen[name] {
		a.seen[name] = true
		a.look(tab, name)
	}
}

func (a *liveAdventure) seatEveryone(link string) {
	for i := range a.phones {
		phone := openDevice(a.t, a.gm.Origin, link)
		phone.Tap("Ask for a hero")
		letIn(a.gm, phone)
		phone.Count(".free-hero", len(a.Heroes)-i)
		a.stop(phone, "live-pick")
		phone.Tap("Play " + a.Heroes[i].Name + "*")
		phone.Count(".free-hero", 0)
		a.phones[i] = phone
	}
	a.display = openDevice(a.t, a.gm.Origin, link)
	a.display.Tap("Be the display")
	letIn(a.gm, a.display)
	a.display.Count(".display-line", len(a.phones))
}

// checkWhoPlays wants the chips to show who sits out, and to bring a hero in and out of play.
func (a *liveAdventure) checkWhoPlays() {
	spare := a.Heroes[len(a.phones)].Name
	wantOn := func(on bool, playing int) {
		a.display.Count(".display-line", playing)
		if got := a.gm.Pressed(spare); got != on {
			a.t.Errorf("with %d heroes in play, got %t for whether %s is on, want %t", playing, got, spare, on)
		}
	}
	wantOn(false, len(a.phones))
	a.gm.Tap(spare)
	wantOn(true, len(a.phones)+1)
	a.gm.Tap(spare)
	wantOn(false, len(a.phones))
}

func (a *liveAdventure) playPart(part adventure.Part) {
	a.phones[1].Tap("World")
	for i, passage := range part.ReadAloud {
		a.gm.TapNth("Read aloud*", i)
		a.allSee(openingWords(passage.Text), 0, "live-read")
	}
	for _, member := range a.CastOf(part) {
		a.gm.Tap("Bring in " + member.Name)
	}
	for _, handout := range part.Handouts {
		a.gm.Tap("Show " + handout.Title)
		if handout.Picture.IsZero() {
			a.allSee(openingWords(handout.Text), 0, "live-handout")
		} else {
			a.allSee(openingWords(handout.Text), 1, "live-map")
			a.gm.TapNth("Read aloud*", 0)
			a.allSee(openingWords(part.ReadAloud[0].Text), 1, "live-read-over-map")
		}
	}
	for _, roll := range part.Rolls {
		a.call(roll)
	}
	for _, fight := range part.Fights {
		a.fight(fight)
	}
}

// openingWords gives the start of some Markdown, as a screen shows it.
func openingWords(markdown string) string {
	firstLine, _, _ := strings.Cut(markdown, "\n")
	return rules.Cut(prose.Flat(strings.TrimLeft(firstLine, "0123456789.- ")), 30)
}

// allSee waits for some words and pictures on the display and on each phone, whose player then closes them.
func (a *liveAdventure) allSee(words string, pictures int, stop string) {
	a.display.See(".poster", words)
	awaitDecoded(a.display, ".poster", pictures)
	a.stop(a.display, stop+"-display")
	for _, phone := range a.phones {
		phone.See("dialog[open] .on-show", words)
		awaitDecoded(phone, "dialog[open]", pictures)
		a.stop(phone, stop)
		phone.Tap("Close")
	}
}

func (a *liveAdventure) call(roll adventure.Roll) {
	rollers := a.phones[:]
	if roll.Everyone {
		a.gm.Tap("Call " + roll.Question)
	} else {
		rollers = rollers[:1]
		a.gm.Tap("Call on " + a.Heroes[0].Name + ": " + roll.Question)
	}
	for _, phone := range rollers {
		phone.See(".called", roll.Question)
		phone.Tap("Roll *")
	}
	a.gm.Count(".call-answer strong", len(rollers))
	a.stop(a.gm, "live-desk")
	a.gm.Tap("Put the call away")
}

// fight plays until each player has had a turn, unless the fight is over by then.
func (a *liveAdventure) fight(f adventure.Fight) {
	a.gm.Tap("Start " + f.Name)
	missEveryRoll(a.gm)
	a.display.See("h1", f.Name)
	toAct := map[string]*drive.Tab{a.Heroes[0].Name: a.phones[0], a.Heroes[1].Name: a.phones[1]}
	for _, phone := range a.phones {
		phone.Tap("Fight")
		phone.Miss("main", a.Heroes[2].Name)
	}
	for len(toAct) > 0 && !a.gm.Has("Back to the adventure") {
		a.gm.See(".subtitle", "Round 1")
		actor := a.gm.Text(".acting .name")
		playTurn(a.gm, toAct)
		delete(toAct, actor)
	}
	if !a.gm.Has("Back to the adventure") {
		a.gm.Tap("Fight menu", "End the fight*")
	}
	a.gm.Tap("Back to the adventure")
	// A player's own “No, and…” costs health, and a hero who is out would have no turn in the next fight.
	a.gm.Wait("drive.find('Rest all')")
	if drive.Eval[bool](a.gm, "!drive.find('Rest all').disabled") {
		a.gm.Tap("Rest all")
	}
}

// checkNotesStayed looks for the GM's notes in each player's journal.
func (a *liveAdventure) checkNotesStayed() {
	var private []string
	for _, member := range a.Cast {
		private = append(private, member.Notes)
	}
	for _, part := range a.Parts {
		private = append(private, part.Notes, part.Tip)
		for _, fight := range part.Fights {
			private = append(private, fight.Notes)
		}
	}
	private = slices.DeleteFunc(private, func(note string) bool { return note == "" })
	for _, phone := range a.phones {
		phone.Tap("Journal")
		phone.See("main", openingWords(a.Parts[len(a.Parts)-1].ReadAloud[0].Text))
		shown := phone.Text("main")
		for _, note := range private {
			if strings.Contains(shown, openingWords(note)) {
				a.t.Errorf("got %q in a player’s journal, want it kept from them", openingWords(note))
			}
		}
	}
}
