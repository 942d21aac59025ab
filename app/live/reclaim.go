package live

import (
	"crypto/sha256"
	"encoding/hex"
	"slices"

	"yesand/app/campaign"
	"yesand/app/wire/door"
	"yesand/rules"
)

// Claim says which seat a guest had in version 2. A device then had one id at every table, so this is
// a hash, which means something only to a GM who has that seat. It proves nothing: the GM decides.
type Claim string

func claimOf(former, seat rules.ID) Claim {
	if former == "" {
		return ""
	}
	hash := sha256.Sum256([]byte(former + " " + seat))
	return Claim(hex.EncodeToString(hash[:]))
}

// claimedBy gives the seat of version 2 that a guest says is theirs, or else an empty one.
func (session HostSession) claimedBy(msg SeatMessage) SeatInfo {
	for _, seat := range slices.Concat(session.Seats, session.Removed) {
		if !door.HasKey(seat.ID) && claimOf(seat.ID, msg.Seat) == msg.Claim {
			return seat
		}
	}
	return SeatInfo{}
}

// Reclaim hands a guest the seat of version 2 that they claim, with its count of the commands that
// were applied, so that those still waiting count once. It gives the hero whom that seat has.
func (session *HostSession) Reclaim(request JoinRequest, applied campaign.LastCommandIDs) (hero rules.ID) {
	session.Seats, session.Removed = slices.Clone(session.Seats), slices.Clone(session.Removed)
	seat := findSeat(session.Seats, request.Former.ID)
	if seat != nil {
		hero = seat.Hero
	} else {
		seat = findSeat(session.Removed, request.Former.ID)
	}
	if seat == nil || findSeat(session.Seats, request.Seat) != nil {
		return ""
	}
	for _, last := range applied {
		if last.From == seat.ID {
			seat.Done = max(seat.Done, last.ID)
		}
	}
	seat.ID = request.Seat
	session.replaceGroupKey()
	return hero
}
