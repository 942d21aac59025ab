package store

import (
	"strings"

	"yesand/app/campaign"
	"yesand/rules"
)

// Game is an open campaign with its journal.
type Game struct {
	Campaign campaign.Campaign
	Book     *Book

	// stored is the head as last read or written, or empty if it never was.
	stored  string
	unsaved bool
	drafts  map[campaign.DraftName]draft
}

func (s *Store) newGame(c campaign.Campaign) *Game {
	return &Game{Campaign: c, Book: &Book{storage: s.storage, slot: slot(s.newName()), newName: s.newName}}
}

// readGame opens a head: a line for the campaign, one for the list of pages,
// and one for each of the newest entries.
func (s *Store) readGame(at slot) (*Game, error) {
	value, _ := s.storage.Get(at.head())
	body, err := unwrap(value)
	if err != nil {
		return nil, err
	}
	parts := lines(body)
	if len(parts) < 2 {
		return nil, ErrDamaged
	}
	b := &Book{storage: s.storage, slot: at, newName: s.newName, index: parts[1]}
	g := &Game{Book: b, stored: value}
	if err := decode(parts[0], &g.Campaign); err != nil {
		return nil, err
	}
	if b.pages, err = readIndex(parts[1]); err != nil {
		return nil, err
	}
	b.tail.lines = make([]line, len(parts)-2)
	for i, text := range parts[2:] {
		if b.tail.lines[i], err = readLine(text); err != nil {
			return nil, err
		}
	}
	return g, nil
}

// writes are the new pages and then the head.
func (g *Game) writes() []write {
	b := g.Book
	var writes []write
	for _, p := range b.pages {
		if p.fresh {
			writes = append(writes, write{b.slot.pages() + p.Name, p.value})
		}
	}
	if b.index == nil {
		b.index = writeIndex(b.pages)
	}
	head := append(make([]byte, 0, len(g.stored)+1024), ascii(encode(g.Campaign))...)
	head = append(append(head, '\n'), b.index...)
	for _, l := range b.tail.lines {
		head = append(append(head, '\n'), l.text...)
	}
	return append(writes, write{b.slot.head(), wrap(head)})
}

func (g *Game) save() error {
	if !g.unsaved {
		return nil
	}
	b, writes := g.Book, g.writes()
	if err := writeAll(b.storage, writes); err != nil {
		g.pin()
		return err
	}
	g.stored, g.unsaved = writes[len(writes)-1].value, false
	for _, p := range b.pages {
		p.value, p.fresh = "", false
	}
	for _, key := range b.replaced {
		b.storage.Remove(key)
	}
	b.replaced = nil
	return nil
}

// pin takes all pages into memory. While our play is unsaved another tab may
// replace them, and we would need them to keep our side.
func (g *Game) pin() {
	for _, p := range g.Book.pages {
		p.value = g.Book.value(p)
	}
}

// overtaken reports whether another tab has written or removed the head.
func (g *Game) overtaken() bool {
	value, _ := g.Book.storage.Get(g.Book.slot.head())
	return value != g.stored
}

// fork moves the game to a slot and an id of its own, as yet unsaved.
func (g *Game) fork(id rules.ID, mark string) {
	b := g.Book
	g.pin()
	for _, p := range b.pages {
		p.fresh = true
	}
	for name, d := range g.drafts {
		g.drafts[name] = draft{text: d.text, unsaved: true}
	}
	b.slot, b.replaced = slot(b.newName()), nil
	g.Campaign, g.stored, g.unsaved = g.Campaign.Copy(id, mark), "", true
}

// erase removes every key of a slot that the root no longer names.
func erase(storage Storage, at slot) {
	storage.Remove(at.head())
	for _, key := range storage.Keys() {
		if strings.HasPrefix(key, at.pages()) || strings.HasPrefix(key, at.drafts()) {
			storage.Remove(key)
		}
	}
}
