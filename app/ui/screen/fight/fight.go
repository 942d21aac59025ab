// Package fight is the Fight tab: setting a fight up, running it, and its
// summary.
package fight

import (
	"cmp"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"yesand/app/browser"
	"yesand/app/campaign"
	"yesand/app/engine"
	"yesand/app/journal"
	"yesand/app/play"
	"yesand/app/text"
	"yesand/app/text/tell"
	"yesand/app/ui/kit"
	"yesand/app/ui/part/markdown"
	"yesand/app/ui/part/result"
	"yesand/app/ui/part/seats"
	"yesand/app/ui/session"
	"yesand/rules"
	"yesand/rules/fight"
)

// mainButton is whichever button moves the fight on, so it keeps the focus.
const mainButton browser.Element = "fight-on"

// Screen is the fight that is on, or the setting up of the next.
type Screen struct {
	app.Compo
	session.Visit

	// setup is for the next fight, and latecomers for those who join this one.
	setup, latecomers *setup
	picked            selection
	// turn is the moment that was last rendered, to notice the next.
	turn moment
}

// moment is where a fight stands: whose turn it is, and whether their roll waits.
type moment struct {
	round   int
	actor   rules.ID
	waiting bool
	// pack is the actor's kind, if there are several like them.
	pack string
}

func momentOf(f campaign.Fight) moment {
	now := moment{round: f.Round, actor: f.Turn.Actor, waiting: f.Waiting()}
	if f.On() {
		now.pack = f.Actor().Kind()
	}
	return now
}

// Open makes the screen, or that on which an encounter is prepared.
func Open(v session.Visit) app.Composer {
	if strings.HasPrefix(v.Fragment, session.PrepareFragment) {
		return &preparation{Visit: v}
	}
	return &Screen{Visit: v}
}

func (sc *Screen) fight() campaign.Fight { return sc.S.Game.State().Fight }

// OnInit implements app.Initializer.
func (sc *Screen) OnInit() { sc.keepUpWithFight() }

// OnUpdate implements app.Updater.
func (sc *Screen) OnUpdate(app.Context) { sc.keepUpWithFight() }

// OnDismount implements app.Dismounter.
func (sc *Screen) OnDismount() { sc.stopEstimating() }

// Keep implements session.Kept.
func (*Screen) Keep() {}

// Render implements app.Composer.
func (sc *Screen) Render() app.UI {
	switch {
	case sc.S.Role() != session.GM:
		return sc.S.Page(sc.seatPage())
	case sc.fight().Over:
		return sc.S.Page(sc.overPage(inNumbers))
	case !sc.fight().On():
		return sc.S.Page(sc.setup.page())
	}
	return sc.S.Page(sc.gmPage())
}

func (sc *Screen) gmPage() kit.Page {
	s, f := sc.S, sc.fight()
	var controls app.UI
	if f.Waiting() {
		controls = sc.pause(cmp.Or(tell.Events(f.Preview(s.Game.State().Options)), uneventful(f)))
	} else {
		controls = sc.choosing()
	}
	whose := text.T("%s’s turn", f.Actor().Name)
	if f.Turn.Bought && !f.Turn.Extra {
		whose = text.T("%s’s extra action", f.Actor().Name)
	}
	return kit.Page{
		Title:    tell.FightName(f.Ref),
		Subtitle: seats.Mark(s, text.Dotted(text.T("Round %d", f.Round), whose)).Aria("live", "polite"),
		Tools:    []app.UI{kit.IconButton(kit.Dots, text.T("Fight menu"), func() { s.Stage.Open(sc.menu) })},
		Body:     kit.Stack(sc.note(), sc.lineUp(inNumbers), sc.recap()).Class("battle"),
		Dock:     kit.Div("turn", sc.roll(), controls),
	}
}

// keepUpWithFight brings the screen's own state in line with the game's.
func (sc *Screen) keepUpWithFight() {
	s, f := sc.S, sc.fight()
	sc.showNewTurn(f)
	if sc.latecomers != nil {
		sc.latecomers.saveDraft()
	}
	if f.On() && f.Encounter != "" {
		unspendDraft(s)
	}
	if f.On() || f.Over || !s.May(engine.StartFight{}) {
		sc.stopEstimating()
		sc.setup = nil
		return
	}
	if sc.setup == nil || sc.setup.fights != s.Game.State().Fights {
		sc.stopEstimating()
		sc.setup = newSetup(s, fighting, setupDraft, picks{})
	}
	sc.setup.saveDraft()
	sc.setup.estimate.refresh(s, sc.setup.lineup())
}

func (sc *Screen) stopEstimating() {
	if sc.setup != nil {
		sc.setup.estimate.Stop()
	}
}

// showNewTurn brings each new turn into view, and keeps the keyboard on the fight.
func (sc *Screen) showNewTurn(f campaign.Fight) {
	stage, now := sc.S.Stage, momentOf(f)
	if now == sc.turn {
		return
	}
	arriving := sc.turn == moment{} && sc.setup == nil
	samePack := now.round == sc.turn.round && now.pack == sc.turn.pack
	if !sc.picked.together || !samePack {
		sc.picked.target, sc.picked.together = "", false
	}
	sc.turn = now
	if !arriving && !stage.Covered() {
		stage.AfterDraw(mainButton.Focus)
		stage.AfterDraw(overHeading.Focus)
	}
	switch {
	case f.Waiting() && f.Pending.Target != "":
		stage.AfterDraw(sc.rowOf(f.Pending.Target).Reveal)
	case f.On():
		stage.AfterDraw(sc.rowOf(f.Turn.Actor).Reveal)
	default:
		stage.AfterDraw(session.Pane.ScrollToStart)
	}
}

// roll draws the pending roll. Between rolls it stays in the page unseen, so
// that a screen reader hears the next.
func (sc *Screen) roll() app.UI {
	f := sc.fight()
	e, _ := sc.S.Game.Latest()
	if e.Secret {
		e = journal.Entry{Body: journal.Report{}}
	}
	if f.Waiting() {
		action := journal.FightAction{Action: f.Pending.Action, Who: f.Actor().Name, Side: f.Actor().Side}
		if target := f.Fighter(f.Pending.Target); target != nil {
			action.Target = target.Name
		}
		e, _ = sc.S.Game.Journal().Entry(f.Entry)
		e.FightAction, e.Body = action, journal.Check{Check: f.Pending.Check}
	} else {
		e.Events = nil
	}
	twist := result.Twist(sc.S)
	told := result.Told(tell.Entry(e), sc.S.Game.State().Latest.Seq, kit.If(twist != "", kit.P(twist).Class("twist")))
	return told.Class(kit.When(!f.Waiting(), "unseen"))
}

// note is what the GM wrote when preparing this fight.
func (sc *Screen) note() app.UI {
	note := sc.S.Game.State().FightNote()
	return kit.If(note != "", kit.Fold(text.T("Your note"), markdown.Of(note)).Class("secret"))
}

// recap tells the last action, or gives the line that goes with the pending one.
func (sc *Screen) recap() app.UI {
	const reach = 4
	entries, f := sc.S.Game.Journal(), sc.fight()
	for i := entries.Len() - 1; i >= entries.Len()-reach && !f.Waiting(); i-- {
		if e, _ := entries.At(i); e.Fight.Number == f.Ref.Number && e.FightAction.Action != "" {
			return sc.said(e, text.Sentences(quoted(e.Note), tell.Narrate(e), tell.Events(e.Events)))
		}
	}
	if e, _ := entries.Entry(f.Entry); f.Waiting() && e.Note != "" {
		return sc.said(e, quoted(e.Note))
	}
	aiming := !f.Waiting() && sc.S.May(engine.Act{}) && len(f.Targets(fight.Attack)) > 1
	return kit.If(aiming, kit.Hint(text.T("Tap an opponent to change the target.")).Class("recap"))
}

// said draws the line about an entry, with the offer to publish its note if that is withheld.
func (sc *Screen) said(e journal.Entry, words string) app.UI {
	line := kit.Hint(words).Class("recap")
	if len(e.Withheld) == 0 {
		return line
	}
	return kit.Stack(line, result.Withheld(sc.S, e.ID, e.Withheld)).Class("has-withheld")
}

func quoted(line string) string {
	if line == "" {
		return ""
	}
	return text.T("“%s”", line)
}

func (sc *Screen) rename() {
	s := sc.S
	editor := session.Editor{Title: text.T("Name this fight"), Form: s.Game.Drafts.Form(), Verb: text.T("Save")}
	name := play.Declare(editor.Form, "fight-name", sc.fight().Ref.Name)
	editor.Save = func() { s.Do(engine.NameFight{Name: name.Get()}, s.Finish(editor.Form)) }
	s.Stage.Open(func() kit.Sheet {
		return s.Edit(editor, &kit.Field{Label: text.T("Name of the fight"), Value: session.Bind(name), First: true})
	})
}

func (sc *Screen) menu() kit.Sheet {
	s := sc.S
	skip := s.Tap(engine.Act{Plan: fight.Plan{Action: fight.Pass}}, s.Stage.Close)
	return kit.Sheet{Title: text.T("This fight"), Body: kit.List(
		kit.Option(text.T("Write what happens"), text.T("A line in the journal"), func() { result.Write(s) }),
		kit.Option(text.T("Bring someone in"), text.T("They roll initiative and slot in"), func() {
			sc.latecomers = newSetup(s, joining, "latecomers", picks{})
			s.Stage.Open(sc.latecomers.sheet)
		}),
		kit.Option(text.T("Name this fight"), "", sc.rename),
		kit.Option(text.T("Skip this turn"), "", skip).Disabled(sc.fight().Waiting()),
		kit.Option(
			text.T("End the fight"),
			text.T("Wounds and conditions stay on the sheets"),
			s.Tap(engine.EndFight{}, s.Stage.Close),
		),
	)}
}
