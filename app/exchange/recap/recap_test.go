package recap_test

import (
	"fmt"
	"strings"
	"testing"

	"yesand/app/campaign"
	"yesand/app/engine"
	"yesand/app/exchange/recap"
	"yesand/app/journal"
	"yesand/app/redact"
	"yesand/rules/dice"
	"yesand/rules/fight"
	"yesand/rules/solo"
	"yesand/rules/yesno"
)

// table plays a campaign, a minute to an action.
type table struct {
	*testing.T
	campaign.Snapshot
	now journal.UnixTime
}

func newTable(t *testing.T) *table {
	return &table{T: t, Snapshot: campaign.Snapshot{Campaign: campaign.New("test", "The Salt Road")}, now: 1e9}
}

func (t *table) do(a engine.Action, faces ...int) {
	t.Helper()
	t.now += 60
	if err := engine.Play(&t.Snapshot, a, t.now, dice.Scripted(faces...)); err != nil {
		t.Fatalf("%+v: got %v, want it done", a, err)
	}
}

func (t *table) write(text string) { t.do(engine.Write{Text: text}) }

func (t *table) lastEvening() string {
	w := redact.Snapshot(t.Snapshot)
	return recap.Write(w.Campaign.State, recap.LastEvening(w.Entries))
}

func (t *table) wantLastEvening(want string) {
	t.Helper()
	if got := t.lastEvening(); got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}

func TestARecapHasTheScenesTheirTurnsTheFallenAndWhatIsOpen(test *testing.T) {
	t := newTable(test)
	t.do(engine.NewScene{Title: "The ford"})
	t.do(engine.AddCharacter{Sheet: yesno.Sheet{Name: "Odo", GM: true, MaxHealth: 1}})
	t.do(engine.SaveItem{Item: journal.NewItem(journal.ThreadItem, "Find the salt")})
	t.do(engine.SaveItem{Item: journal.NewItem(journal.ClockItem, "Flood")})
	t.do(engine.SaveItem{Item: journal.WorldItem{Kind: journal.ThreadItem, Name: "The traitor", Secret: true}})
	t.write("The river is **high**.")
	t.do(engine.Ask{Question: "Is it raining?", Row: solo.FiftyFifty}, 90)
	t.do(engine.Ask{Question: "Is there a boat?", Row: solo.FiftyFifty}, 55)
	t.do(engine.StartFight{Name: "Ambush", Lineup: campaign.Lineup{Recruits: []campaign.Recruit{
		{Side: fight.Party, Name: "Guard", Health: 3, Count: 1},
		{Side: fight.Enemies, Name: "Wolf", Health: 1, Count: 2},
	}}}, 6, 1)
	for _, wolf := range t.Campaign.State.Fight.Standing(fight.Enemies) {
		t.do(engine.Hurt{Who: wolf.ID, Damage: 1})
	}
	t.do(engine.NewScene{Title: "The mill"})
	t.do(engine.Hurt{Who: t.Campaign.State.NewestCharacter().ID, Damage: 1})
	t.do(engine.SaveSecretNote{Note: campaign.SecretNote{ID: "miller", Text: "The miller is dead."}})
	t.do(engine.SaveSecretNote{Note: campaign.SecretNote{Text: "Odo did it."}})
	t.do(engine.Reveal{ID: "miller"})
	t.wantLastEvening(`The Salt Road

Scene 1 · The ford
The river is high.
• Is there a boat? → Yes, but…
• Ambush: The party wins in round 1. Wolf × 2 were knocked out.

Scene 2 · The mill
• Odo is out (1→0).
The miller is dead.

Still open:
• Find the salt
• Flood (0/6)`)
}

func TestTheLastEveningStartsAfterALongBreak(test *testing.T) {
	t := newTable(test)
	t.do(engine.NewScene{Title: "The ford"})
	t.do(engine.NewScene{Title: "The mill"})
	t.write("Last week.")
	t.now += recap.Break
	t.write("Tonight.")
	t.now += recap.Break / 2
	t.write("After supper.")
	const want = "The Salt Road\n\nScene 2 · The mill\nTonight.\nAfter supper."
	t.wantLastEvening(want)

	// Neither preparing nor mending an old scene is an evening's play.
	t.now += 2 * recap.Break
	t.do(engine.SaveItem{Item: journal.NewItem(journal.PersonItem, "Odo")})
	t.do(engine.Write{Text: "An afterthought.", Before: t.Entries[1].ID})
	t.wantLastEvening(want)
}

func TestALongSceneKeepsItsEndsAndALongPassageWholeSentences(test *testing.T) {
	t := newTable(test)
	for i := 1; i <= 9; i++ {
		t.write(fmt.Sprint("Line ", i))
	}
	const sentence = "The road went on and on. "
	t.write(strings.Repeat(sentence, 40))
	cut := strings.TrimSpace(strings.Repeat(sentence, 11))
	t.wantLastEvening("The Salt Road\n\nScene 1\nLine 1\nLine 2\nLine 3\nLine 8\nLine 9\n" + cut)
}

func TestAnEmptyStoryHasOnlyItsName(t *testing.T) { newTable(t).wantLastEvening("The Salt Road") }

func TestAPlayersWordsKeepTheirName(test *testing.T) {
	t := newTable(test)
	t.write("The mill burns.")
	t.write("I sit down in the flour.")
	t.Entries[1].By = "Bo"
	t.wantLastEvening("The Salt Road\n\nScene 1\nThe mill burns.\nBo: I sit down in the flour.")
}

func TestARevealedNoteIsKeptWholeAmongOtherProse(test *testing.T) {
	t := newTable(test)
	note := strings.Repeat("The miller is dead. ", 20) + "Odo did it."
	t.do(engine.SaveSecretNote{Note: campaign.SecretNote{ID: "miller", Text: journal.Prose(note)}})
	for i := 1; i <= 8; i++ {
		t.write(fmt.Sprint("Line ", i))
		if i == 4 {
			t.do(engine.Reveal{ID: "miller"})
		}
	}
	t.wantLastEvening("The Salt Road\n\nScene 1\nLine 1\nLine 2\nLine 3\n" + note + "\nLine 6\nLine 7\nLine 8")
}

func TestAPlayersEntryWithAnotherTimeDoesNotCutTheEvening(test *testing.T) {
	const day = 24 * 60 * 60
	for _, off := range []journal.UnixTime{-8 * day, -3 * day, -day / 2, day / 2} {
		t := newTable(test)
		t.write("Last week.")
		t.now += 7 * day
		t.write("Before supper.")
		t.write("I waited.")
		t.Entries[2].By = "Bo"
		t.Entries[2].At += off
		t.write("After supper.")
		t.wantLastEvening("The Salt Road\n\nScene 1\nBefore supper.\nBo: I waited.\nAfter supper.")
	}
}

func TestAnEditedRecapFollowsTheStory(t *testing.T) {
	const written = "Tale||Scene 1|A|B||Still open:|X"
	for _, c := range []struct{ name, edited, now, want string }{
		{"no edit", written, "Tale||Scene 2", "Tale||Scene 2"},
		{"no news", "Hello||B", written, "Hello||B"},
		{
			"a line more", "Tale||Scene 1|A|Mine||Still open:|X",
			"Tale||Scene 1|A|B|C|D||Still open:|X", "Tale||Scene 1|A|Mine|C|D||Still open:|X",
		},
		{
			"a scene more", "Tale||Scene 1|B||Still open:|X|Bye",
			"Tale||Scene 1|A|B||Scene 2|C||Still open:|X", "Tale||Scene 1|B||Scene 2|C||Still open:|X|Bye",
		},
		{"a line hidden", "Hello|A|B|X", "Tale||Scene 1|B||Still open:|X", "Hello|B|X"},
		{"all rewritten", "We crossed.", "Tale||Scene 1|A|B|B||Still open:|X", "We crossed.|B"},
	} {
		lines := strings.NewReplacer("|", "\n").Replace
		draft := recap.Draft{Written: lines(written), Text: lines(c.edited)}
		if got := draft.Updated(lines(c.now)); got != lines(c.want) {
			t.Errorf("%s: got %q, want %q", c.name, got, lines(c.want))
		}
	}
}

func TestAFightThatSpansScenesIsOneWholeLine(test *testing.T) {
	t := newTable(test)
	t.do(engine.NewScene{Title: "The ford"})
	t.do(engine.StartFight{Name: "Ambush", Lineup: campaign.Lineup{Recruits: []campaign.Recruit{
		{Side: fight.Party, Name: "Guard", Health: 3, Count: 1},
		{Side: fight.Enemies, Name: "Wolf", Health: 1, Count: 2},
	}}}, 6, 1)
	wolves := t.Campaign.State.Fight.Standing(fight.Enemies)
	t.do(engine.Hurt{Who: wolves[0].ID, Damage: 1})
	t.now += 2 * recap.Break
	t.do(engine.NewScene{Title: "The mill"})
	t.do(engine.Hurt{Who: wolves[1].ID, Damage: 1})
	t.write("All is quiet.")

	const line = "• Ambush: The party wins in round 1. Wolf × 2 were knocked out."
	got := recap.Write(t.Campaign.State, recap.Scenes(t.Entries, journal.Scene{Number: 1}))
	want := "The Salt Road\n\nScene 1 · The ford\n" + line + "\n\nScene 2 · The mill\nAll is quiet."
	if got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
	t.wantLastEvening("The Salt Road\n\nScene 2 · The mill\n" + line + "\nAll is quiet.")
}
