package heroes

import (
	"cmp"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"yesand/app/browser"
	"yesand/app/campaign"
	"yesand/app/engine"
	"yesand/app/exchange/link"
	"yesand/app/merge"
	"yesand/app/text"
	"yesand/app/text/tell"
	"yesand/app/ui/kit"
	"yesand/app/ui/part/attempt"
	"yesand/app/ui/part/emblem"
	"yesand/app/ui/part/odds"
	"yesand/app/ui/part/share"
	"yesand/app/ui/part/vitals"
	"yesand/app/ui/session"
	"yesand/rules"
	"yesand/rules/yesno"
)

// received shows a character that came by a link, before anything is added.
type received struct {
	app.Compo
	session.Visit

	sheet yesno.Sheet
	uid   campaign.CharacterUID
	err   error
	// choices settle what was changed both here and in the sheet, which is merge.Mine.
	choices merge.Choices
	// whole takes the sheet as it is, in place of whatever was changed here.
	whole bool
}

// OpenReceived makes the screen for a shared character.
func OpenReceived(v session.Visit) app.Composer { return &received{Visit: v} }

func (r *received) OnInit() {
	r.choices = campaign.UpdateChoices()
	payload, err := link.Open(r.Fragment)
	if err != nil {
		r.err = err
		return
	}
	r.uid = payload.UID()
	r.sheet, r.err = payload.Sheet()
}

func (r *received) Render() app.UI { return r.S.Page(r.page()) }

func (r *received) page() kit.Page {
	s := r.S
	page := kit.Page{Title: text.T("A shared character")}
	if !browser.Live {
		coming := text.T("Their sheet opens here in a moment, for you to look over or add to your game.")
		loading := kit.Loading(text.T("Fetching the app, just this once"))
		page.Body = kit.Empty(kit.Person, text.T("Someone sent you a character"), coming, loading)
		return page
	}
	if r.err != nil {
		page.Body = share.Broken(r.err, text.T("Go to my characters"), session.CharactersPath)
		return page
	}
	installed := text.T("If you use the installed app, copy this link and paste it into Heroes there.")
	match, found, sure := s.Game.State().FindMatch(r.sheet, r.uid)
	page.Subtitle = kit.Span("", text.T("For %s", text.Campaign(s.Game.State().Name)))
	var differences, update app.UI
	if found {
		differences, update = r.differences(match, sure), r.update(match, sure)
	}
	played := r.sheet.Under(s.Game.State().Options)
	body := kit.Stack(differences, profile(yesno.Fresh("", played)), r.otherRules(), belongings(played))
	body.Class("character")
	// It holds no control, so it takes the focus itself for a keyboard to scroll it.
	page.Body = body.Role("region").Aria("label", text.T("The sheet")).TabIndex(0)
	page.Dock = kit.Stack(
		kit.If(browser.IOS() && !browser.Installed(), kit.Hint(installed)),
		kit.Buttons(update, kit.Button(text.T("Add to my game"), r.add).Class(kit.When(!found, "primary"))),
	)
	return page
}

// otherRules says how a sheet that was built under other optional rules fits this story's.
func (r *received) otherRules() app.UI {
	o := r.S.Game.State().Options
	var unused, lacking string
	if tell.Changes(r.sheet, r.sheet.Under(o)) != nil {
		unused = text.T("This story plays without %s. The sheet keeps what is not shown.", tell.PartsOff(o))
	}
	if missing := r.sheet.Missing(o); missing != (yesno.Lacks{}) {
		lacking = text.T("For this story’s rules, the sheet still needs %s.", text.Lacks(missing))
	}
	hint := text.Sentences(unused, lacking)
	return kit.If(hint != "", kit.Hint(hint))
}

// changes lists how two sheets differ in the parts that this story plays with.
func (r *received) changes(old, next yesno.Sheet) []tell.Change {
	o := r.S.Game.State().Options
	return tell.Changes(old.Under(o), next.Under(o))
}

func (r *received) add() {
	s := r.S
	a := engine.AddCharacter{Sheet: r.sheet, Origin: s.Game.State().OriginOfNew(r.sheet, r.uid)}
	s.Do(a, func() { s.Stage.Swap(session.CharacterHref(s.Game.State().NewestCharacter().ID)) })
}

// merged gives the matching character's sheet with the sender's changes made.
func (r *received) merged(match yesno.Character, choices merge.Choices) (yesno.Sheet, []merge.Conflict) {
	changes := campaign.ChangesIn(r.sheet, match)
	return merge.Merge(changes.Before, changes.After, match.Sheet, choices)
}

// updated gives the sheet that the matching character would have after the update.
func (r *received) updated(match yesno.Character) yesno.Sheet {
	sheet, _ := r.merged(match, r.choices)
	if r.whole {
		sheet = r.sheet
		sheet.Notes = cmp.Or(sheet.Notes, match.Notes)
	}
	return sheet
}

func (r *received) update(match yesno.Character, sure bool) app.UI {
	s, href := r.S, session.CharacterHref(match.ID)
	taken := merge.Diff(match.Sheet, r.updated(match))
	_, conflicts := r.merged(match, nil)
	if taken.Empty() && conflicts == nil && (sure || r.uid == "") {
		return kit.LinkButton(text.T("Open their sheet"), href).Class("primary")
	}
	a := engine.UpdateCharacter{ID: match.ID, Sheet: r.sheet, UID: r.uid, Taken: &taken}
	return kit.Primary(text.T("Update %s", match.Name), s.Tap(a, func() { s.Stage.Swap(href) }))
}

func (r *received) differences(match yesno.Character, sure bool) app.UI {
	heading := text.T("You have %s", match.Name)
	if !sure {
		heading = text.T("Is this your %s?", match.Name)
	}
	merged, conflicts := r.merged(match, nil)
	changedHere := r.changes(merged, r.sheet) != nil
	changes := r.changes(match.Sheet, r.updated(match))
	hint := text.T("Updating makes these changes, and keeps their wounds and tokens. Adding them makes a copy.")
	switch {
	case tell.Changes(match.Sheet, r.sheet) == nil:
		hint = text.T("This sheet is the same as yours. Adding them makes a copy.")
	case changes == nil && tell.Changes(match.Sheet, r.updated(match)) != nil:
		hint = text.T("Updating changes only parts that this story plays without. Adding them makes a copy.")
	case changes == nil:
		hint = text.T(
			"Updating would change nothing: yours has only your own changes besides. Adding them makes a copy.",
		)
	}
	lines := kit.Each(changes, func(c tell.Change) app.UI {
		from, to := app.Del().Text(c.From), app.Ins().Text(c.To)
		return app.P().Class("change").Body(app.Strong().Text(c.What), kit.Text(" "), from, kit.Text(" → "), to)
	})
	takeWhole := kit.Tick(text.T("Take their sheet as it is"), text.T("It undoes the changes made here."), &r.whole)
	return kit.Section(heading,
		kit.If(!r.whole && conflicts != nil, kit.Stack(kit.Each(conflicts, r.conflict)...)),
		kit.If(changes != nil, kit.Stack(lines...)),
		kit.Hint(hint),
		kit.If(changedHere, takeWhole),
	)
}

func (r *received) conflict(c merge.Conflict) app.UI {
	label, sent, here := tell.Conflict(c)
	option := func(name, detail string, side merge.Side) app.UI {
		return kit.Option(name, detail, func() { r.choices[c.Path] = side }).Pressed(r.choices[c.Path] == side)
	}
	return session.ConflictCard(label,
		option(text.T("Keep mine"), here, merge.Theirs),
		option(text.T("Keep theirs"), sent, merge.Mine),
		kit.If(c.IsText(), option(text.T("Keep both"), "", merge.Both)),
	)
}

func profile(c yesno.Character) app.UI {
	head := kit.Div("portrait",
		emblem.Of(c.Sheet),
		app.H2().Text(c.Name),
		kit.If(c.Concept != "", kit.P(c.Concept)),
		kit.If(c.GM, kit.Span("badge", text.T("GM’s character"))),
	)
	armour := kit.Div("gauge", kit.Span("", text.Armour(c.Armour)), vitals.Armour(c))
	return kit.Card(
		head.Dir("auto"),
		ownOdds(c, 0),
		kit.Div("gauges",
			kit.Div("gauge", kit.Span("", text.T("Health %d", c.Health)), vitals.Health(c)),
			kit.If(c.Armour != yesno.NoArmour, armour),
		),
		kit.If(c.Ability.Name != "", fact(text.Label(c.Ability.Name), tell.Ability(c.Ability))),
	)
}

// ownOdds draws a character's stats and skills, with nothing else bearing on them.
func ownOdds(c yesno.Character, o yesno.Options) app.UI {
	c.Conditions = nil
	chance := func(stat yesno.Stat, skill rules.Label) string {
		return odds.Yes(c.Odds(yesno.Attempt{Stat: stat, Skill: skill}, o))
	}
	stats := kit.Each(yesno.Stats[:], func(stat yesno.Stat) app.UI {
		rating := c.Stats[stat]
		return kit.Div("stat",
			kit.Span("name", text.ShortStat(stat)),
			kit.Span("detail "+attempt.Rated(rating), text.Rating(rating)),
			kit.Span("detail", chance(stat, "")),
		)
	})
	var skills []string
	for _, skill := range c.Under(o).Skills {
		yes := chance(skill.Stat, skill.Name)
		skills = append(skills, text.T("%[1]s (%[2]s) %[3]s", text.Label(skill.Name), text.Stat(skill.Stat), yes))
	}
	return kit.Stack(kit.Div("stats", stats...), kit.If(skills != nil, fact(text.T("Skills"), text.Dotted(skills...))))
}
