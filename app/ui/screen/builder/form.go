package builder

import (
	"slices"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"yesand/app/text"
	"yesand/app/text/tell"
	"yesand/app/ui/kit"
	"yesand/app/ui/part/emblem"
	"yesand/app/ui/part/portrait"
	"yesand/rules"
	"yesand/rules/yesno"
)

func (sc *Screen) who() app.UI {
	return kit.Stack(
		kit.Div("with-emblem", &kit.Field{Label: text.T("Name"), Value: kit.Bind(&sc.Sheet.Name)}, sc.emblemButton()),
		&kit.Field{
			Label: text.T("Concept"), Placeholder: text.T("Disgraced cartographer"), Value: kit.Bind(&sc.Sheet.Concept),
		},
		sc.identity(),
	)
}

func (sc *Screen) emblemButton() app.UI {
	pick := func(picked yesno.Emblem) { sc.Sheet.Emblem = picked }
	open := func() { sc.S.Stage.Open(func() kit.Sheet { return portrait.EmblemSheet(sc.S, sc.Sheet, pick) }) }
	label := text.T("Pick an emblem")
	return kit.Tap(open, emblem.Of(sc.Sheet)).Class("face-button").Label(label).Attr("title", label)
}

// quota words how many to pick, which binds only a hero.
func (sc *Screen) quota(what string, howMany text.Message) string {
	if sc.Sheet.GM {
		return what
	}
	return text.Dotted(what, text.T(howMany))
}

// rate gives a stat a rating, and names the strong stat that made way for it, if one did.
func (sc *Screen) rate(stat yesno.Stat, r yesno.Rating) {
	old := sc.Sheet.Stats
	sc.Sheet.Rate(stat, r, sc.lastRated)
	sc.lastRated = stat
	for _, other := range old.Rated(yesno.Strong) {
		if other != stat && sc.Sheet.Stats[other] != yesno.Strong {
			said := text.T("%[1]s is strong in place of %[2]s.", text.Stat(stat), text.Stat(other))
			sc.S.Stage.SayUndoableHere(said, func() { sc.Sheet.Stats = old })
		}
	}
}

func (sc *Screen) stats() app.UI {
	row := func(label string, r yesno.Rating) app.UI {
		return kit.Captioned(label, kit.Chips(label, kit.Each(yesno.Stats[:], func(stat yesno.Stat) app.UI {
			chip := kit.Tap(
				func() { sc.rate(stat, r) },
				kit.Span("", text.Stat(stat)),
				kit.Span("unseen", " "+text.T("is %s", text.Rating(r))),
			)
			return chip.Class("chip").Pressed(sc.Sheet.Stats[stat] == r)
		})...).Class("even five"))
	}
	return kit.Section(text.T("Stats"),
		row(sc.quota(text.T("Strong, +1"), "pick two"), yesno.Strong),
		row(sc.quota(text.T("Weak, −1"), "pick one"), yesno.Weak),
		kit.Hint(text.T("%[1]s is for %[2]s.", text.Stat(sc.lastRated), text.StatCovers(sc.lastRated))),
	)
}

func (sc *Screen) ability() app.UI {
	if !sc.options.Has(yesno.Abilities) {
		return kit.Nothing()
	}
	a := &sc.Sheet.Ability
	pick := func(ability yesno.Ability, own, picked bool) func() {
		return func() {
			d := sc.draft
			d.Sheet.Ability, d.OwnAbility = ability, own
			if picked {
				d.Sheet.Ability, d.OwnAbility = yesno.Ability{}, false
			}
			if sc.OwnAbility && a.Name+a.Text != "" {
				sc.replace(text.T("Ability changed."), d)
			}
			sc.draft = d
		}
	}
	options := kit.Each(yesno.AbilityIDs[:], func(g yesno.AbilityID) app.UI {
		return kit.Option(text.Label(g.Ability().Name), tell.Ability(g.Ability()), pick(g.Ability(), false, a.ID == g)).
			Pressed(a.ID == g)
	})
	invent := pick(yesno.Ability{Bonus: 1, Limit: yesno.OnceAScene}, true, sc.OwnAbility)
	return kit.Section(sc.quota(text.T("Ability"), "pick one"),
		kit.List(append(options, kit.Option(text.T("Invent an ability"), "", invent).Pressed(sc.OwnAbility))...),
		kit.If(sc.OwnAbility, kit.Stack(
			&kit.Field{Label: text.T("Your ability"), Placeholder: text.T("Second Sight"), Value: bindLabel(&a.Name)},
			&kit.Field{Label: text.T("What it does"), Value: bindLabel(&a.Text), Lines: 2},
			kit.Pick(text.T("How often"), yesno.Limits[:], &a.Limit, text.Limit),
			kit.Pick(text.T("Adds to a roll"), []int{0, 1, 2}, &a.Bonus, rules.Signed),
		)),
	)
}

// bindLabel ties a field to a label, which becomes the player's own once they type in it.
func bindLabel(l *rules.Label) kit.Binding {
	return kit.Binding{Text: text.Label(*l), Set: func(typed string) { *l = rules.Own(typed) }}
}

func (sc *Screen) body() app.UI {
	armour := func(a yesno.Armour) string {
		if a == yesno.NoArmour {
			return text.Armour(a)
		}
		return text.Sized(text.Armour(a), int(a))
	}
	forPlayer := sc.forAdventure || sc.atDoor()
	unbound := text.T("Any stats, any number of skills; no tokens or criticals.")
	armours := kit.Pick(text.T("Armour"), yesno.ArmourKinds[:], &sc.Sheet.Armour, armour)
	return kit.Card(
		kit.Stepper(text.T("Health"), sc.Sheet.MaxHealth, 1, yesno.MaxHealth, func(n int) { sc.Sheet.MaxHealth = n }),
		kit.If(sc.options.Has(yesno.Armours), armours),
		kit.If(!forPlayer, kit.Tick(text.T("This is one of the GM’s characters"), unbound, &sc.Sheet.GM)),
	)
}

func (sc *Screen) addGear() {
	if name := strings.TrimSpace(sc.Gear); name != "" {
		sc.Sheet.Gear = append(slices.Clip(sc.Sheet.Gear), yesno.Gear{Name: name, Size: 1})
	}
	sc.Gear = ""
}

func (sc *Screen) belongings(isGM bool) app.UI {
	var gear []app.UI
	for i, g := range sc.Sheet.Gear {
		resize := func(n int) { sc.Sheet.Gear[i].Size = n }
		remove := func() { sc.Sheet.Gear = slices.Concat(sc.Sheet.Gear[:i], sc.Sheet.Gear[i+1:]) }
		size := kit.Span("number", rules.Signed(g.Size))
		removeButton := kit.IconButton(kit.Close, text.T("Remove %s", g.Name), remove).Removes()
		gear = append(gear, kit.StepperOf(g.Name, size, g.Size, -2, 2, resize, removeButton))
	}
	field := &kit.Field{
		Label:       text.T("A piece of gear"),
		Placeholder: text.T("Coil of rope"),
		Value:       kit.Bind(&sc.Gear),
	}
	return kit.Section(text.T("Gear and notes"),
		kit.Stack(gear...),
		kit.Form(sc.addGear, kit.Inline(field, kit.Submit(text.T("Add gear")).Class("quiet"))),
		kit.Hint(text.T("Gear adds to a roll only when you pick it for that roll.")),
		&kit.Field{Label: text.T("Notes"), Value: kit.Bind(&sc.Sheet.Notes), Lines: 2, Story: true},
		kit.Hint(tell.NotesReaders(sc.Sheet)),
		kit.If(isGM, sc.gmNotes()),
		kit.Danger(text.T("Start over"), sc.startOver).Disabled(!sc.form.Changed()),
	)
}

// gmNotes is the field that a hero's player never sees. One of the GM's characters needs
// none, since their Notes are the GM's already.
func (sc *Screen) gmNotes() app.UI {
	if sc.invited || sc.Sheet.GM && sc.GMNotes == "" {
		return kit.Nothing()
	}
	field := &kit.Field{Label: text.T("GM’s notes"), Value: kit.Bind(&sc.GMNotes), Lines: 2, Story: true}
	return kit.Stack(field, kit.Hint(text.T(tell.GMOnly)))
}
