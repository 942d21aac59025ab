package door

import (
	"slices"

	"yesand/app/wire"
	"yesand/rules"
)

// maxRuns is how many openings of seats' and guests' pages a term has room for.
const maxRuns = 512

// Host is the GM's side of the door, for one opening of their page.
//
// It stores no counts. Instead it has a random term, which a seat must name to be obeyed. So a
// recorded message is no use after a reload or a restore, or in another tab.
type Host struct {
	code     wire.Code
	salt     string
	secret   wire.Secret
	identity wire.Identity
	// limit is the largest message that it opens.
	limit int

	sent  hostHeader
	peers map[rules.ID]*peer
	heard windows[run]
}

// peer is a seat or a guest that has been heard in this term.
type peer struct {
	cipher  wire.Cipher
	mailbox name
	// group is the label of the group key that it was last sent.
	group string
}

// run is one opening of a peer's page.
type run struct {
	seat rules.ID
	name name
}

// NewHost makes the door of a table that a device hosts, for messages of up to limit bytes.
func NewHost(device wire.Secret, labels Labels, limit int) *Host {
	h := &Host{salt: labels.Salt, secret: labels.secret(device), limit: limit}
	h.identity = h.secret.Identity()
	h.code = codeOf(h.identity.Public, h.salt)
	h.startTerm()
	return h
}

func (h *Host) startTerm() {
	h.sent, h.peers, h.heard = hostHeader{Term: newName()}, map[rules.ID]*peer{}, windows[run]{}
}

// Letter is what a seat or a guest has sent.
type Letter struct {
	// From is proven by the sender's key. It and Message are empty if they only ask for an introduction.
	From    rules.ID
	Message []byte
	// Current is set if it names this term. Any other may be a recording, and must not be acted on.
	Current bool
	mailbox name
}

// Open reads an envelope. It reports false for one that is forged, damaged or repeated.
func (h *Host) Open(data []byte) (Letter, bool) {
	header, sealed, ok := cutHeader[seatHeader](data)
	if !ok || len(sealed) == 0 {
		return Letter{mailbox: header.Mailbox}, ok
	}
	if len(h.heard) >= maxRuns {
		h.startTerm() // To forget a count within a term would let its message be replayed.
	}
	from := SeatID(header.Key)
	sender := h.peers[from]
	if sender == nil {
		shared, err := h.identity.Shared(header.Key)
		if err != nil {
			return Letter{}, false
		}
		sender = &peer{cipher: shared.Cipher(), mailbox: header.Mailbox}
	}
	packed, ok := sender.cipher.Open(sealed, seatContext(h.code, header))
	if !ok || !h.heard.admit(run{from, header.Run}, header.Count) {
		return Letter{}, false
	}
	h.peers[from] = sender
	return Letter{from, unpack(packed, h.limit), header.Term == h.sent.Term, header.Mailbox}, true
}

// Introduce tells a letter's sender the GM's key, and the term.
func (h *Host) Introduce(to Letter) Packet {
	topic := to.mailbox.String()
	signed := h.sign(topic, introduction, []byte(h.salt))
	return Packet{topic, slices.Concat([]byte{byte(introduction)}, h.identity.Public[:], signed)}
}

// SealFor makes the envelope that only one seat or guest can open, or none if they have not been
// heard. It gives them the group key that has a label, unless that is empty.
func (h *Host) SealFor(to rules.ID, group string, message []byte) []Packet {
	recipient := h.peers[to]
	if recipient == nil {
		return nil
	}
	var key wire.Secret
	if group != "" {
		key = h.groupKey(group)
	}
	recipient.group = group
	return []Packet{h.seal(recipient.mailbox.String(), private, recipient.cipher, slices.Concat(key[:], pack(message)))}
}

// SealForAll makes the envelope that a group can open. Before it come those that give the group's
// key to any of some seats that has not been sent it.
func (h *Host) SealForAll(seats []rules.ID, group string, message []byte) (packets []Packet) {
	for _, seat := range seats {
		if recipient := h.peers[seat]; recipient != nil && recipient.group != group {
			packets = append(packets, h.SealFor(seat, group, nil)...)
		}
	}
	return append(packets, h.seal(ToAll, broadcast, h.groupKey(group).Cipher(), pack(message)))
}

func (h *Host) groupKey(label string) wire.Secret { return h.secret.Derive("yesand-group-" + label) }

func (h *Host) seal(topic string, k kind, cipher wire.Cipher, content []byte) Packet {
	sealed := cipher.Seal(content, hostContext(h.code, topic, k))
	return Packet{topic, slices.Concat([]byte{byte(k)}, h.sign(topic, k, sealed))}
}

func (h *Host) sign(topic string, k kind, body []byte) []byte {
	h.sent.Count++
	return h.identity.Sign(slices.Concat(encodeHeader(h.sent), body), hostContext(h.code, topic, k))
}
