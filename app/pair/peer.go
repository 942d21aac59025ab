package pair

import (
	"encoding/json"
	"slices"
	"time"

	"yesand/rules"
)

// peer is what this tab knows of another device.
type peer struct {
	member
	id rules.ID
	// isMember is cleared when it is unpaired, which may happen while a step waits for the browser.
	isMember bool
	standing

	// run and number are those of its latest letter.
	run    digest
	number int
	// told are the latest versions of this device's holdings that it was sent, and base the one that
	// it last said it knew.
	told []version
	base version
	// packed has what it lacks, and fetching the large parcels that it has for this device.
	packed   map[rules.ID]packed
	fetching map[rules.ID]parcel

	// letterOwed and noticeOwed are set when it has asked for an answer.
	letterOwed, noticeOwed bool
	// greetings is how many more times it is asked for news, even if this device has none.
	greetings int
	// asked is the news that it was last sent, at askedAt. That has been repeated a number of times.
	asked   digest
	askedAt time.Time
	repeats int
	// sentParcels is set if the parcels went with that news.
	sentParcels bool
	// awaited is set until it answers, and misses counts the answers in a row that did not come in time.
	awaited bool
	misses  int
	// leftNews is the news that was last left for it with the relay, in leftPieces at leftAt.
	// leftWhole is the version of this device's holdings then, if all that it lacked was in it.
	leftNews, leftWhole digest
	leftPieces          int
	leftAt              time.Time
}

// standing is what is remembered of another device, for the next visit and for other tabs.
type standing struct {
	// The version is its holdings, as far as this device knows.
	version
	// Heard is the version of this device's holdings that it knows, and Circle that of the circle.
	Heard  digest `json:"heard,omitempty"`
	Circle digest `json:"circle,omitempty"`
	// Left is the version of this device's holdings of which a relay took all that it lacked.
	Left      digest `json:"left,omitempty"`
	LastHeard int64  `json:"lastHeard,omitzero"`
	Open      bool   `json:"open,omitzero"`
}

// greet has the device asked for news at once, and a few times more if it does not answer.
func (p *peer) greet() {
	const tries = 4
	p.greetings, p.asked, p.leftNews, p.awaited = tries, "", "", false
}

// heardLive notes a message that was not retained, and so shows that the device is open.
func (p *peer) heardLive(now time.Time) {
	p.Open, p.awaited, p.misses, p.LastHeard = true, false, 0, now.Unix()
}

// tell remembers a version of this device's holdings that the peer may come to know.
func (p *peer) tell(v version) {
	const remembered = 8
	if !slices.ContainsFunc(p.told, func(old version) bool { return old.Sum == v.Sum }) {
		p.told = append(p.told[max(0, len(p.told)+1-remembered):], v)
	}
}

// hear notes which version of this device's holdings the peer knows. That may be a likely one, or any
// that it was told.
func (p *peer) hear(sum digest, likely version) {
	known := append([]version{likely, p.base}, p.told...)
	p.Heard, p.base = sum, version{}
	if i := slices.IndexFunc(known, func(v version) bool { return v.Sum == sum }); i >= 0 {
		p.base = known[i]
	}
}

// progressName is its name in the Vault.
const progressName = "pair-progress"

// progress is how a device stands with the others. Only the tab that serves writes it. Losing it costs
// a longer letter, and the shortcut to a closed device.
type progress struct {
	Mine  version               `json:"mine"`
	Peers map[rules.ID]standing `json:"peers"`
	// Bases have the changes that turn Mine back into the version that each peer knows.
	Bases map[rules.ID]holdings `json:"bases"`
}

func (s *Session) saveProgress() {
	saved := progress{s.mine, map[rules.ID]standing{}, map[rules.ID]holdings{}}
	for id, p := range s.peers {
		saved.Peers[id] = p.standing
		if p.base.Sum != "" {
			saved.Bases[id] = p.base.Has.since(s.mine.Has)
		}
	}
	value := encode(saved)
	if string(value) != s.storedProgress && s.device.Vault.Save(progressName, value) == nil {
		s.storedProgress = string(value)
	}
}

func (s *Session) loadProgress() {
	var saved progress
	value := s.device.Vault.Load(progressName)
	if string(value) == s.storedProgress || json.Unmarshal(value, &saved) != nil {
		return
	}
	s.storedProgress, s.mine, s.stale = string(value), saved.Mine, true
	for id, p := range s.peers {
		p.standing = saved.Peers[id]
		p.tell(s.mine)
		p.hear(p.Heard, versionOf(s.mine.Has.with(saved.Bases[id])))
	}
}
