package link

import (
	"yesand/rules"
	"yesand/rules/yesno"
)

// ForCharacter makes the payload that shares a sheet.
func ForCharacter(s yesno.Sheet) (string, error) {
	var w writer
	w.text(s.Name)
	w.text(s.Concept)
	w.flag(s.GM)
	for _, rating := range s.Stats {
		w.number(int(rating))
	}
	w.number(len(s.Skills))
	for _, skill := range s.Skills {
		w.text(skill.Name)
		w.number(int(skill.Stat))
	}
	if w.text(string(s.Ability.Gift)); s.Ability.Gift == yesno.Invented {
		w.text(s.Ability.Name)
		w.text(s.Ability.Text)
		w.text(string(s.Ability.Limit))
		w.number(s.Ability.Bonus)
	}
	w.number(int(s.Armour))
	w.number(s.MaxHealth)
	w.number(len(s.Gear))
	for _, gear := range s.Gear {
		w.text(gear.Name)
		w.number(gear.Size)
	}
	w.text(s.Notes)
	return pack(Character, w)
}

// Sheet reads a shared character.
func (p Payload) Sheet() (yesno.Sheet, error) {
	r := p.read(Character)
	s := yesno.Sheet{Name: r.text(), Concept: r.text(), GM: r.number() != 0}
	for i := range s.Stats {
		s.Stats[i] = yesno.Rating(r.number())
	}
	for range r.count() {
		s.Skills = append(s.Skills, yesno.Skill{Name: r.text(), Stat: yesno.Stat(r.number())})
	}
	if gift := yesno.Gift(r.text()); gift == yesno.Invented {
		s.Ability = yesno.Ability{Name: r.text(), Text: r.text(), Limit: yesno.Limit(r.text()), Bonus: r.number()}
	} else {
		s.Ability = gift.Ability()
		s.Ability.Gift = gift
	}
	s.Armour, s.MaxHealth = yesno.Armour(r.number()), r.number()
	for range r.count() {
		s.Gear = append(s.Gear, yesno.Gear{Name: r.text(), Size: r.number()})
	}
	s.Notes = r.text()
	if err := r.end(); err != nil {
		return yesno.Sheet{}, err
	}
	if err := s.Validate(); err != nil {
		return yesno.Sheet{}, rules.Refusef("This link holds a character that breaks the rules. %v", err)
	}
	return s, nil
}

// ForBuilder makes the payload that opens a blank builder under a table's
// optional rules.
func ForBuilder(o yesno.Options) (string, error) {
	var w writer
	w.number(int(o))
	return pack(Builder, w)
}

// Options reads a table's optional rules.
func (p Payload) Options() (yesno.Options, error) {
	r := p.read(Builder)
	n := r.number()
	if o := yesno.Options(n); int(o) != n || o.Validate() != nil {
		r.fail()
	}
	return yesno.Options(n), r.end()
}
