package pair

import (
	"bytes"
	"cmp"
	"encoding/hex"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"yesand/app/wire"
	"yesand/rules"
)

// MaxName is the most characters in a device's name.
const MaxName = 100

// member is one paired device.
type member struct {
	Key  wire.PublicKey `json:"key"`
	Name string         `json:"name"`
	// Renames counts the changes of name, so that the latest wins.
	Renames int `json:"renames,omitzero"`
	// Since is when it first offered or took a code, in Unix seconds. It orders namesakes.
	Since int64 `json:"since,omitzero"`
}

func (m member) valid() bool { return !m.Key.IsZero() && utf8.RuneCountInString(m.Name) <= MaxName }

// idOf gives the id of the device with a key, which is also the name of its topic.
func idOf(key wire.PublicKey) rules.ID {
	derived := wire.Secret(key[:len(wire.Secret{})]).Derive("yesand-device")
	return rules.ID(hex.EncodeToString(derived[:16]))
}

func checkName(name string) (string, error) {
	name = strings.TrimSpace(name)
	if name == "" || utf8.RuneCountInString(name) > MaxName {
		return "", rules.Refuse(ErrBadName, MaxName)
	}
	return name, nil
}

// circle is who is paired, and the secret that they share. Any two versions of it can be joined,
// so a device may be added or unpaired while others are closed.
type circle struct {
	// Members and Removed are in the order of their keys. A key that was removed never comes back.
	Members []member         `json:"members,omitempty"`
	Removed []wire.PublicKey `json:"removed,omitempty"`
	// Secret is known to none of Removed. It is zero on a new device until it has been sent it.
	Secret wire.Secret `json:"secret,omitzero"`
}

func compareKeys(a, b wire.PublicKey) int { return bytes.Compare(a[:], b[:]) }

func (c circle) member(key wire.PublicKey) (member, bool) {
	i := slices.IndexFunc(c.Members, func(m member) bool { return m.Key == key })
	if i < 0 {
		return member{}, false
	}
	return c.Members[i], true
}

func (c circle) has(key wire.PublicKey) bool {
	_, found := c.member(key)
	return found
}

// nameOf gives a member's name as every device shows it: numbered, if an earlier member has it too.
func (c circle) nameOf(key wire.PublicKey) string {
	const roomForNumber = len(" (99)")
	bySince := func(a, b member) int { return cmp.Compare(a.Since, b.Since) }
	taken := map[string]bool{}
	for _, m := range slices.SortedStableFunc(slices.Values(c.Members), bySince) {
		name := m.Name
		for n := 2; taken[strings.ToLower(name)]; n++ {
			name = fmt.Sprintf("%s (%d)", rules.Shorten(m.Name, MaxName-roomForNumber), n)
		}
		if m.Key == key {
			return name
		}
		taken[strings.ToLower(name)] = true
	}
	return ""
}

// with gives the circle with another member, or a later name for one.
func (c circle) with(m member) circle { return c.join(circle{Members: []member{m}}) }

// without gives the circle with a member removed, and so with a new secret.
func (c circle) without(key wire.PublicKey) circle { return c.join(farewell(key)) }

// farewell is the circle that says only that a device is unpaired.
func farewell(key wire.PublicKey) circle { return circle{Removed: []wire.PublicKey{key}} }

// join gives all that two versions know.
func (c circle) join(other circle) (joined circle) {
	joined.Removed = slices.Concat(c.Removed, other.Removed)
	slices.SortFunc(joined.Removed, compareKeys)
	joined.Removed = slices.Compact(joined.Removed)

	members := slices.Concat(c.Members, other.Members)
	slices.SortFunc(members, func(a, b member) int {
		return cmp.Or(
			compareKeys(a.Key, b.Key),
			cmp.Compare(b.Renames, a.Renames),
			cmp.Compare(a.Name, b.Name),
			cmp.Compare(a.Since, b.Since),
		)
	})
	members = slices.CompactFunc(members, func(a, b member) bool { return a.Key == b.Key })
	joined.Members = slices.DeleteFunc(members, func(m member) bool { return slices.Contains(joined.Removed, m.Key) })

	for _, version := range []circle{c, other} {
		isSafe := len(version.Removed) == len(joined.Removed)
		if isSafe && bytes.Compare(version.Secret[:], joined.Secret[:]) > 0 {
			joined.Secret = version.Secret
		}
	}
	if joined.Secret.IsZero() && len(joined.Removed) > 0 {
		joined.Secret = wire.NewSecret()
	}
	return joined
}

func (c circle) valid() bool {
	// Devices that are apart can each add others, so a circle may come to have more than MaxDevices.
	const maxMembers, maxRemoved = MaxDevices * MaxDevices, 1000
	for i := 1; i < len(c.Removed); i++ {
		if compareKeys(c.Removed[i-1], c.Removed[i]) >= 0 {
			return false
		}
	}
	invalid := func(m member) bool { return !m.valid() }
	return len(c.Members) <= maxMembers && len(c.Removed) <= maxRemoved && !slices.ContainsFunc(c.Members, invalid)
}
