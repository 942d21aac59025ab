package journal

import (
	"yesand/app/browser"
	"yesand/app/campaign"
	"yesand/app/ui/kit"
	"yesand/rules"
)

// maxAside is how many other entries in a row still count as part of a fight. A
// line of narration belongs in it; hours of play beside a forgotten fight do not.
const maxAside = 5

// fightEnd gives the length of the fight with which the entries begin.
func fightEnd(entries []campaign.Entry) int {
	end := 1
	for i, e := range entries {
		if e.Bout.Number == entries[0].Bout.Number {
			end = i + 1
		} else if e.Bout.Number != 0 || e.Scene != nil || i-end >= maxAside {
			break
		}
	}
	return end
}

// blocks draws entries, with each fight as one block that folds. A fight that is
// over starts folded.
func (r *reader) blocks(entries []campaign.Entry) (nodes []*kit.Node) {
	draw := func(e campaign.Entry) *kit.Node { return article(r.s, e) }
	for len(entries) > 0 {
		bout := entries[0].Bout
		if bout.Number == 0 {
			nodes, entries = append(nodes, draw(entries[0])), entries[1:]
			continue
		}
		n := fightEnd(entries)
		open, touched := r.unfolded[bout.Number]
		if f := r.s.State().Fight; !touched {
			open = f.On() && f.Bout.Number == bout.Number
		}
		nodes = append(nodes, kit.El("details",
			kit.El("summary", kit.Sword.Node(), kit.Words(bout.Name, rules.Count(n, "entry", "entries")), kit.Down.Node()).On("click", func(e browser.Event) {
				e.Prevent()
				r.unfolded[bout.Number] = !open
			}),
			kit.Div("entries", kit.Each(entries[:n], draw)...),
		).Class("bout").Flag("open", open))
		entries = entries[n:]
	}
	return nodes
}

// outOfFight moves a position back to the start of any fight that it is in, so
// that the fight's block is whole.
func (r *reader) outOfFight(position int) int {
	book := r.s.Book()
	first, _ := book.At(position)
	start := position
	for i := position - 1; first.Bout.Number != 0 && i >= max(0, position-maxAside-1) && start-i < turn; i-- {
		if e, _ := book.At(i); e.Bout.Number == first.Bout.Number {
			position = i
		}
	}
	return position
}
