package campaign

import "slices"

// IsMissing reports whether a recruit is a saved character, or a person in the world, who has been deleted.
func (s State) IsMissing(r Recruit) bool {
	_, saved := Find(s.Characters, r.Character)
	return r.Character != "" && !saved && !s.LacksStats(r)
}

// MissingFrom names those of a line-up who have been deleted.
func (s State) MissingFrom(l Lineup) (names []string) {
	for _, r := range l.Recruits {
		if s.IsMissing(r) {
			names = append(names, s.NameOf(r))
		}
	}
	return names
}

// WithoutMissing gives a line-up without those who have been deleted.
func (s State) WithoutMissing(l Lineup) Lineup {
	l.Recruits = slices.DeleteFunc(slices.Clone(l.Recruits), s.IsMissing)
	return l
}
