package saving

import (
	"errors"

	"yesand/app/archive"
	"yesand/app/campaign"
	"yesand/app/exchange/link"
	"yesand/app/play"
	"yesand/app/text"
	"yesand/app/transfer"
	"yesand/app/ui/kit"
	"yesand/app/ui/part/backups"
	"yesand/app/ui/part/relay"
	"yesand/app/ui/session"
	"yesand/app/wire"
)

// send opens the dialog that sends a campaign to another device.
func send(s *session.Session, l archive.Listing) {
	s.AskHosting()
	var sender *transfer.Sender
	var relays wire.Relays
	// tooMany is why the pictures cannot go, once that is known.
	var tooMany error
	offer := func(progress campaign.Progress) {
		start := s.Game.Backups.Offer
		if tooMany != nil {
			start = s.Game.Backups.OfferText
		}
		offered, err := start(l.ID, relays, progress)
		if errors.Is(err, play.ErrTooManyToSend) {
			tooMany = err
		} else if !s.Stage.Refused(err) {
			sender = offered
			s.Stage.WhenClosed(sender.Close)
		}
	}
	var dialog kit.Dialog
	makeCode := func() {
		s.Stage.Open(dialog) // With no sheet under it, to close the dialog is to withdraw the code.
		s.Busy(text.T("Packing…"), offer)
	}
	sendThrough := func(chosen wire.Relays) {
		relays = chosen
		makeCode()
	}
	saveCopy := func() {
		s.Stage.CloseAll()
		backups.One(s, l.ID)
	}
	dialog = func() kit.Sheet {
		sheet := kit.Sheet{Title: text.T("Continue on another device")}
		switch {
		case sender == nil && tooMany != nil:
			sheet.Body = kit.Stack(kit.Fault(tooMany), kit.Buttons(
				kit.Button(text.T("Send it without pictures"), makeCode),
				kit.Primary(text.T("Save a copy"), saveCopy),
			))
		case sender == nil:
			sheet.Body = kit.Stack(
				kit.P(text.T("“%s” goes with its pictures and your random tables, and stays here too. "+
					"Send it back later, and the two become one.", l.Name)),
				secretsNote(text.T("Its secrets go too, so keep the code to yourself. It works once.")),
				&relay.Starter{Ref: s.Ref(), Label: text.T("Make a code"), Start: sendThrough},
			)
		case sender.Arrived():
			sheet.Body = kit.Stack(
				kit.Empty(kit.Devices, text.T("It has arrived"), text.T("Finish on the other device.")).Role("status"),
				kit.Primary(text.T("Done"), s.Stage.CloseAll),
			)
		default:
			sheet.Body = kit.Stack(
				kit.Fault(sender.Problem()),
				kit.Hint(
					text.T(
						"On the other device, scan this, or type the code under Save and share, “Bring a story here”.",
					),
				),
				&relay.Invitation{
					Ref:     s.Ref(),
					Label:   text.T("Transfer link"),
					Kind:    link.Transfer,
					Address: sender.Address,
				},
				kit.Progress(text.T("Keep this open until it has arrived"), sender.Percent()),
			)
		}
		return sheet
	}
	s.Stage.Over(dialog)
}
