// Package relay chooses the relay that devices meet on, and shows the way there.
package relay

import (
	"cmp"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"yesand/app/archive"
	"yesand/app/browser"
	"yesand/app/exchange/link"
	"yesand/app/text"
	"yesand/app/ui/kit"
	"yesand/app/ui/part/share"
	"yesand/app/ui/session"
	"yesand/app/wire"
)

// addressDraft holds the relay that the player has named.
const addressDraft archive.DraftName = "relay"

// publicBrokers may be used by anyone. They belong to others.
var publicBrokers = [...]struct{ name, address string }{
	{"EMQX", "wss://broker.emqx.io:8084/mqtt"},
	{"HiveMQ", "wss://broker.hivemq.com:8884/mqtt"},
}

// Chosen is the relay that the player has named, or else the site's own.
func Chosen(s *session.Session) wire.Relays {
	hosting, _ := s.Hosting()
	return wire.ReadRelays(cmp.Or(strings.TrimSpace(s.Game.Drafts.Get(addressDraft)), hosting.Relay))
}

// Picker says which relay will be used, and lets the player name another.
type Picker struct {
	app.Compo
	session.Ref
}

// Render implements app.Composer.
func (p *Picker) Render() app.UI {
	hosting, known := p.S.Hosting()
	if !known {
		return kit.Nothing()
	}
	typed := p.S.Draft(addressDraft)
	typed.Restored = false
	var chips []app.UI
	for _, broker := range publicBrokers {
		chip := kit.Chip(text.T("%s’s public broker", broker.name), func() { typed.Set(broker.address) })
		chips = append(chips, chip.Pressed(typed.Text == broker.address))
	}
	fields := kit.Stack(
		&kit.Field{Label: text.T("Relay address"), Placeholder: "wss://…", Value: typed, Code: true},
		kit.Chips(text.T("Public relays"), chips...),
		kit.Hint(text.T("These two belong to others. They see your network address and when you play, "+
			"but none of the game.")),
	)
	if hosting.Relay != "" {
		if host := Chosen(p.S).Hosts(); host != "" {
			return kit.Fold(text.T("Through the relay at %s", host), fields)
		}
		return kit.Fold(text.T("Through this site’s own relay"), fields)
	}
	why := text.T("Devices meet on a relay, which passes on messages that it cannot read. " +
		"This site has none, so name an MQTT broker that takes WebSockets, the same on every device.")
	return kit.Stack(kit.P(why), fields)
}

// Starter is the button that starts something on this device's relays. It says which those are, or asks
// the player for some. Call AskHosting on opening whatever shows it.
type Starter struct {
	app.Compo
	session.Ref
	Label string
	Start func(wire.Relays)
}

// Render implements app.Composer.
func (b *Starter) Render() app.UI {
	_, known := b.S.Hosting()
	return kit.Stack(&Picker{Ref: b.Ref}, kit.Primary(b.Label, func() { b.Start(Chosen(b.S)) }).Disabled(!known))
}

// Invitation is a QR code, a link and a code to type, which all lead to one address.
type Invitation struct {
	app.Compo
	session.Ref
	// Label names the link's field.
	Label   string
	Kind    link.Kind
	Address wire.Address
}

// Render implements app.Composer.
func (i *Invitation) Render() app.UI {
	hosting, _ := i.S.Hosting()
	payload, _ := link.ForAddress(i.Kind, i.Address) // An address is far shorter than a link may be.
	url := cmp.Or(hosting.Origin, browser.Origin()) + share.Href(i.Kind, payload)
	return kit.Stack(
		&share.QRCode{URL: url},
		kit.P(i.Address.Code.String()).Class("table-code").Attr("translate", "no"),
		kit.Inline(
			&kit.Field{Label: i.Label, Value: kit.Binding{Text: url}, Code: true},
			kit.Button(text.T("Copy link"), func() { share.Copy(i.S, url) }),
		),
	).Class("way")
}
