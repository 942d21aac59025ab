package live

import (
	"slices"

	"yesand/app/campaign"
	"yesand/app/format"
	"yesand/rules"
	"yesand/rules/yesno"
)

// JoinRequest is a guest who is waiting for the GM to let them in.
type JoinRequest struct {
	Seat rules.ID
	Guest
	// Returning is set if the guest comes from a copy of this very game. Its sheet then says
	// nothing new: whatever the player changed waits among their commands.
	Returning bool
	// Former is the seat of version 2 that the guest says is theirs, if any.
	Former SeatInfo
}

// Hero gives the sheet that the guest brings, if any.
func (request JoinRequest) Hero() (yesno.Sheet, bool) {
	if request.Sheet == nil {
		return yesno.Sheet{}, false
	}
	return *request.Sheet, true
}

// JoinRequests lists the guests whom the GM has yet to let in or turn away.
func (h *Host) JoinRequests() []JoinRequest {
	session := h.game.HostSession()
	answered := func(request JoinRequest) bool {
		return !h.atDoor(request.Seat, &request.Guest) || findSeat(session.Removed, request.Seat) != nil
	}
	return slices.DeleteFunc(slices.Clone(h.requests), answered)
}

// atDoor reports whether a device needs letting in: it has no seat, or it comes back to be something
// that its seat is not.
func (h *Host) atDoor(id rules.ID, guest *Guest) bool {
	seat := findSeat(h.game.HostSession().Seats, id)
	return seat == nil || guest != nil && !seat.suits(*guest, h.game.Campaign().State)
}

// suits reports whether a seat is already what a guest asks for.
func (seat SeatInfo) suits(guest Guest, s campaign.State) bool {
	switch {
	case guest.Name == "":
		return false // They want the rules, to build a hero under.
	case guest.Sheet != nil:
		hero, has := campaign.Find(s.Heroes(), seat.Hero)
		return has && (guest.UID == campaign.UIDOf(hero) || guest.UID == seat.Brought)
	}
	return seat.IsDisplay() == guest.Display
}

// Decline says no to a device that has a seat and asks for another hero, or to be the display. It
// keeps its seat. Decline reports false, and does nothing, for a guest who has none.
func (h *Host) Decline(request JoinRequest) bool {
	if findSeat(h.game.HostSession().Seats, request.Seat) == nil {
		return false
	}
	h.declined[request.Seat] = request.Guest
	h.dropRequest(request.Seat)
	return true
}

// hasDeclined reports whether a message repeats a request that the GM has said no to.
func (h *Host) hasDeclined(msg SeatMessage) bool {
	old, found := h.declined[msg.Seat]
	return found && msg.Guest != nil && msg.Guest.Name == old.Name && msg.Guest.UID == old.UID
}

// dropRequest forgets that a device was at the door.
func (h *Host) dropRequest(id rules.ID) {
	if i := slices.IndexFunc(h.requests, func(request JoinRequest) bool { return request.Seat == id }); i >= 0 {
		h.requests = slices.Delete(h.requests, i, i+1)
		h.Changed()
	}
}

func (h *Host) answerGuest(msg SeatMessage, serves bool) {
	session, s := h.game.HostSession(), h.game.Campaign().State
	status := JoinStatus{Campaign: s.Name, Options: s.Options}
	former := session.claimedBy(msg)
	hasPlace := findSeat(session.Seats, msg.Seat) != nil || findSeat(session.Seats, former.ID) != nil
	status.Full = len(session.Seats) >= MaxSeats && !hasPlace
	status.Removed = findSeat(session.Removed, msg.Seat) != nil
	status.Declined = h.hasDeclined(msg)
	refused := status.Full || status.Removed || status.Declined
	wantsSeat := msg.Guest != nil && msg.Guest.Name != "" && !msg.Bye && !refused
	i := slices.IndexFunc(h.requests, func(request JoinRequest) bool { return request.Seat == msg.Seat })
	returning := msg.State.Epoch == h.syncState().Epoch || former.ID != ""
	switch {
	case wantsSeat && i >= 0:
		h.requests[i] = JoinRequest{msg.Seat, *msg.Guest, returning, former}
	case wantsSeat && len(h.requests) < MaxSeats:
		h.requests = append(h.requests, JoinRequest{msg.Seat, *msg.Guest, returning, former})
	case i >= 0:
		h.requests = slices.Delete(h.requests, i, i+1)
	default:
		delete(h.lastHeard, msg.Seat)
	}
	if serves && !msg.Bye {
		h.Send(string(msg.Seat), format.JSON(HostMessage{Ask: msg.Ask, JoinStatus: &status}))
	}
}
