package pairing

import (
	"slices"

	"yesand/app/pair"
	"yesand/app/text"
)

// Standing says in a line how this device stands with the others: that all are in step, or else what waits.
func Standing(peers []pair.Peer) string {
	behind := slices.DeleteFunc(slices.Clone(peers), pair.Peer.Level)
	switch {
	case len(behind) == 1:
		return waiting(behind[0])
	case len(behind) > 1:
		return text.N("Not yet in step with %d device", "Not yet in step with %d devices", len(behind))
	case len(peers) == 1:
		return text.T("In step with %s", peers[0].Name)
	}
	return text.N("In step with %d device", "In step with %d devices", len(peers))
}

// waiting says what most keeps a device from being in step.
func waiting(p pair.Peer) string {
	switch {
	case p.Problem != nil:
		return text.T("Something has not reached %s", p.Name)
	case p.LastHeard == 0:
		return text.T("Waiting to hear from %s", p.Name)
	case p.Open:
		return text.T("Catching up with %s…", p.Name)
	case len(p.ToSend) > 0 && !p.Left:
		return text.T("Changes are waiting for %s", p.Name)
	case len(p.ToReceive) > 0:
		return text.T("Changes are waiting on %s", p.Name)
	case p.PicturesToSend > 0:
		return text.N("%[1]d picture is waiting for %[2]s", "%[1]d pictures are waiting for %[2]s",
			p.PicturesToSend, p.Name)
	case p.PicturesToReceive > 0:
		return text.N("%[1]d picture is waiting on %[2]s", "%[1]d pictures are waiting on %[2]s",
			p.PicturesToReceive, p.Name)
	}
	return text.T("Changes are on their way to %s", p.Name)
}
