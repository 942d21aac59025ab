package adventuretext

import (
	"slices"
	"strings"

	"yesand/app/exchange/journalfile"
)

// section is a heading, the blocks straight under it, and the sections of lower rank that follow them.
type section struct {
	// heading is zero for the whole document.
	heading  journalfile.Block
	blocks   []journalfile.Block
	children []*section
}

// outline nests a document's blocks under their headings.
func outline(blocks []journalfile.Block) *section {
	open := []*section{{}}
	for _, block := range blocks {
		for block.Level > 0 && open[len(open)-1].heading.Level >= block.Level {
			open = open[:len(open)-1]
		}
		parent := open[len(open)-1]
		if block.Level == 0 {
			parent.blocks = append(parent.blocks, block)
			continue
		}
		child := &section{heading: block}
		parent.children = append(parent.children, child)
		open = append(open, child)
	}
	return open[0]
}

func isSpoken(block journalfile.Block) bool { return block.Quote && !isPrivate(block) }

// speaks reports whether a section has anything to read aloud, at any depth.
func (s *section) speaks() bool {
	return slices.ContainsFunc(s.blocks, isSpoken) || slices.ContainsFunc(s.children, (*section).speaks)
}

// passageSites counts the places in a section that have something to read aloud: itself, and each child.
func (s *section) passageSites() (count int) {
	if slices.ContainsFunc(s.blocks, isSpoken) {
		count++
	}
	for _, child := range s.children {
		if child.speaks() {
			count++
		}
	}
	return count
}

// titleCounts holds how often each heading occurs, in lower case.
type titleCounts map[string]int

func countTitles(blocks []journalfile.Block) titleCounts {
	counts := titleCounts{}
	for _, block := range blocks {
		if block.Level > 0 {
			counts[strings.ToLower(block.Title)]++
		}
	}
	return counts
}

// isLabel reports whether a subheading says what kind of text follows, as "Clues" does in every scene.
func (c titleCounts) isLabel(title string) bool {
	labelled := spokenLabel().MatchString(title) || privateLine().MatchString(title)
	return labelled || c[strings.ToLower(title)] > 1
}

// scenes tells, for each child of a section, whether it is a part of its own, as an act's scenes are. It is
// if the section only groups its children, or if it is one of several places with something to read aloud.
func (c titleCounts) scenes(s *section) []bool {
	onlyGroups, several := len(s.blocks) == 0, s.passageSites() > 1
	scenes := make([]bool, len(s.children))
	for i, child := range s.children {
		scenes[i] = !c.isLabel(child.heading.Title) && (onlyGroups || several && child.speaks())
	}
	return scenes
}
