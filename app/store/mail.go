package store

import (
	"time"

	"yesand/app/engine"
	"yesand/app/format"
	"yesand/rules"
)

// Tabs talk through storage, which needs no secure context and delivers a
// tab's messages in order with its other writes.

// Writer names the tab that saves commands, if any does.
func (s *Store) Writer() rules.ID {
	tab, _ := s.storage.Get(writerKey)
	return rules.ID(tab)
}

// SetWriter names a tab as the writer, or none.
func (s *Store) SetWriter(tab rules.ID) {
	if tab == "" {
		s.storage.Remove(writerKey)
	} else if s.locked == nil {
		_ = s.storage.Set(writerKey, string(tab)) // If this is refused, so is the save, which says so.
	}
}

// Mail is the commands that a tab wants the writer to save.
type Mail struct {
	From rules.ID
	To   Slot
	// Sent is when the first of the commands was sent.
	Sent     time.Time
	Commands []engine.Command
	// Language is the sender's. In another, the same faces would draw other words.
	Language string
}

type savedMail struct {
	To       Slot             `json:"to"`
	Sent     int64            `json:"sent"`
	Commands []format.Command `json:"commands"`
	Language string           `json:"language,omitempty"`
}

// Post stores a tab's mail in place of its last.
func (s *Store) Post(m Mail) error {
	if s.locked != nil {
		return s.locked
	}
	saved := savedMail{To: m.To, Sent: m.Sent.UnixMilli(), Language: m.Language}
	for _, cmd := range m.Commands {
		saved.Commands = append(saved.Commands, format.SaveCommand(cmd))
	}
	return s.storage.Set(mailPrefix+string(m.From), pack(saved))
}

// Withdraw removes a tab's mail.
func (s *Store) Withdraw(from rules.ID) { s.storage.Remove(mailPrefix + string(from)) }

// Mail gives every tab's mail that can be read.
func (s *Store) Mail() (all []Mail) {
	for _, from := range namesUnder(s.storage, mailPrefix) {
		value, _ := s.storage.Get(mailPrefix + from)
		var saved savedMail
		version, err := unpack(value, &saved)
		if err != nil {
			continue
		}
		m := Mail{From: rules.ID(from), To: saved.To, Sent: time.UnixMilli(saved.Sent), Language: saved.Language}
		for _, c := range saved.Commands {
			c.Upgrade(version)
			if cmd, err := c.Open(); err == nil {
				m.Commands = append(m.Commands, cmd)
			}
		}
		all = append(all, m)
	}
	return all
}
