package journal

// Range is a run of positions in a journal, counted from 0. From is included and To is not.
type Range struct {
	From int `json:"from"`
	To   int `json:"to"`
}

// Empty reports whether the range holds no position.
func (r Range) Empty() bool { return r.From >= r.To }

// Reaches reports whether the range holds the position just before an end, and so the entry with that id in a
// seat's copy.
func (r Range) Reaches(end int) bool { return r.From < end && end <= r.To }

// MergeStale joins two ranges of out-of-date entries into one. Everything after the newer range
// has just been sent, so the result ends no later than that.
func (r Range) MergeStale(changed Range) Range {
	switch {
	case r.Empty():
		return changed
	case changed.Empty():
		return Range{r.From, min(r.To, changed.To)}
	}
	return Range{min(r.From, changed.From), changed.To}
}
