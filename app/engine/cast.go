package engine

import (
	"slices"
	"strings"

	"yesand/app/adventure"
	"yesand/app/campaign"
	"yesand/app/journal"
	"yesand/app/merge"
	"yesand/app/picture"
	"yesand/rules"
	"yesand/rules/fight"
	"yesand/rules/yesno"
)

// This file brings an adventure's heroes, cast and enemies into the story. Their private notes stay
// in the adventure.

// PickReadyHero says whether one of the adventure's ready-made heroes plays. One who sits out after
// anything has happened to them waits in Recently deleted, and comes back as they were.
type PickReadyHero struct {
	// ID is the hero's in the adventure.
	ID    rules.ID `json:"id,omitzero"`
	Plays bool     `json:"plays,omitzero"`
}

func (a PickReadyHero) apply(t *transaction) error {
	ready, found := campaign.Find(t.Adventure.Prepared().Heroes, a.ID)
	if !found {
		return ErrGone
	}
	id := t.Adventure.StoryID(a.ID)
	hero, plays := campaign.Find(t.Characters, id)
	tombstone := merge.Path("/characters").In(string(id))
	switch {
	case plays == a.Plays:
		return nil
	case plays:
		return t.sitOut(hero, ready)
	case t.ledger.DeletedWith(tombstone) != nil:
		return BringBack{Path: tombstone}.apply(t)
	}
	t.addReadyHero(ready)
	return nil
}

func (t *transaction) addReadyHero(ready adventure.Hero) {
	hero := yesno.Fresh(t.Adventure.StoryID(ready.ID), ready.Sheet)
	hero.Name = t.freeName(hero)
	t.Characters = append(t.Characters, hero)
	t.setPicture(hero.ID, ready.Portrait)
}

func (t *transaction) sitOut(hero yesno.Character, ready adventure.Hero) error {
	unchanged := merge.Equal(hero, yesno.Fresh(hero.ID, ready.Sheet)) && t.PictureOf(hero.ID) == ready.Portrait
	if !unchanged || t.Fight.Fighter(hero.ID) != nil {
		return DeleteCharacter{ID: hero.ID}.apply(t)
	}
	t.setPicture(hero.ID, picture.Picture{})
	return remove(&t.Characters, hero.ID)
}

// BringIn tells the players of a person or a place of the cast, who gets a card. It tells them nothing twice.
type BringIn struct {
	// ID is the member's in the adventure.
	ID rules.ID `json:"id,omitzero"`
}

func (a BringIn) apply(t *transaction) error {
	member, found := t.Adventure.Prepared().Member(a.ID)
	if !found {
		return ErrGone
	}
	known := strings.TrimSpace(member.Known)
	card, hasCard := t.CardOf(member)
	if card.Secret && card.Note != "" && card.Note != known {
		// One tap here must not publish what the GM has written on a secret card.
		return rules.Refuse("engine.castIsSecret", card.Name)
	}
	isNews := !hasCard || card.Secret || !strings.Contains(card.Note, known)
	if !hasCard {
		card = t.newCard(member)
	}
	t.World = put(*t.editableWorld(), card.Noting(known))
	t.setSecret(card.ID, false)
	t.reunitePicture(card.ID)
	if member.Kind == journal.PersonItem && member.Stats != nil {
		t.giveStats(card, member)
	}
	if isNews {
		t.log(journal.Entry{Body: journal.ItemChanged{Change: journal.ItemRevealed, Item: card.Summary()}, Note: known})
	}
	return nil
}

// newCard makes a member's card, as yet with no note. It joins any sheet that the GM has made for them.
func (t *transaction) newCard(member adventure.Member) journal.WorldItem {
	card := member.Card()
	card.ID, card.Note, card.Since = t.Adventure.StoryID(member.ID), "", t.Scene.Number
	trim(&card.Name)
	if card.Kind != journal.PersonItem {
		return card
	}
	for _, c := range t.Characters {
		if c.ID == card.ID || c.GM && !c.Secret && campaign.SameName(c.Name, card.Name) {
			card.ID, card.Name = c.ID, c.Name
			return card
		}
	}
	card.Name = t.freeName(yesno.Character{ID: card.ID, Sheet: yesno.Sheet{Name: card.Name}, Secret: true})
	return card
}

// giveStats gives a person the sheet that the adventure has for them, unless they have one.
func (t *transaction) giveStats(card journal.WorldItem, member adventure.Member) {
	if campaign.IndexOf(t.Characters, card.ID) >= 0 {
		return
	}
	person := withoutNotes(yesno.Fresh(card.ID, member.Sheet()))
	person.Name, person.Concept, person.Secret = card.Name, member.Card().Concept(), card.Secret
	t.Characters = append(t.Characters, person)
}

// StartPartFight begins one of the adventure's fights, against every hero who is standing. It brings
// in those of the cast who fight, and any who is out from the last time comes back whole.
type StartPartFight struct {
	ID rules.ID `json:"id,omitzero"`
	// SittingOut are the heroes who take no part.
	SittingOut []rules.ID `json:"sittingOut,omitzero"`
}

func (a StartPartFight) apply(t *transaction) error {
	prepared, found := t.Adventure.Fight(a.ID)
	if !found {
		return ErrGone
	}
	for _, enemy := range prepared.Enemies {
		member, inCast := t.Adventure.Prepared().Member(enemy.Person)
		if _, hasCard := t.CardOf(member); !inCast || hasCard {
			continue
		}
		if err := (BringIn{ID: member.ID}).apply(t); err != nil {
			return err
		}
	}
	lineup, models := t.lineUp(prepared, a.SittingOut)
	err := StartFight{Name: prepared.Name, Lineup: lineup}.apply(t)
	t.Characters = campaign.Without(t.Characters, func(c yesno.Character) bool { return slices.Contains(models, c.ID) })
	t.Fight.Encounter, t.Call = a.ID, campaign.Call{}
	t.Adventure.MarkDone(a.ID)
	return err
}

// lineUp gives the line-up of an adventure's fight. A line-up takes its sheets from the characters, so
// each enemy who has no card is added to them as a model, which the caller must not keep.
func (t *transaction) lineUp(prepared adventure.Fight, sittingOut []rules.ID) (l campaign.Lineup, models []rules.ID) {
	whole := t.Adventure.Prepared()
	for _, enemy := range prepared.Enemies {
		member, inCast := whole.Member(enemy.Person)
		card, _ := t.CardOf(member)
		id := card.ID
		if inCast && card.Kind == journal.PersonItem {
			t.giveStats(card, member)
		} else {
			id = t.id("")
			models = append(models, id)
			t.Characters = append(t.Characters, yesno.Fresh(id, whole.SheetOf(enemy)))
		}
		if c, err := find(t.Characters, id); err == nil && c.Out() {
			c.Status = yesno.Fresh(c.ID, c.Sheet).Status
		}
		l.Recruits = append(l.Recruits, campaign.Recruit{Side: fight.Enemies, Character: id, Count: enemy.Count})
	}
	return t.WithHeroes(l).Without(sittingOut), models
}

// Staged gives the line-up that the fight would have, and a state in which Estimate can weigh it up.
func (a StartPartFight) Staged(s campaign.State) (campaign.State, campaign.Lineup) {
	t := &transaction{State: s.Clone(), command: Command{From: "staged"}}
	prepared, _ := s.Adventure.Fight(a.ID)
	lineup, _ := t.lineUp(prepared, a.SittingOut)
	return t.State, lineup
}
