package builder

import (
	"cmp"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"yesand/app/adventure"
	"yesand/app/campaign"
	"yesand/app/engine"
	"yesand/app/play"
	"yesand/app/ui/session"
	"yesand/rules"
	"yesand/rules/yesno"
)

// readyHero is a ready-made hero, who is saved in an adventure and in no story.
type readyHero struct {
	own       play.Adventures
	adventure rules.ID
	// seen is the hero as they were last found. A new one has no id.
	seen adventure.Hero
}

// OpenReady makes the screen for the ready-made hero that the fragment names, or for a new one.
func OpenReady(v session.Visit) app.Composer { return &Screen{Visit: v, forAdventure: true} }

func (sc *Screen) startReady() {
	within, id, _ := session.ReadyHeroOf(sc.Fragment)
	blank := adventure.Hero{ID: id, Sheet: yesno.Sheet{MaxHealth: yesno.DefaultHealth}}
	sc.ready = &readyHero{own: sc.S.Game.Adventures, adventure: within, seen: blank}
	saved := func() campaign.Profile { return campaign.Profile{Sheet: sc.ready.hero().Sheet} }
	name := session.AdventureDraft(within, "hero-"+string(id))
	sc.field = play.Declare(sc.form, name, draft{OwnAbility: hasOwnAbility(saved().Sheet)})
	sc.profile = &play.WorkingCopy[campaign.Profile]{EditField: play.DeclareEdit(sc.form, name.Of("sheet"), "", saved)}
	sc.load()
}

func (r *readyHero) whole() adventure.Adventure {
	a, _ := r.own.Stored(r.adventure)
	return a
}

func (r *readyHero) hero() adventure.Hero {
	if now, found := campaign.Find(r.whole().Heroes, r.seen.ID); found {
		r.seen = now
	}
	return r.seen
}

// save brings back a hero who was deleted meanwhile.
func (r *readyHero) save(typed yesno.Sheet) error {
	hero := r.hero()
	hero.ID = cmp.Or(hero.ID, r.own.NewID())
	return r.own.Change(r.adventure, func(a *adventure.Adventure) (err error) {
		hero.Sheet, err = engine.Finished(typed, a.Options)
		if i := campaign.IndexOf(a.Heroes, hero.ID); i >= 0 {
			a.Heroes[i] = hero
		} else {
			a.Heroes = append(a.Heroes, hero)
		}
		return err
	})
}

func (sc *Screen) saveReady() {
	if !sc.S.Stage.Refused(sc.ready.save(sc.Sheet)) {
		sc.leave()
	}
}
