package relay

import (
	"cmp"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"yesand/app/browser"
	"yesand/app/exchange/link"
	"yesand/app/text"
	"yesand/app/ui/kit"
	"yesand/app/ui/part/share"
	"yesand/app/ui/session"
	"yesand/app/wire"
)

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
	at := wire.Address{Code: i.Address.Code, Relays: i.S.Game.Relays.AsHosted(i.Address.Relays)}
	payload, _ := link.ForAddress(i.Kind, at) // An address is far shorter than a link may be.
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
