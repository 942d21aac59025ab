package campaign

import (
	"yesand/rules/yesno"
)

// Public gives what may leave the GM's device: every export, print view, recap
// and live view is made from it. It lists what goes, so a new field stays home
// until it is added here.
func (w Whole) Public() Whole {
	s := w.Campaign.State
	public := State{
		Name: s.Name, Scene: s.Scene, Setting: s.Setting, Solo: s.Solo, DoOvers: s.DoOvers,
		Options: s.Options, Fights: s.Fights,
	}
	for _, c := range s.Characters {
		if !c.Secret {
			public.Characters = append(public.Characters, publicCharacter(c))
		}
	}
	for _, th := range s.Threads {
		if !th.Secret {
			public.Threads = append(public.Threads, publicThread(th))
		}
	}
	for _, m := range s.Modifiers {
		if _, owned := Find(public.Threads, s.ownerID(m)); owned {
			public.Modifiers = append(public.Modifiers, Modifier{ID: m.ID, Modifier: m.Modifier, Owner: m.Owner})
		}
	}
	public.Fight = Fight{Fight: s.Fight.Clone(), Bout: s.Fight.Bout, Entry: s.Fight.Entry}
	for i, x := range s.Fight.Fighters {
		public.Fight.Fighters[i].Character = publicCharacter(x.Character)
	}
	if !s.Call.Secret {
		public.Call = s.Call
	}
	entries := make(Entries, 0, len(w.Entries))
	for _, e := range w.Entries {
		if !e.Secret {
			entries = append(entries, publicEntry(e))
		}
	}
	if entries.Index(s.Latest.Entry) >= 0 {
		public.Latest = s.Latest
	}
	c := w.Campaign
	return Whole{Campaign{ID: c.ID, State: public, Revision: c.Revision, LastEntry: c.LastEntry}, entries}
}

func publicCharacter(c yesno.Character) yesno.Character {
	sheet := yesno.Sheet{
		Name: c.Name, Concept: c.Concept, GM: c.GM, Stats: c.Stats, Skills: c.Skills, Ability: c.Ability,
		Armour: c.Armour, MaxHealth: c.MaxHealth, Gear: c.Gear,
	}
	if !c.GM {
		sheet.Notes = c.Notes
	}
	return yesno.Character{ID: c.ID, Sheet: sheet, Status: c.Status, Origin: c.Origin}
}

func publicThread(th Thread) Thread {
	public := th.brief()
	public.Aliases, public.Note, public.Pinned = th.Aliases, th.Note, th.Pinned
	public.Since, public.Seen = th.Since, th.Seen
	return public
}

func publicEntry(e Entry) Entry {
	return Entry{
		ID: e.ID, At: e.At, Body: e.Body, Events: e.Events, Bout: e.Bout, Deed: e.Deed,
		Question: e.Question, Note: e.Note, Struck: e.Struck,
		Inserted: e.Inserted, Reused: e.Reused, SceneCheck: e.SceneCheck, By: e.By,
	}
}
