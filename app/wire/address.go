package wire

import (
	"encoding/json"
	"net/url"
	"slices"
	"strings"

	"yesand/rules"
)

// Address is where devices meet, for a live table or a transfer.
type Address struct {
	Code   Code   `json:"code"`
	Relays Relays `json:"relay"`
}

// Equal reports whether two addresses are the same place, whoever logs in there.
func (a Address) Equal(b Address) bool { return a.Code == b.Code && a.Relays.Equal(b.Relays) }

// Relay is one broker.
type Relay struct {
	// URL is a WebSocket address, or a path on the site's own host.
	URL string `json:"url"`
	// User and Password are for a broker that wants them.
	User     string `json:"user,omitempty"`
	Password string `json:"password,omitempty"`
}

// Host gives the host in the relay's address, or "" for the site's own relay.
func (r Relay) Host() string {
	if u, err := url.Parse(r.URL); err == nil {
		return u.Host
	}
	return ""
}

// Plain reports whether the relay's address asks for no TLS.
func (r Relay) Plain() bool { return strings.HasPrefix(strings.ToLower(r.URL), "ws:") }

// Check refuses what cannot be a relay.
func (r Relay) Check() error {
	const longest = 200
	if len(r.User) > longest || len(r.Password) > longest {
		return rules.Refuse("wire.longLogin", longest)
	}
	if r.User == "" && r.Password != "" {
		return rules.Refuse("wire.noUser")
	}
	u, err := url.Parse(r.URL)
	switch {
	case err != nil || len(r.URL) > longest || u.User != nil || u.Fragment != "":
	case u.Host != "" && (u.Scheme == "wss" || u.Scheme == "ws"):
		return nil
	case u.Host == "" && u.Scheme == "" && strings.HasPrefix(r.URL, "/") && !strings.Contains(r.URL, `\`):
		return nil
	}
	return ErrBadRelay
}

// ErrBadRelay refuses what is no relay's address.
const ErrBadRelay rules.Code = "wire.badRelay"

// MaxRelays is how many relays are used at once.
const MaxRelays = 4

// Relays are used all at once. Their JSON holds only their addresses, so that no record which names
// them holds a password.
type Relays []Relay

// RelaysAt gives the relays at some addresses.
func RelaysAt(urls ...string) (relays Relays) {
	for _, address := range urls {
		relays = append(relays, Relay{URL: address})
	}
	return relays
}

// ReadRelays reads addresses with commas between them.
func ReadRelays(list string) (relays Relays) {
	for address := range strings.SplitSeq(list, ",") {
		relay := Relay{URL: strings.TrimSpace(address)}
		if relay.URL != "" && !slices.Contains(relays, relay) {
			relays = append(relays, relay)
		}
	}
	return relays
}

// URLs lists the relays' addresses.
func (relays Relays) URLs() []string {
	urls := make([]string, len(relays))
	for i, relay := range relays {
		urls[i] = relay.URL
	}
	return urls
}

// Hosts names the relays that are not the site's own, with commas between them.
func (relays Relays) Hosts() string {
	var hosts []string
	for _, relay := range relays {
		if host := relay.Host(); host != "" {
			hosts = append(hosts, host)
		}
	}
	return strings.Join(hosts, ", ")
}

// Equal reports whether two lists have the same addresses.
func (relays Relays) Equal(others Relays) bool {
	return slices.EqualFunc(relays, others, func(a, b Relay) bool { return a.URL == b.URL })
}

// Check refuses a list that cannot be used.
func (relays Relays) Check() error {
	if len(relays) == 0 {
		return ErrBadRelay
	}
	if len(relays) > MaxRelays {
		return rules.Refuse("wire.tooManyRelays", MaxRelays)
	}
	for _, relay := range relays {
		if err := relay.Check(); err != nil {
			return err
		}
	}
	return nil
}

// CheckPolicy refuses a relay without TLS that a browser would keep a page at some origin from reaching.
// The site's security policy allows only its own host, and the relays that it was built with.
func (relays Relays) CheckPolicy(origin string, built Relays) error {
	for _, relay := range relays {
		sameHost := func(other Relay) bool { return other.Plain() && other.Host() == relay.Host() }
		if relay.Plain() && origin != "http://"+relay.Host() && !slices.ContainsFunc(built, sameHost) {
			return rules.Refuse("wire.blocked", relay.Host())
		}
	}
	return nil
}

// MarshalJSON implements json.Marshaler.
func (relays Relays) MarshalJSON() ([]byte, error) { return json.Marshal(relays.URLs()) }

// UnmarshalJSON reads a list of addresses, or the single one that version 2 stored.
func (relays *Relays) UnmarshalJSON(data []byte) error {
	var urls []string
	var single string
	if json.Unmarshal(data, &single) != nil {
		if err := json.Unmarshal(data, &urls); err != nil {
			return err
		}
	} else if single != "" {
		urls = []string{single}
	}
	*relays = RelaysAt(urls...)
	return nil
}

// Unreachable says that none of the relays can be reached.
func (relays Relays) Unreachable() error {
	switch hosts := relays.Hosts(); {
	case hosts == "":
		return rules.Refuse("wire.ownUnreachable")
	case len(relays) == 1:
		return rules.Refuse("wire.unreachable", hosts)
	default:
		return rules.Refuse("wire.noneReachable", hosts)
	}
}
