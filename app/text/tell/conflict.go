package tell

import (
	"cmp"
	"fmt"

	"yesand/app/campaign"
	"yesand/app/merge"
	"yesand/app/text"
	"yesand/rules"
	"yesand/rules/solo"
	"yesand/rules/yesno"
)

// fieldLabels name the fields of the records that are edited whole, by their Go names.
var fieldLabels = map[string]text.Message{
	"Name": "Name", "Concept": "Concept", "GM": "GM", "Stats": "Stats", "Ability": "Ability", "Armour": "Armour",
	"MaxHealth": "Full health", "Notes": "Notes", "GMNotes": "GM’s notes", "Emblem": "Emblem",
	"Note": "Note", "Others": "Enemies", "Percents": "Percentages", "Mirror": "Mirror",
	"Size": "Size", "Kind": "It moves", "Owner": "Owner", "Pinned": "Pinned",
}

// Conflict words a value that two sides changed: what it is, and each side's version.
func Conflict(c merge.Conflict) (label, mine, theirs string) {
	switch m, known := fieldLabels[c.Field]; {
	case c.Field == "Gear":
		label = c.Item
	case c.Field == "Skills":
		label = text.Label(rules.Label(c.Item))
	case known:
		label = text.T(m)
	default:
		label = cmp.Or(text.Label(rules.Label(c.Item)), c.Field)
	}
	return label, cmp.Or(version(c.Mine), text.T("Nothing")), cmp.Or(version(c.Theirs), text.T("Nothing"))
}

func version(value any) string {
	switch v := value.(type) {
	case nil:
		return text.T("Removed // of a thing that one copy deleted")
	case rules.Label:
		return text.Label(v)
	case yesno.Ratings:
		return Ratings(v)
	case yesno.Stat:
		return text.Stat(v)
	case yesno.Armour:
		return text.Armour(v)
	case yesno.Ability:
		return namedAbility(v)
	case yesno.Skill:
		return Skills(yesno.Sheet{Skills: []yesno.Skill{v}})
	case yesno.Gear:
		return text.Sized(v.Name, v.Size)
	case yesno.Scar:
		return v.Name
	case yesno.Emblem:
		return text.Emblem(v)
	case solo.ModifierKind:
		return ModifierKind(v)
	case campaign.Owner:
		return v.Name
	case campaign.Recruit:
		return times(v.Name, v.Count)
	}
	return fmt.Sprint(value)
}
