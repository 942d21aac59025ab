// Package builder is the one screen on which a character is made or edited.
package builder

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"yesand/app/archive"
	"yesand/app/campaign"
	"yesand/app/engine"
	"yesand/app/exchange/link"
	"yesand/app/journal"
	"yesand/app/play"
	"yesand/app/redact"
	"yesand/app/text"
	"yesand/app/ui/kit"
	"yesand/app/ui/part/emblem"
	"yesand/app/ui/part/share"
	"yesand/app/ui/session"
	"yesand/rules"
	"yesand/rules/yesno"
)

// draft is the builder's work, kept after every tap and keystroke.
type draft struct {
	Sheet   yesno.Sheet `json:"sheet"`
	GMNotes string      `json:"gmNotes,omitempty"`
	// Adapted is the player's word, if they gave it, on whether a renamed character is someone else.
	Adapted *bool `json:"adapted,omitempty"`
	// Skill, Gear and Scar are typed and not yet added.
	Skill typedSkill `json:"skill"`
	Gear  string     `json:"gear,omitempty"`
	Scar  string     `json:"scar,omitempty"`
	// OwnSkill and OwnAbility show the fields for inventing one.
	OwnSkill   bool `json:"ownSkill,omitempty"`
	OwnAbility bool `json:"ownAbility,omitempty"`
}

// typedSkill is a skill whose name is still as it was typed.
type typedSkill struct {
	Name string     `json:"name"`
	Stat yesno.Stat `json:"stat"`
}

// Screen is the form of a new character, or of a saved one.
type Screen struct {
	app.Compo
	session.Visit

	// editor is set if the fragment names a character.
	editor bool
	// forAdventure is set if it names a ready-made hero, who is then in ready.
	forAdventure bool
	ready        *readyHero
	// id is the character being edited, or empty for a new one.
	id rules.ID
	// draft is what is on screen, which saveAndCheck keeps in step with the form.
	draft
	form  *play.Form
	field play.Field[draft]
	// profile holds the changes to a saved character, whose sheet is then not in field.
	profile *play.WorkingCopy[campaign.Profile]
	// over is set once the form is saved or cancelled.
	over bool

	// invited is set when a GM's link brought the table's options.
	invitation     link.Invitation
	invited, adopt bool
	options        yesno.Options
	linkErr        error
	// unfinished is the link of an invitation that was left half done, to which a plain form offers the way back.
	unfinished string

	// secret keeps a new character for the GM alone.
	secret bool
	// fault is why the sheet cannot be saved as it stands.
	fault error

	lastRated yesno.Stat
	surprise  yesno.Sheet
	// tapped are the skills whose chips have been tapped.
	tapped []yesno.Skill
}

// Open makes the screen for a new character. The fragment may be an invitation.
func Open(v session.Visit) app.Composer { return &Screen{Visit: v} }

// OpenEditor makes the screen for the character that the fragment names, or for
// a person in the world who is to have stats.
func OpenEditor(v session.Visit) app.Composer { return &Screen{Visit: v, editor: true} }

// OnInit opens the form.
func (sc *Screen) OnInit() {
	sc.form = sc.S.Game.Drafts.Form()
	switch {
	case sc.forAdventure:
		sc.startReady()
	case sc.editor:
		sc.startFor(rules.ID(sc.Fragment))
	default:
		sc.startNew(sc.Fragment)
	}
	sc.saveAndCheck()
}

// OnUpdate implements app.Updater.
func (sc *Screen) OnUpdate(app.Context) { sc.saveAndCheck() }

func (sc *Screen) startNew(fragment string) {
	blank := yesno.Sheet{MaxHealth: yesno.DefaultHealth}
	unfinished := sc.unfinishedInvitation(blank)
	switch {
	case fragment == session.SecretFragment:
		blank.GM, sc.secret = true, true
		sc.start("builder-secret", blank)
	case fragment != "":
		sc.startInvited(fragment, blank)
	case unfinished != "" && len(sc.S.Game.State().Characters) == 0:
		// A newcomer who looked round the app is still building their first hero.
		sc.startInvited(unfinished, blank)
	default:
		sc.unfinished = unfinished
		sc.start(plainDraft, blank)
	}
}

func (sc *Screen) startFor(id rules.ID) {
	state := sc.S.Game.State()
	if c, found := campaign.Find(state.Characters, id); found {
		sc.startEdit(c)
		return
	}
	item, _ := campaign.Find(state.World, id)
	if item.Kind != journal.PersonItem {
		sc.startNew("")
		return
	}
	sheet := yesno.Sheet{Name: item.Name, GM: true, MaxHealth: yesno.DefaultHealth}
	sheet.Concept = redact.ConceptFor(*state, id)
	sc.id = id
	sc.start(plainDraft.Of(id), sheet)
}

func (sc *Screen) start(name archive.DraftName, sheet yesno.Sheet) {
	fresh := draft{Sheet: sheet, OwnAbility: hasOwnAbility(sheet)}
	sc.field = play.Declare(sc.form, name, fresh)
	sc.draft = sc.field.Get()
}

func hasOwnAbility(s yesno.Sheet) bool {
	return s.Ability.ID == yesno.Invented && s.Ability.Name != ""
}

// replace swaps the whole draft, and offers the old one back.
func (sc *Screen) replace(said string, d draft) {
	old := sc.draft
	if sc.form.Changed() {
		sc.S.Stage.SayUndoableHere(said, func() { sc.draft = old })
	}
	sc.draft = d
}

func (sc *Screen) surpriseMe() {
	sheet, err := sc.S.Game.Surprise(sc.S.Game.State().GenreChoice())
	if sc.S.Stage.Refused(err) {
		return
	}
	sheet = sheet.Under(sc.options)
	// What the player typed stays; what the last surprise made up does not.
	old, last := sc.Sheet, sc.surprise
	sc.surprise = sheet
	if old.Name != "" && old.Name != last.Name {
		sheet.Name = old.Name
	}
	if old.Concept != "" && old.Concept != last.Concept {
		sheet.Concept = old.Concept
	}
	sheet.GM, sheet.Notes, sheet.Emblem = old.GM, old.Notes, old.Emblem
	sc.replace(text.T("A new hero."), draft{Sheet: sheet, GMNotes: sc.GMNotes})
}

func (sc *Screen) startOver() {
	old := sc.draft
	sc.form.Discard()
	sc.load()
	sc.S.Stage.SayUndoableHere(text.T("Changes cleared."), func() { sc.draft = old })
}

// leave drops the form, and goes back to the sheets.
func (sc *Screen) leave() {
	sc.over = true
	if sc.invited {
		sc.S.Game.Drafts.Set(invitationDraft, "")
	}
	sc.form.Discard()
	if sc.forAdventure {
		sc.S.Stage.Swap(session.AdventureEditHref(sc.ready.adventure))
	} else {
		sc.S.Stage.Swap(session.CharactersPath)
	}
}

// cancel leaves. A player who got up from their seat to build a hero sits down again.
func (sc *Screen) cancel() {
	if l := sc.S.Game.Live; sc.atDoor() && l.Seated() {
		l.Leave()
	}
	sc.leave()
}

func (sc *Screen) action() engine.Action {
	if _, saved := sc.saved(); saved && sc.profile != nil {
		return engine.EditCharacter{ID: sc.id, Edit: sc.profile.Edit(), Adapted: sc.adapted()}
	}
	return engine.SaveCharacter{
		ID: sc.id, Sheet: sc.Sheet, GMNotes: sc.GMNotes, Options: sc.options, Adopt: sc.adopt, Secret: sc.secret,
	}
}

func (sc *Screen) save() {
	s := sc.S
	if s.Stage.Refused(sc.addSkill()) {
		return
	}
	sc.addGear()
	sc.addScar()
	sc.keep()
	if s.Unsettled(sc.form) {
		return
	}
	if sc.forAdventure {
		sc.saveReady()
		return
	}
	if sc.atDoor() {
		sc.knock()
		return
	}
	s.Do(sc.action(), func() {
		c, found := campaign.Find(s.Game.State().Characters, sc.id)
		if !found {
			c = s.Game.State().NewestCharacter()
		}
		sc.leave()
		s.Stage.Swap(session.CharacterHref(c.ID))
		if sc.invited {
			share.ToGM(s, c)
		}
	})
}

// saveAndCheck stores the draft, and finds out whether the sheet could be saved as it stands.
func (sc *Screen) saveAndCheck() {
	if sc.atDoor() {
		sc.Sheet.GM = false // A draft from an invitation may have had it ticked.
	}
	if !sc.over {
		sc.keep()
	}
	if sc.forAdventure {
		sc.options = sc.ready.whole().Options
	} else if !sc.invited {
		sc.options = sc.S.Game.State().Options
	}
	if sc.atDoor() || sc.forAdventure {
		_, sc.fault = engine.Finished(sc.Sheet, sc.options)
	} else {
		_, sc.fault = sc.S.Game.Preview(sc.action())
	}
}

// Render implements app.Composer.
func (sc *Screen) Render() app.UI {
	title := text.T("New character")
	switch {
	case sc.forAdventure:
		title = text.T("A ready-made hero")
	case sc.id != "":
		title = text.T("Edit character")
	case sc.secret:
		title = text.T("Secret character")
	}
	isGM := sc.S.Role() == session.GM && !sc.forAdventure
	return sc.S.Page(kit.Page{
		Title:    title,
		Form:     true,
		Subtitle: kit.Span("", text.T("YES/NO Dice RPG")),
		Emblem:   kit.If(sc.Sheet.Name != "", emblem.FaceOf(sc.Sheet, sc.S.Game.State().PictureOf(sc.id)).UI()),
		Body: kit.Early(kit.Div("stack builder",
			kit.If(sc.form.Restored, session.Notice(sc.startOver)),
			session.Conflicts(sc.form),
			sc.invitationCard(), sc.who(), sc.stats(), sc.skills(), sc.ability(), sc.body(),
			sc.scars(), sc.belongings(isGM),
		)),
		Dock: kit.Div("building",
			kit.Hint(sc.status()).Aria("live", "polite"),
			kit.Early(kit.Buttons(
				kit.Plain(text.T("Cancel"), sc.cancel),
				kit.If(sc.id == "", kit.Button(text.T("Surprise me"), sc.surpriseMe)),
				kit.Primary(text.T("Save character"), sc.save),
			)),
		),
	})
}

// status says what stands in the way of saving.
func (sc *Screen) status() string {
	switch missing := sc.S.Game.State().MissingParts(sc.id, sc.Sheet, sc.options); {
	case len(sc.form.Conflicts()) > 0:
		return text.T("Choose what to keep, at the top.")
	case missing != yesno.Lacks{}:
		return text.T("Still needs %s.", text.Lacks(missing))
	case sc.fault != nil:
		return text.Error(sc.fault)
	}
	return text.T("Ready to play.")
}
