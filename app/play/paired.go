package play

import (
	"time"

	"yesand/app/campaign"
	"yesand/app/pair"
	"yesand/app/store"
	"yesand/app/wire"
	"yesand/rules"
)

// Paired keeps the device in step with the player's other devices. The Session offers and accepts codes,
// lists the others with their states, renames this device and unpairs. It contacts nobody until the player
// pairs. library.go is what it sees of this device.
type Paired struct {
	*pair.Session

	g      *Game
	hidden bool
	// woken is how the store stood when the session was last woken, and summarised when it last looked.
	woken, summarised store.Stage

	sources store.Cached[[]source]

	lease store.Cached[lease]
	// doubting is set while this tab waits to see whether the one with the lease is still there.
	doubting bool
}

func (g *Game) openPaired() {
	p, d := g.Paired, g.device
	p.Session = pair.Open(pair.Device{
		Network: wire.Network{Dial: g.Relays.dialWithLatest, Clock: d.Clock, Changed: func() { d.Changed(nil) }},
		Library: library{g}, Pictures: d.Pictures, Vault: vault{g.store}, Serves: p.serves,
	})
	p.claim()
}

// Offer makes a code, and pairs with the first device that brings it.
func (p *Paired) Offer(name string, relays wire.Relays) (*pair.Pairing, error) {
	p.prepare()
	return p.Session.Offer(name, relays)
}

// Accept pairs with the device that shows a code.
func (p *Paired) Accept(name string, address wire.Address) (*pair.Pairing, error) {
	p.g.Relays.borrow(address.Relays)
	p.prepare()
	return p.Session.Accept(name, address)
}

// prepare reads, a little at a time, what the first summaries would otherwise read all at once.
func (p *Paired) prepare() {
	g := p.g
	g.device.Clock.After(0, func() {
		g.inBackground(func(progress campaign.Progress) {
			g.store.ReadRecords(progress)
			for _, l := range g.store.List() {
				g.asWriter(func() { g.store.DigestOldPages(l.ID, progress) })
			}
		})
	})
}

// KeepApart keeps a story to this device, or shares it again. A copy that another device has already stays
// there, and neither changes the other. Nor does a deletion cross.
func (p *Paired) KeepApart(id rules.ID, apart bool) {
	p.g.asWriter(func() { p.g.store.KeepApart(id, apart) })
}

// IsApart reports whether a story is kept to this device.
func (p *Paired) IsApart(id rules.ID) bool { return p.g.store.IsApart(id) }

// NameOf gives the name of a story, a table, a genre or an adventure that is waiting to cross. It is empty for
// one that is not on this device.
func (p *Paired) NameOf(id rules.ID) string {
	s := p.g.store
	if t, found := s.Table(id); found {
		return t.Name
	}
	if a, found := s.Adventure(id); found {
		return a.Title
	}
	for _, l := range s.List() {
		if l.ID == id {
			return l.Name
		}
	}
	return ""
}

// PageShown makes this the tab that talks to the other devices, and asks them for news.
func (p *Paired) PageShown() {
	p.hidden = false
	p.claim()
	p.CheckConnection()
}

// PageHidden notes that the tab may soon be frozen. It serves until another tab takes over.
func (p *Paired) PageHidden() { p.hidden = true }

// PageClosed leaves any other tab to serve.
func (p *Paired) PageClosed() {
	if p.holder().Tab == p.g.tab.id {
		p.g.store.ForgetLive(pairLeaseName)
	}
}

// One tab holds a lease, and talks to the other devices. Whatever one tab stores wakes them all, and the
// holder then renews its lease. If it does not, it is closed or frozen, and another takes over.
const (
	pairLeaseName = "pair-tab"
	// leaseRenewal is how old, in seconds, a lease must be before it is written again.
	leaseRenewal = 4
	// leasePatience is how long the holder has to do that.
	leasePatience = 3 * time.Second
)

func (p *Paired) holder() lease { return store.LoadLive(p.g.store, pairLeaseName, &p.lease) }

// claim takes or renews the lease, if there is anyone to talk to.
func (p *Paired) claim() {
	g, held := p.g, p.holder()
	now := g.unixNow()
	if p.Paired() && (held.Tab != g.tab.id || now < held.At || now >= held.At+leaseRenewal) {
		store.SetLive(g.store, pairLeaseName, &p.lease, lease{g.tab.id, now})
	}
}

func (p *Paired) serves() bool {
	if p.g.device.Dial == nil {
		return false
	}
	if held := p.holder(); held.Tab != "" && held.Tab != p.g.tab.id {
		p.Peers() // This tab still shows how the devices stand.
		p.doubt(held)
		return false
	}
	p.claim()
	return true
}

// doubt takes over from a holder that lets its time to renew go by.
func (p *Paired) doubt(held lease) {
	if p.doubting {
		return
	}
	p.doubting = true
	wasDue := p.g.unixNow() < held.At || p.g.unixNow() > held.At+leaseRenewal
	p.g.device.Clock.After(leasePatience, func() {
		p.doubting = false
		if wasDue && p.holder() == held {
			p.claim()
			p.Wake()
		}
	})
}

// followStore wakes the session if this tab has changed anything that is shared, as typing does not.
func (p *Paired) followStore() {
	if p.Session == nil || !p.Paired() {
		return
	}
	if stage := p.g.store.Stage(); stage != p.woken {
		p.woken = stage
		p.Wake()
	} else if p.holder().Tab == p.g.tab.id {
		p.claim()
	}
}

// Level reports whether nothing is known to be waiting for any device. After a tap it answers without
// summarising the story, so that the tap is drawn no later.
func (p *Paired) Level() bool {
	justPlayed := p.Paired() && p.g.store.PlayedSince(p.summarised)
	return !justPlayed && p.Session.Level()
}

// vault implements pair.Vault.
type vault struct{ store *store.Store }

func (v vault) Load(name string) []byte { return []byte(store.LoadPrivate[string](v.store, name)) }

func (v vault) Save(name string, value []byte) error {
	if len(value) == 0 {
		v.store.ForgetPrivate(name)
		return nil
	}
	return store.SetPrivate(v.store, name, string(value))
}
