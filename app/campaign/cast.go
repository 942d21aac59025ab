package campaign

import (
	"cmp"
	"slices"
	"sync/atomic"

	"yesand/app/campaign/words"
	"yesand/rules"
)

// Sighting is where the story last had someone or something.
type Sighting struct {
	Entry EntryID `json:"entry"`
	Scene int     `json:"scene"`
}

// Cast finds the campaign's names in a text.
type Cast struct {
	*words.Index
	// Edition differs whenever the names do.
	Edition int
	names   []words.Name
}

// lastCast is kept because the names seldom change and take a while to index.
var lastCast atomic.Pointer[Cast]

// Cast gives the names of the characters and of all that is in the world.
func (s State) Cast() *Cast {
	last := cmp.Or(lastCast.Load(), &Cast{})
	same := last.Index != nil && len(last.names) == len(s.Threads)+len(s.Characters)
	for i := 0; same && i < len(last.names); i++ {
		same = last.names[i] == s.name(i)
	}
	if same {
		return last
	}
	cast := &Cast{Edition: last.Edition + 1}
	for i := range len(s.Threads) + len(s.Characters) {
		cast.names = append(cast.names, s.name(i))
	}
	cast.Index = words.NewIndex(cast.names)
	lastCast.Store(cast)
	return cast
}

// name counts through the threads and then the characters.
func (s *State) name(i int) words.Name {
	if i >= len(s.Threads) {
		c := &s.Characters[i-len(s.Threads)]
		return words.Name{ID: c.ID, Full: c.Name, Sort: words.Person}
	}
	th := &s.Threads[i]
	name := words.Name{ID: th.ID, Full: th.Name, Others: th.Aliases}
	switch th.Kind {
	case Person:
		name.Sort = words.Person
	case Place:
		name.Sort = words.Place
	}
	return name
}

// Within lists whom and what an entry is about, by id.
func (c *Cast) Within(e Entry) (ids []rules.ID) {
	texts := []string{e.Words(), e.Note, e.Deed.Who, e.Deed.Target}
	switch body := e.Body.(type) {
	case Beat:
		ids = append(ids, body.Thread.ID)
	case Check:
		ids = append(ids, body.ID)
	case Draw:
		ids, texts = append(ids, body.About), append(texts, body.Text)
	case Choice:
		texts = append(texts, body.Answer())
	default:
	}
	for _, text := range texts {
		for _, m := range c.Mentions(text) {
			ids = append(ids, m.ID)
		}
	}
	return slices.DeleteFunc(ids, func(id rules.ID) bool { return id == "" })
}

// noteSightings marks whatever the turn's new entries name as seen. A secret
// entry leaves no mark on what is public.
func (t *turn) noteSightings() {
	if len(t.Threads) == 0 || Travels(t.command.Action) {
		return
	}
	for _, edit := range t.edits {
		if edit.Old != nil || edit.Before != 0 {
			continue
		}
		for _, id := range t.Cast().Within(*edit.New) {
			if i := IndexOf(t.Threads, id); i >= 0 && (t.Threads[i].Secret || !edit.New.Secret) {
				(*t.ownThreads())[i].Seen = Sighting{edit.New.ID, t.Scene.Number}
			}
		}
	}
}
