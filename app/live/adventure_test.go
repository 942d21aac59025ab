package live_test

import (
	"archive/zip"
	"bytes"
	"fmt"
	"io"
	"strings"
	"testing"

	"yesand/app/adventure"
	"yesand/app/campaign"
	"yesand/app/engine"
	"yesand/app/exchange/book"
	"yesand/app/exchange/export"
	"yesand/app/exchange/recap"
	"yesand/app/format"
	"yesand/app/journal"
	"yesand/app/live"
	"yesand/app/play"
	"yesand/app/redact"
)

// The fields that players get of a picture, of a sheet, and of someone who is brought in.
const (
	pictureFields = `(Picture|Portrait)\.(Hash|Description)`
	sheetFields   = `(Name|Concept|Ability\.(Name|Text)|(Skills|Learnt|Gear|Scars)\.0\.Name)`
	memberFields  = `Name|Known|Stats\.` + sheetFields + "|" + pictureFields
)

// adventureTable is a marked adventure that is being run for two players and a display.
type adventureTable struct {
	*room
	story *marked
	seats []*tab
}

func newAdventureTable(t *testing.T, seed uint64) *adventureTable {
	r := newRoom(t, seed)
	a := &adventureTable{room: r, story: markedAdventure(r.gm)}
	a.story.tell(a.story.ID, `Title|Parts\.0\.Title|Heroes\.\d\.(Sheet\.`+sheetFields+"|"+pictureFields+")")
	must(t, r.gm.Campaigns.Run(a.story.Adventure))
	r.start()
	r.overhear(func(to string, data []byte) { a.story.keptFrom("a message to "+to, a.lessHeroNotes(string(data))) })
	for i, name := range []string{"Sam", "Kit"} {
		player := r.admit(live.Guest{Name: name})
		must(t, player.Live.PickHero(r.gm.State().Heroes()[i].ID))
		a.seats = append(a.seats, player)
	}
	a.seats = append(a.seats, r.admit(live.Guest{Name: "TV", Display: true}))
	return a
}

// lessHeroNotes takes out the notes of the two heroes who are played, which their seats are sent.
func (a *adventureTable) lessHeroNotes(text string) string {
	return strings.NewReplacer(a.story.Heroes[0].Notes, "", a.story.Heroes[1].Notes, "").Replace(text)
}

func (a *adventureTable) readAloud(p adventure.Passage) {
	a.story.tell(p.ID, "Text")
	a.gm.do(engine.ReadAloud{ID: p.ID})
	a.gm.Live.ShowReading()
	a.pass(moment)
	a.allSee(p.Text)
}

func (a *adventureTable) show(h adventure.Handout) {
	a.story.tell(h.ID, "Title|Text|"+pictureFields)
	a.gm.do(engine.ShowHandout{ID: h.ID})
	a.gm.Live.ShowHandout(h)
	a.pass(lull / 10)
	a.allSee(engine.HandoutText(h))
	for _, seat := range a.seats {
		equal(a.t, "the picture shown to "+seat.device.name, seat.Live.Showing().Picture, h.Picture)
	}
}

// allSee fails unless every device has some words on show.
func (a *adventureTable) allSee(words string) {
	a.t.Helper()
	for _, device := range append([]*tab{a.gm}, a.seats...) {
		equal(a.t, "the words shown to "+device.device.name, device.Live.ShownWords(), words)
	}
}

// useAnything is one of the GM's taps on any part.
func (a *adventureTable) useAnything() {
	part, member := anyOf(a.luck, a.story.Parts...), anyOf(a.luck, a.story.Cast...)
	switch a.luck.IntN(6) {
	case 0:
		a.readAloud(anyOf(a.luck, part.ReadAloud...))
	case 1:
		a.show(anyOf(a.luck, part.Handouts...))
	case 2:
		a.story.tell(part.ID, "Title")
		a.gm.do(engine.OpenPart{ID: part.ID})
	case 3:
		a.story.tell(member.ID, memberFields)
		_ = a.gm.Send(engine.BringIn{ID: member.ID})
	case 4:
		roll, who := anyOf(a.luck, part.Rolls...), append(a.gm.Live.SittingOut(), a.seats[0].Live.Hero())
		a.story.tell(roll.ID, "Question|Skill")
		_ = a.gm.Send(engine.CallPartRoll{ID: roll.ID, Who: who, Themselves: who[len(who)-1:]})
	case 5:
		a.fight(anyOf(a.luck, part.Fights...))
	}
}

func (a *adventureTable) fight(f adventure.Fight) {
	if a.gm.State().Fight.On() {
		a.gm.do(engine.EndFight{})
		return
	}
	a.story.tell(f.ID, `Name|Enemies\.\d\.Sheet\.`+sheetFields)
	if member, inCast := a.story.Member(f.Enemies[0].Person); inCast {
		a.story.tell(member.ID, memberFields)
	}
	_ = a.gm.Send(engine.StartPartFight{ID: f.ID, SittingOut: a.gm.Live.SittingOut()})
}

// playAnything is one step of an evening. Whatever is refused changes nothing.
func (a *adventureTable) playAnything() {
	state, player := *a.gm.State(), a.seats[a.luck.IntN(2)]
	switch n := a.luck.IntN(12); {
	case n < 3:
		a.useAnything()
	case n < 6 && state.Fight.On():
		_ = a.gm.Send(randomTurnAction(a.luck, state))
	case n < 8:
		_ = player.Send(randomHeroAction(a.luck, *player.State(), player.Live.Hero(), "Onward"))
	case n < 9:
		_ = a.gm.Send(randomWorldAction(a.luck, state, "Elsewhere"))
	case n < 10:
		_, _ = a.gm.Undo()
	case n < 11:
		_ = a.gm.Send(engine.PickReadyHero{ID: a.story.Heroes[2].ID, Plays: a.luck.IntN(2) == 0})
	default:
		a.gm = a.reload(a.gm)
	}
	a.pass(lull / 10)
}

// published gives every export, recap and book that a device can make, by name.
func published(t testing.TB, device *tab) map[string]string {
	story, _ := device.Backups.PublicSnapshot(nil)
	order := play.BookOrder{Story: device.Campaigns.Open().ID, Options: book.Options{Rolls: true}}
	var page, epub, vault bytes.Buffer
	_, err := device.Books().Write(&page, play.WebPage, order, nil)
	must(t, err)
	_, err = device.Books().Write(&epub, play.EPUB, order, nil)
	must(t, err)
	_, err = export.Vault{Rolls: true, Files: device.Pictures(), Date: device.Now()}.Write(&vault, story, nil)
	must(t, err)
	return map[string]string{
		"Markdown": string(export.Markdown(story, true, nil)),
		"Lonelog":  string(export.Lonelog(story, nil)),
		"vault":    unzipped(t, vault.Bytes()),
		"recap":    recap.Write(story.Campaign.State, recap.Scenes(story.Entries, journal.Scene{Number: 1})),
		"web page": page.String(),
		"EPUB":     unzipped(t, epub.Bytes()),
	}
}

func unzipped(t testing.TB, file []byte) string {
	files, err := zip.NewReader(bytes.NewReader(file), int64(len(file)))
	must(t, err)
	var all strings.Builder
	for _, f := range files.File {
		content, err := f.Open()
		must(t, err)
		all.WriteString(f.Name + "\n")
		_, err = io.Copy(&all, content)
		must(t, err)
	}
	return all.String()
}

// checkNothingLeaked looks at all that the players have, or could be sent.
func (a *adventureTable) checkNothingLeaked() {
	view, world := redact.PlayerView(campaign.Campaign{State: *a.gm.State()}, a.gm.Journal())
	a.story.keptFrom("the players’ view", a.lessHeroNotes(string(format.JSON(view))+string(format.JSON(world))))
	for _, p := range a.story.pictures {
		_, served := a.gm.Live.Host.PublicPicture(p.Hash)
		if served || a.seats[0].device.has(p) {
			a.story.keptFrom("the pictures that are served", string(p.Hash))
		}
	}
	for _, device := range []*tab{a.gm, a.seats[0]} {
		for name, text := range published(a.t, device) {
			a.story.keptFrom(device.device.name+"’s "+name, text)
		}
	}
}

func TestNothingOfAnAdventureReachesThePlayersUntilItIsTold(t *testing.T) {
	for seed := range uint64(6) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			t.Parallel()
			a := newAdventureTable(t, seed)
			for range 4 {
				a.checkNothingLeaked()
				for range 20 {
					a.playAnything()
				}
			}
			a.pass(lull)
			a.checkNothingLeaked()
			a.agree(a.seats...)
		})
	}
}

func TestWhatIsReadAloudOrShownReachesEverySeatExportAndBook(t *testing.T) {
	a := newAdventureTable(t, 1)
	passage, handout := a.story.Parts[0].ReadAloud[0], a.story.Parts[0].Handouts[0]
	a.pass(lull)
	sent := a.chunksSent()
	a.askFor(handout.Picture, a.seats[0].seat().Seat)
	equal(t, "the chunks sent to a seat that asks for the map before it is shown", len(*sent), 0)

	a.readAloud(passage)
	a.show(handout)
	a.haveIt(handout.Picture, a.seats...)
	for name, text := range published(t, a.gm) {
		for _, words := range []string{passage.Text, handout.Text} {
			if name != "recap" && !strings.Contains(text, words) {
				t.Errorf("got the %s without %s, want it there", name, a.story.fields[words])
			}
		}
	}
}

func TestWordsStayOnShowUntilTheGameMovesOn(t *testing.T) {
	for name, moveOn := range map[string]func(*adventureTable){
		"Take down": func(a *adventureTable) { a.gm.Live.TakeDown() },
		"a scene":   func(a *adventureTable) { a.gm.do(engine.NewScene{}) },
		"a fight":   func(a *adventureTable) { a.fight(a.story.Parts[0].Fights[0]) },
		"Undo, and other words": func(a *adventureTable) {
			_, err := a.gm.Undo()
			must(a.t, err)
			a.gm.write("Something else")
		},
	} {
		t.Run(name, func(t *testing.T) {
			a := newAdventureTable(t, 1)
			letter := a.story.Parts[0].Handouts[2]
			a.show(letter)
			a.seats[0] = a.reload(a.seats[0])
			a.allSee(engine.HandoutText(letter))
			moveOn(a)
			a.pass(moment)
			a.allSee("")
		})
	}
}

func TestAHandoutThatIsShownAgainIsNewToEverySeat(t *testing.T) {
	a := newAdventureTable(t, 1)
	part := a.story.Parts[0]
	a.show(part.Handouts[0])
	a.readAloud(part.ReadAloud[0])
	a.show(part.Handouts[0])
	before := a.seats[0].Live.Showing().Number
	a.show(part.Handouts[0])
	equal(t, "whether the showing is new", a.seats[0].Live.Showing().Number != before, true)
	equal(t, "the handouts in the story", a.seats[0].count(engine.HandoutText(part.Handouts[0])), 1)
}

func TestAPictureStaysOnShowWhileAPassageIsRead(t *testing.T) {
	undoAndWrite := func(a *adventureTable) {
		_, err := a.gm.Undo()
		must(a.t, err)
		a.gm.write("Something else")
	}
	newScene := func(a *adventureTable) { a.gm.do(engine.NewScene{}) }
	for name, c := range map[string]struct {
		byItself, stays bool
		then            func(*adventureTable)
	}{
		"a handout’s outlasts Undo":        {stays: true, then: undoAndWrite},
		"a handout’s goes with the scene":  {then: newScene},
		"one by itself outlasts the scene": {byItself: true, stays: true, then: newScene},
		"Take down ends both":              {byItself: true, then: func(a *adventureTable) { a.gm.Live.TakeDown() }},
	} {
		t.Run(name, func(t *testing.T) {
			a := newAdventureTable(t, 1)
			part, seat := a.story.Parts[0], a.seats[0]
			chart := part.Handouts[0].Picture
			a.show(part.Handouts[0])
			if c.byItself {
				must(t, a.gm.Live.Show(chart.Hash))
			}
			for range 2 {
				a.readAloud(part.ReadAloud[0])
				equal(t, "the picture beside the passage", seat.Live.Showing().Picture, chart)
			}
			c.then(a)
			a.pass(moment)
			a.allSee("")
			equal(t, "whether the picture is still on show", seat.Live.Showing().Picture == chart, c.stays)
		})
	}
}
