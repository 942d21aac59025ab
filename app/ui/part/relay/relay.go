// Package relay chooses the relays that devices meet on, and shows the way there.
package relay

import (
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"yesand/app/browser"
	"yesand/app/play"
	"yesand/app/text"
	"yesand/app/ui/kit"
	"yesand/app/ui/session"
	"yesand/app/wire"
)

// Chosen gives the relays that the player has named, or else the site's own, or else the public
// ones if the player has agreed to them. There may be none.
func Chosen(s *session.Session) wire.Relays {
	hosting, _ := s.Hosting()
	choice := s.Game.Relays.Choice()
	switch own := choice.Own(); {
	case len(own) > 0:
		return own
	case hosting.Relay == "" && choice.Public:
		return public(s)
	}
	return wire.ReadRelays(hosting.Relay)
}

// Usable is Chosen, or none if those cannot be used.
func Usable(s *session.Session) wire.Relays {
	if chosen := Chosen(s); check(s, chosen) == nil {
		return chosen
	}
	return nil
}

// public gives the public relays. Only a site with none of its own lists any.
func public(s *session.Session) wire.Relays {
	hosting, _ := s.Hosting()
	return wire.RelaysAt(hosting.Public...)
}

func arePublic(s *session.Session, relays wire.Relays) bool {
	return len(relays) > 0 && relays.Equal(public(s))
}

// check refuses relays that cannot be used, or that the browser would not let this site reach.
func check(s *session.Session, relays wire.Relays) error {
	hosting, known := s.Hosting()
	if err := relays.Check(); err != nil || !known {
		return err
	}
	return relays.CheckPolicy(browser.Origin(), slices.Concat(wire.ReadRelays(hosting.Relay), public(s)))
}

// through says which relays are used.
func through(s *session.Session, relays wire.Relays) string {
	switch hosts := relays.Hosts(); {
	case arePublic(s, relays):
		return text.T("Through public relays")
	case hosts == "":
		return text.T("Through this site’s own relay")
	case len(relays) == 1:
		return text.T("Through the relay at %s", hosts)
	default:
		return text.T("Through the relays at %s", hosts)
	}
}

func aboutPublic(s *session.Session) string {
	return text.T("The public relays (%s) are other people’s test services, with no guarantee. "+
		"They see your network address and when you play, but none of the game.", public(s).Hosts())
}

// ownFields take the player's own relay.
func ownFields(s *session.Session) app.UI {
	choice := s.Game.Relays.Choice()
	field := func(label, placeholder string, part func(*play.RelayChoice) *string) app.UI {
		set := func(typed string) { s.Game.Relays.Choose(func(c *play.RelayChoice) { *part(c) = typed }) }
		value := kit.Binding{Text: *part(&choice), Set: set}
		return &kit.Field{Label: label, Placeholder: placeholder, Value: value, Code: true}
	}
	return kit.Stack(
		kit.Hint(text.T("Your own relay is any MQTT broker that takes WebSockets. Put commas between several.")),
		field(text.T("Relay address"), "wss://…", func(c *play.RelayChoice) *string { return &c.Addresses }),
		field(text.T("User name (optional)"), "", func(c *play.RelayChoice) *string { return &c.User }),
		field(text.T("Password (optional)"), "", func(c *play.RelayChoice) *string { return &c.Password }),
		kit.Hint(text.T("Your links carry the user name and password to whoever opens them. No backup holds them.")),
	)
}

// picker says which relays will be used, if any, and lets the player name their own.
func picker(s *session.Session, relays wire.Relays) app.UI {
	summary := text.T("Use your own relay")
	if len(relays) > 0 {
		summary = through(s, relays)
	}
	return kit.Fold(summary, ownFields(s), kit.If(arePublic(s, relays), kit.Hint(aboutPublic(s))))
}

// Starter is the button that starts something on this device's relays. It says which those are, or asks
// the player for some. Call AskHosting on opening whatever shows it.
type Starter struct {
	app.Compo
	session.Ref
	Label string
	Start func(wire.Relays)
	// Previous are the relays of a table that is started again.
	Previous wire.Relays
}

// Render implements app.Composer.
func (b *Starter) Render() app.UI {
	s := b.S
	_, known := s.Hosting()
	relays := b.relays()
	asks := len(relays) == 0 && len(public(s)) > 0
	label, about := b.Label, ""
	switch {
	case asks:
		label, about = text.T("Use public relays"), aboutPublic(s)
	case known && len(relays) == 0:
		about = text.T("Devices meet on a relay, and this site has named none. Check your connection, or use your own.")
	}
	start := func() {
		if asks {
			s.Game.Relays.Choose(func(c *play.RelayChoice) { c.Public = true })
		}
		if relays := b.relays(); !s.Stage.Refused(check(s, relays)) {
			b.Start(relays)
		}
	}
	return kit.Stack(
		kit.If(about != "", kit.Hint(about)),
		kit.If(known, picker(s, relays)),
		kit.If(known && len(b.Previous) > 0 && !relays.Equal(b.Previous), kit.Warning(needNewLink())),
		kit.Primary(label, start).Disabled(!known),
	)
}

func (b *Starter) relays() wire.Relays {
	if chosen := Chosen(b.S); len(chosen) > 0 {
		return chosen
	}
	return b.S.Game.Relays.AsHosted(b.Previous)
}

func needNewLink() string {
	return text.T("With this change of relay, your players need the new link. They keep their seats.")
}

// Mover says which relays an open table is on, and moves it to others.
type Mover struct {
	app.Compo
	session.Ref
	// Before are the relays that the table had when its dialog was opened, if it had any.
	Before wire.Relays
	// moved is set once the table has been moved from here.
	moved bool
}

// Render implements app.Composer.
func (m *Mover) Render() app.UI {
	s := m.S
	now, chosen := s.Game.Relays.AsHosted(s.Game.Live.HostSession().Relays), Chosen(s)
	move := func() {
		typed := Chosen(s) // The last keystroke may not have been drawn yet.
		if !s.Stage.Refused(check(s, typed)) && !s.Stage.Refused(s.Game.Live.Start(typed)) {
			m.moved = true
		}
	}
	offer := kit.Stack(
		kit.If(!chosen.Equal(now), kit.Hint(text.T("On another relay, your players will need the new link."))),
		kit.Button(text.T("Change the relay"), move),
	)
	return kit.Stack(
		kit.Fold(through(s, now),
			kit.If(arePublic(s, now), kit.Hint(aboutPublic(s))),
			ownFields(s),
			kit.If(len(chosen) > 0 && !slices.Equal(chosen, now), offer),
		),
		kit.If(m.moved || len(m.Before) > 0 && !now.Equal(m.Before), kit.Problem(needNewLink())),
	)
}
