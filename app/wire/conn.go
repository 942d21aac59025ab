package wire

// Line is a connection to one relay, which reconnects by itself. It may lose, repeat and
// reorder what is published on it.
type Line interface {
	Publish(topic string, payload []byte)
	// Retain publishes, and asks the relay to keep the payload for later subscribers, in place of
	// the topic's last. An empty payload clears it. A relay may forget. One that refuses to retain
	// is not sent the payload at all.
	Retain(topic string, payload []byte)
	// CheckConnection tests the connection at once, and reconnects if it is dead.
	CheckConnection()
	Close()
}

// Conn is a Line to several relays at once, which is up while any of them is.
type Conn interface {
	Line
	// Room is how many more pieces of bulk may be published now. It is 0 while the connection is
	// down, and comes back at BulkRate a second.
	Room() int
}

// Listener is told what happens on a Conn or a Line.
type Listener struct {
	// Connected is told each time that a relay is reached, and each time that a try fails or a
	// connection is lost with no other left.
	Connected func(up bool)
	Received  func(topic string, payload []byte)
	// Refused, which may be nil, is told why a relay turned the device away, just before Connected.
	// That relay is not tried again until CheckConnection.
	Refused func(why error)
}

// Dialer opens a connection that listens to some topics. It calls the listener only
// after it has returned.
type Dialer func(relays Relays, topics []string, l Listener) Conn

// LineDialer is a Dialer for one relay.
type LineDialer func(relay Relay, topics []string, l Listener) Line
