package fight

import (
	"slices"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"yesand/app/archive"
	"yesand/app/campaign"
	"yesand/app/engine"
	"yesand/app/play"
	"yesand/app/text"
	"yesand/app/text/tell"
	"yesand/app/ui/kit"
	"yesand/app/ui/part/encounter"
	"yesand/app/ui/part/seats"
	"yesand/app/ui/session"
	"yesand/rules"
	"yesand/rules/fight"
	"yesand/rules/yesno"
)

// setup gathers who will fight: now, as latecomers, or in a prepared encounter.
type setup struct {
	s       *session.Session
	purpose purpose
	picks
	form  *play.Form
	field play.Field[picks]
	// fights is how many the campaign had begun when the draft was read.
	fights int
	// kept is the picks as they were last read or written.
	kept     string
	estimate estimate
}

type purpose int

const (
	fighting purpose = iota
	joining
	preparing
)

// picks are the set-up's choices, which are kept as a draft.
type picks struct {
	// Started is the number of the fight that they began, if they have. They outlast its
	// start, so that they are still there if that is undone.
	Started           int `json:"For"`
	Name, Note, Typed string
	// Toughness is the health of whoever is typed.
	Toughness int
	// Flipped are the heroes who are left out, or brought in if they are latecomers or sit out.
	Flipped        map[rules.ID]bool
	Others         []campaign.Recruit
	Singly, Allied bool
}

const ordinary = 2

// setupDraft holds the picks for the next fight.
const setupDraft archive.DraftName = "lineup"

func newSetup(s *session.Session, p purpose, name archive.DraftName, start picks) *setup {
	u := &setup{s: s, purpose: p, form: s.Game.Drafts.Form(), fights: s.Game.State().Fights}
	start.Toughness, start.Flipped = ordinary, map[rules.ID]bool{}
	u.field = play.Declare(u.form, name, start)
	u.picks = u.field.Get()
	if u.Started != 0 && u.Started <= u.fights {
		u.picks, u.form.Restored = start, false
	}
	u.kept = u.fingerprint()
	u.Started = 0 // If its start was undone, saveDraft stores it as unspent.
	return u
}

// unspendDraft keeps a set-up whose start was undone on another screen, now that a
// prepared encounter has taken its fight's number.
func unspendDraft(s *session.Session) {
	field := play.Declare(s.Game.Drafts.Form(), setupDraft, picks{})
	if draft := field.Get(); draft.Started == s.Game.State().Fights {
		draft.Started = 0
		field.Set(draft)
	}
}

func (u *setup) fingerprint() string { return play.DraftText(u.picks) }

// saveDraft stores the picks, if a tap has changed them.
func (u *setup) saveDraft() {
	if now := u.fingerprint(); now != u.kept {
		u.kept = now
		u.field.Set(u.picks)
	}
}

// clear drops the set-up.
func (u *setup) clear() {
	u.form.Discard()
	u.picks = u.field.Get()
	u.kept = u.fingerprint()
}

// heroes lists those who are not fighting already.
func (u *setup) heroes() []yesno.Character {
	state := u.s.Game.State()
	busy := func(c yesno.Character) bool { return u.purpose == joining && state.Fight.Fighter(c.ID) != nil }
	return slices.DeleteFunc(state.Heroes(), busy)
}

func (u *setup) inParty(c yesno.Character) bool {
	usually := u.purpose != joining && !u.s.Game.Live.SitsOut(c.ID)
	return usually != u.Flipped[c.ID]
}

func (u *setup) side() fight.Side {
	if u.Allied {
		return fight.Party
	}
	return fight.Enemies
}

func (u *setup) add(r campaign.Recruit) {
	r.Side = u.side()
	i := slices.IndexFunc(u.Others, func(old campaign.Recruit) bool {
		return old.Name == r.Name && old.Character == r.Character && old.Health == r.Health && old.Side == r.Side
	})
	if i < 0 {
		u.Others = append(u.Others, r)
		return
	}
	u.Others[i].Count = min(u.Others[i].Count+r.Count, fight.MaxFighters)
}

// typedRecruit is whoever is typed: someone the campaign keeps, or else a stranger.
func (u *setup) typedRecruit() campaign.Recruit {
	r := campaign.ReadRecruit(u.Typed)
	r.Health = u.Toughness
	return u.s.Game.State().Recognise(r)
}

// addTyped adds whoever is typed, and reports whether that was nobody or could be done.
func (u *setup) addTyped() bool {
	if strings.TrimSpace(u.Typed) == "" {
		return true
	}
	r := u.typedRecruit()
	if u.s.Stage.Refused(r.Validate()) {
		return false
	}
	u.add(r)
	u.Typed, u.Toughness = "", ordinary
	return true
}

func (u *setup) lineup() campaign.Lineup {
	l := campaign.Lineup{Singly: u.Singly}
	for _, c := range u.heroes() {
		if u.inParty(c) {
			l.Recruits = append(l.Recruits, campaign.Recruit{Side: fight.Party, Character: c.ID, Count: 1})
		}
	}
	l.Recruits = append(l.Recruits, u.Others...)
	return l
}

func (u *setup) start() {
	if !u.addTyped() {
		return
	}
	spend := func() {
		u.Started = u.s.Game.State().Fights
		u.field.Set(u.picks)
	}
	encounter.Muster(u.s, u.lineup(), func(present campaign.Lineup) {
		u.s.DoFor(tell.Rollers(*u.s.Game.State(), present), engine.StartFight{Name: u.Name, Lineup: present}, spend)
	})
}

func (u *setup) page() kit.Page {
	s := u.s
	prepared := kit.Each(s.Game.State().Encounters, func(e campaign.Encounter) app.UI {
		return kit.Item(e.Name, tell.Lineup(*s.Game.State(), e.Lineup), encounter.Start(s, e))
	})
	intro := text.T("The app keeps the turns, the wounds and the odds. Any two sides will do.")
	name := &kit.Field{
		Label:       text.T("Name of the fight (optional)"),
		Placeholder: text.T("Ambush at the ford"),
		Value:       kit.Bind(&u.Name),
	}
	return kit.Page{
		Title:    text.T("Fight"),
		Subtitle: seats.Mark(s, text.Campaign(s.Game.State().Name)),
		Body: kit.Stack(
			kit.List(prepared...),
			kit.If(s.Game.State().Fights == 0, kit.Hint(intro)),
			u.fields(),
			name,
		),
		Dock: kit.Stack(u.estimate.UI(), kit.Buttons(
			kit.Button(text.T("Try a sample fight"), s.Tap(engine.SampleFight{})),
			kit.Primary(text.T("Start the fight"), u.start),
		)),
	}
}

func (u *setup) sheet() kit.Sheet {
	s := u.s
	join := func() {
		if !u.addTyped() {
			return
		}
		encounter.Muster(s, u.lineup(), func(present campaign.Lineup) {
			s.DoFor(tell.Rollers(*s.Game.State(), present), engine.JoinFight{Lineup: present}, u.clear, s.Stage.Close)
		})
	}
	cancel := func() {
		u.clear()
		s.Stage.Close()
	}
	buttons := kit.Buttons(kit.Button(text.T("Cancel"), cancel), kit.Primary(text.T("Join the fight"), join))
	return kit.Sheet{Title: text.T("Bring someone in"), Body: kit.Stack(u.fields(), buttons)}
}
