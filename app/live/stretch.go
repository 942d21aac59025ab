package live

// Stretch is places in the GM's journal, counted from 0, up to but not with To.
type Stretch struct {
	From int `json:"from"`
	To   int `json:"to"`
}

func (s Stretch) empty() bool { return s.From >= s.To }

// with gives what is stale once another stretch is too, and all after that has been sent.
func (s Stretch) with(changed Stretch) Stretch {
	switch {
	case s.empty():
		return changed
	case changed.empty():
		return Stretch{s.From, min(s.To, changed.To)}
	}
	return Stretch{min(s.From, changed.From), changed.To}
}
