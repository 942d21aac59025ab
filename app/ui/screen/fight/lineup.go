package fight

import (
	"slices"
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"yesand/app/browser"
	"yesand/app/campaign"
	"yesand/app/engine"
	"yesand/app/text"
	"yesand/app/ui/kit"
	"yesand/rules"
	"yesand/rules/fight"
)

// selection is what the player has picked in the line-up.
type selection struct {
	// target is whom they have picked in this turn, in place of the suggestion.
	target rules.ID
	// together keeps the target for the rest of a pack whose joint attack has paused.
	together bool
	// unfolded are the kinds of the packs that are shown one by one.
	unfolded []string
}

func (p *selection) folded(pack []fight.Fighter) bool {
	return len(pack) > 1 && !slices.Contains(p.unfolded, pack[0].Kind())
}

func (p *selection) toggleFold(kind string) {
	if i := slices.Index(p.unfolded, kind); i >= 0 {
		p.unfolded = slices.Delete(p.unfolded, i, i+1)
	} else {
		p.unfolded = append(p.unfolded, kind)
	}
}

// packs cuts the order into runs of like fighters. Most are of one.
func packs(fighters []fight.Fighter) (all [][]fight.Fighter) {
	for len(fighters) > 0 {
		n := 1
		for n < len(fighters) && fighters[n].Earlier == fighters[0].Earlier && fighters[n].Like(fighters[0]) {
			n++
		}
		all, fighters = append(all, fighters[:n]), fighters[n:]
	}
	return all
}

// rowOf is the id of a fighter's row, which is their pack's while that is folded.
func (sc *Screen) rowOf(id rules.ID) browser.Element {
	for _, pack := range packs(sc.fight().Fighters) {
		if sc.picked.folded(pack) && campaign.IndexOf(pack, id) >= 0 {
			return packID(pack[0].ID)
		}
	}
	return fighterID(id)
}

// The rows of a small fight grow to fill the screen. The style sheet has a class for each count of rows.
const fewFighters, fewRows = 10, 8

// lineUp draws everyone in the order of initiative.
func (sc *Screen) lineUp(enemies healthShown) app.UI {
	earlier, later := sc.lines(enemies)
	rows := len(earlier) + len(later)
	small := len(sc.fight().Fighters) <= fewFighters && rows <= fewRows
	size := kit.When(small, kit.Classes("few", "rows-"+strconv.Itoa(rows)))
	return kit.Div(kit.Classes("fighters", size), slices.Concat(
		sc.half(text.T("Early in the round"), earlier),
		sc.half(text.T("Late in the round"), later),
	)...)
}

// lines gives what the rows show, in the two halves of the round.
func (sc *Screen) lines(enemies healthShown) (earlier, later []line) {
	s, f := sc.S, sc.fight()
	mayAim := !f.Waiting() && s.May(engine.Act{})
	mayCorrect := s.May(engine.Reorder{})
	target := f.Pending.Target
	if mayAim {
		target = sc.plan(fight.Attack).Target
	}
	roles := turnRoles{actor: f.Actor(), target: target}
	for _, pack := range packs(f.Fighters) {
		lines, folded := &later, sc.picked.folded(pack)
		if pack[0].Earlier {
			lines = &earlier
		}
		if len(pack) > 1 {
			*lines = append(*lines, packLine(s, pack, folded, roles, enemies))
		}
		for i := 0; i < len(pack) && !folded; i++ {
			l := fighterLine(s, &pack[i], roles.of(&pack[i]), enemies)
			l.inPack, l.adjustable = len(pack) > 1, mayCorrect
			l.tappable = mayCorrect || mayAim && f.CanAim(fight.Attack, l.id)
			*lines = append(*lines, l)
		}
	}
	return earlier, later
}

func (sc *Screen) half(title string, lines []line) []app.UI {
	if lines == nil {
		return nil
	}
	blocks := []app.UI{app.H2().Class("eyebrow").Text(title)}
	for chunk := range slices.Chunk(lines, rowsInBlock) {
		blocks = append(blocks, &block{Lines: chunk, S: sc.S, Picked: &sc.picked})
	}
	return blocks
}
