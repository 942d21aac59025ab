package live

import "yesand/app/wire/door"

// Door gives the host's door.
func (h *Host) Door() *door.Host { return h.door }

// Seal gives the envelopes that Send would publish.
func (h *Host) Seal(to string, message []byte) []door.Packet { return h.seal(to, message) }
