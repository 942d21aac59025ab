package wire

import (
	"slices"
	"time"
)

const (
	// PublishRate is the most publishes that a relay is sent in any second. Some allow no more.
	PublishRate = 10
	// BulkRate is how many of those may be bulk, so that the rest are free for what is urgent.
	BulkRate = 8
	// bulkSize is the size above which a piece is bulk.
	bulkSize = 10 << 10
	// Past these lengths a queue loses its oldest. Bulk has room for the largest message.
	maxUrgent, maxBulk = 4 * PublishRate, 600
)

type publication struct {
	topic    string
	payload  []byte
	retained bool
}

// pacedLine holds back what a relay would not take yet.
type pacedLine struct {
	Line
	clock Clock
	// unlimited is set for the site's own relay, which takes everything at once.
	unlimited bool
	state     connState

	urgent, bulk []publication
	// sent holds the times of the last second's publishes.
	sent     []time.Time
	lastBulk time.Time
	// waking is set while a timer will flush, and finishing once the line is to close when it is empty.
	waking, finishing bool
}

func (l *pacedLine) setUp(up bool) {
	l.state = connected
	if !up {
		l.state, l.urgent, l.bulk = unreachable, nil, nil
	}
}

func (l *pacedLine) add(p publication) {
	if l.state != connected || l.finishing {
		return
	}
	if p.retained {
		outdated := func(old publication) bool { return old.retained && old.topic == p.topic }
		l.urgent, l.bulk = slices.DeleteFunc(l.urgent, outdated), slices.DeleteFunc(l.bulk, outdated)
	}
	if len(p.payload) > bulkSize {
		l.bulk = append(l.bulk[max(0, len(l.bulk)+1-maxBulk):], p)
	} else {
		l.urgent = append(l.urgent[max(0, len(l.urgent)+1-maxUrgent):], p)
	}
	l.flush()
}

// flush publishes all that may go now, and sets a timer for the rest.
func (l *pacedLine) flush() {
	for len(l.urgent)+len(l.bulk) > 0 {
		if wait := l.wait(); wait > 0 {
			l.wakeAfter(wait)
			return
		}
		l.publishNext()
	}
	if l.finishing && l.state != closed {
		l.state = closed
		l.Close()
	}
}

// wait is how long it is until the next publication may go.
func (l *pacedLine) wait() time.Duration {
	l.forgetOld()
	switch {
	case l.unlimited:
		return 0
	case len(l.sent) >= PublishRate:
		return time.Second - l.since(l.sent[0])
	case len(l.urgent) == 0:
		return time.Second/BulkRate - l.since(l.lastBulk)
	}
	return 0
}

func (l *pacedLine) wakeAfter(wait time.Duration) {
	if l.waking {
		return
	}
	l.waking = true
	l.clock.After(wait, func() {
		l.waking = false
		l.flush()
	})
}

func (l *pacedLine) publishNext() {
	var p publication
	if len(l.urgent) > 0 {
		p, l.urgent = l.urgent[0], l.urgent[1:]
	} else {
		p, l.bulk, l.lastBulk = l.bulk[0], l.bulk[1:], l.clock.Now()
	}
	l.sent = append(l.sent, l.clock.Now())
	if p.retained {
		l.Retain(p.topic, p.payload)
	} else {
		l.Publish(p.topic, p.payload)
	}
}

func (l *pacedLine) since(t time.Time) time.Duration { return l.clock.Now().Sub(t).Abs() }

func (l *pacedLine) forgetOld() {
	l.sent = slices.DeleteFunc(l.sent, func(t time.Time) bool { return l.since(t) >= time.Second })
}

func (l *pacedLine) room() int {
	l.forgetOld()
	return max(0, BulkRate-len(l.sent)-len(l.urgent)-len(l.bulk))
}

// finish closes the line once what is urgent has gone, so that a goodbye is heard.
func (l *pacedLine) finish() {
	l.finishing, l.bulk = true, nil
	l.flush()
}
