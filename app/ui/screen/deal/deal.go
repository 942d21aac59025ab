// Package deal is the screen on which a story is dealt.
package deal

import (
	"cmp"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"yesand/app/archive"
	"yesand/app/campaign"
	"yesand/app/journal"
	"yesand/app/picture"
	"yesand/app/play"
	"yesand/app/text"
	"yesand/app/ui/kit"
	"yesand/app/ui/session"
	"yesand/rules"
	"yesand/rules/setting"
)

const handDraft archive.DraftName = "deal"

// Screen is the deal of a story.
type Screen struct {
	app.Compo
	session.Visit

	form *play.Form
	hand play.Field[hand]
	// undealt is set if a draft was brought back, with no deal beneath it.
	undealt bool
	// story is the id that the story will have, from which its cover is drawn.
	story rules.ID

	// prequel is zero unless the deal is a sequel's. listed are the kinds of its things that are shown in full.
	prequel prequel
	listed  []journal.ItemKind
	// veterans are the heroes of the player's stories.
	veterans []play.Veteran
}

// Open makes the screen.
func Open(v session.Visit) app.Composer { return &Screen{Visit: v} }

// OnInit deals a story, or brings back the one that was being changed.
func (d *Screen) OnInit() {
	game := d.S.Game
	in, asked := d.S.TakeDealIn()
	if !asked {
		in = d.usualGenre()
	}
	first := hand{GenreChoice: in, Length: campaign.Middling}
	d.readPrequel()
	d.undealt = game.Drafts.Get(d.draftName()) != ""
	switch {
	case d.undealt: // Cards that a draft would hide are left in their decks.
	case d.isSequel():
		first = d.firstSequel(d.fresh(game.State().GenreChoice(), first.Length))
	default:
		first = d.fresh(in, first.Length)
	}
	d.form = game.Drafts.Form()
	d.hand = play.Declare(d.form, d.draftName(), first)
	if asked && d.hand.Get().Own.ID != in.Own.ID {
		d.dealAgain(in)
	}
	d.story = game.Campaigns.ReserveID()
	d.veterans = game.Campaigns.Veterans()
	d.followPrequel()
	d.tryLook()
}

// OnUpdate deals anew if another tab has used or dropped the draft that was shown.
func (d *Screen) OnUpdate(app.Context) {
	if d.undealt && !d.form.Changed() {
		d.OnInit()
	}
	d.followPrequel()
	d.tryLook()
}

// OnDismount gives the page back the open story's look.
func (d *Screen) OnDismount() { d.S.TriedLook = "" }

func (d *Screen) tryLook() { d.S.TriedLook = d.hand.Get().Look() }

func (d *Screen) fresh(in campaign.GenreChoice, length campaign.Length, others ...string) hand {
	in = d.S.Game.Genres.Current(in)
	dealt, err := d.S.Game.Deal(in.Base, d.S.Game.Genres.StandIns(in), append(d.people(), others...)...)
	d.S.Stage.Refused(err)
	return hand{GenreChoice: in, Deal: dealt, Length: length}
}

// replace takes another hand, and offers the old one back.
func (d *Screen) replace(h hand, said string) {
	old := d.hand.Get()
	d.hand.Set(h)
	d.S.Stage.SayUndoableHere(said, func() { d.hand.Set(old) })
}

func (d *Screen) dealAgain(in campaign.GenreChoice) {
	old := d.hand.Get()
	var staying []string
	if old.Borrowed {
		staying = append(staying, old.Hero.Name)
	}
	d.replace(d.keepingChoices(d.fresh(in, old.Length, staying...), old), text.T("Dealt again."))
}

func (d *Screen) redealt(h hand, c setting.Card) (setting.Deal, error) {
	if d.isSequel() && c == setting.Shape { // A sequel's few shapes are taken in turn.
		h.Style++
		return h.Deal, nil
	}
	return d.S.Game.Redeal(h.Base, d.S.Game.Genres.StandIns(h.GenreChoice), h.Deal, c, d.people()...)
}

func (d *Screen) redeal(c setting.Card) {
	if d.mayFollow(c) {
		d.redealFollowing(c)
		return
	}
	h := d.hand.Get()
	dealt, err := d.redealt(h, c)
	if d.S.Stage.Refused(err) {
		return
	}
	h.Deal = dealt
	if c == setting.Hero {
		h.Borrowed, h.Portrait = false, picture.Picture{}
	}
	if c == setting.Shape {
		h.Opening, h.Question = nil, nil
	}
	d.replace(h, text.T("Dealt again."))
}

func (d *Screen) begin() {
	isNew := d.S.Game.Journal().Len() > 0 // An empty story takes the deal itself.
	d.S.LeaveStoryIf(isNew, d.beginNow)
}

func (d *Screen) beginNow() {
	s, h := d.S, d.hand.Get()
	h.GenreChoice = s.Game.Genres.Current(h.GenreChoice)
	if s.Stage.Refused(d.start(h)) {
		return
	}
	s.Stage.Swap(session.PlayPath)
	s.Game.Drafts.Set(play.QuestionDraft, cmp.Or(s.Game.Drafts.Get(play.QuestionDraft), h.question().Text))
}

// discard drops a draft that was brought back, and deals anew.
func (d *Screen) discard() {
	d.form.Discard()
	d.OnInit()
}

func (d *Screen) cancel() {
	d.form.Discard()
	d.S.Stage.Swap(session.PlayPath)
}

// Render implements app.Composer.
func (d *Screen) Render() app.UI {
	h := d.hand.Get()
	page := kit.Page{
		Title:    text.T("Your story"),
		Subtitle: kit.Span("", text.T("Redeal any card, or type over it")),
		Form:     true,
		Body: kit.Div("deal",
			kit.If(d.form.Restored && d.form.Changed(), session.Notice(d.discard)),
			d.genres(h),
			d.cards(h),
			d.lengths(h),
			d.prose(h),
		),
		Foot: d.doubt(h),
		Dock: kit.Buttons(
			kit.Button(text.T("Cancel"), d.cancel),
			kit.Button(text.T("Deal again"), func() { d.dealAgain(h.GenreChoice) }),
			kit.Primary(text.T("Begin"), d.begin),
		),
	}
	if d.isSequel() {
		page = d.asSequel(page, h)
	}
	return d.S.Page(page)
}
