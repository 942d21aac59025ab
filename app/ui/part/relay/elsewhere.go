package relay

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"yesand/app/exchange/link"
	"yesand/app/text"
	"yesand/app/ui/kit"
	"yesand/app/ui/part/share"
	"yesand/app/wire"
)

// Elsewhere offers to take a code that nobody answers to the other screens that take one. All codes
// look alike, so only the player can tell what it is for. Giving up is called before leaving.
func Elsewhere(stage *kit.Stage, tried link.Kind, at wire.Address, giveUp func()) app.UI {
	option := func(kind link.Kind, icon kit.Icon, name string) app.UI {
		return kit.If(kind != tried, kit.IconOption(icon, name, "", func() {
			payload, _ := link.ForAddress(kind, at) // An address is far shorter than a link may be.
			giveUp()
			stage.Go(share.Href(kind, payload))
		}))
	}
	return kit.Stack(
		kit.Hint(text.T("No answer? The code may be for something else.")),
		kit.List(
			option(link.Join, kit.People, text.T("Join a table with it")),
			option(link.Transfer, kit.Inbox, text.T("Receive a story with it")),
			option(link.Pairing, kit.Devices, text.T("Pair a device with it")),
		),
	).Class("elsewhere")
}
