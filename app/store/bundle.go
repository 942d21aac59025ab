package store

import (
	"bytes"
	"encoding/json"
	"reflect"
	"slices"
	"strings"

	"yesand/app/campaign"
	"yesand/app/format"
)

// A short list is stored in the head. A longer one goes in bundles of these sizes,
// beside the pages, so that a roll rewrites none but those that it changed.
const itemsInBundle, peopleInBundle = 25, 10

// A bundle's name, among the pages and in the head's index, starts with bundleMark,
// and that of some fighters with fightersMark.
const bundleMark, fightersMark = "list-", bundleMark + "fighters-"

// bundle is a run of world items, characters or fighters, or else the story's adventure. Like a page, it
// never changes.
type bundle struct {
	format.Bundle
	name string
	// value is set until it is stored.
	value string
}

// takeRuns takes the adventure and the long lists out of a state, and gives them in runs.
func takeRuns(s *campaign.State) (runs []format.Bundle) {
	if s.Adventure.On() {
		runs = append(runs, format.Bundle{Adventure: s.Adventure.Copy})
		s.Adventure.Copy = nil
	}
	for _, run := range take(&s.World, itemsInBundle) {
		runs = append(runs, format.Bundle{Items: run})
	}
	for _, run := range take(&s.Characters, peopleInBundle) {
		runs = append(runs, format.Bundle{Characters: run})
	}
	for _, run := range take(&s.Fight.Fighters, peopleInBundle) {
		runs = append(runs, format.Bundle{Fighters: run})
	}
	return runs
}

func take[T any](list *[]T, size int) (runs [][]T) {
	if len(*list) > size {
		runs, *list = slices.Collect(slices.Chunk(*list, size)), nil
	}
	return runs
}

// rebundle gives the bundles that the game's lists now need.
func (g *Game) rebundle() (bundles []bundle) {
	for i, run := range takeRuns(new(g.Campaign.State)) {
		b := bundle{Bundle: run, name: g.storedAs(run, i)}
		if b.name == "" {
			b.name, b.value = markOf(run)+g.Journal.newName(), pack(run)
		}
		bundles = append(bundles, b)
	}
	return bundles
}

func markOf(run format.Bundle) string {
	if run.Fighters != nil {
		return fightersMark
	}
	return bundleMark
}

// storedAs gives the name of the stored bundle in a place, if it holds a run.
func (g *Game) storedAs(run format.Bundle, place int) string {
	if place >= len(g.bundles) {
		return ""
	}
	old := g.bundles[place]
	samePeople := reflect.DeepEqual(old.Characters, run.Characters) && reflect.DeepEqual(old.Fighters, run.Fighters)
	if samePeople && slices.Equal(old.Items, run.Items) && reflect.DeepEqual(old.Adventure, run.Adventure) {
		return old.name
	}
	return ""
}

// keepBundles notes which bundles are stored, and marks for removal those that they replace.
func (g *Game) keepBundles(stored []bundle) {
	for i, old := range g.bundles {
		if i >= len(stored) || stored[i].name != old.name {
			g.Journal.replaced = append(g.Journal.replaced, old.name)
		}
	}
	g.bundles = stored
}

// cutBundles takes the bundles' names off the front of a head's index.
func cutBundles(index []byte) (names []string, pages []byte) {
	for bytes.HasPrefix(index, []byte(bundleMark)) {
		var name []byte
		name, index, _ = bytes.Cut(index, []byte(", "))
		names = append(names, string(name))
	}
	return names, index
}

// readCampaign opens a head's first line with the named bundles, and counts those that
// are damaged. A fight cannot go on without some of its fighters, and is left out.
func (s *Store) readCampaign(at Slot, text []byte, version int, names []string) (campaign.Campaign, int, error) {
	var saved format.Campaign
	if err := json.Unmarshal(text, &saved); err != nil {
		return campaign.Campaign{}, 0, err
	}
	damaged, broken := 0, false
	for _, name := range names {
		var run format.Bundle
		value, _ := s.storage.Get(at.pages() + name)
		if _, err := unpack(value, &run); err != nil {
			damaged, broken = damaged+1, broken || strings.HasPrefix(name, fightersMark)
			continue
		}
		saved.Add(run)
	}
	if broken {
		saved.State.Fight = campaign.Fight{}
	}
	c, err := saved.Open(version)
	return c, damaged, err
}

// bundlesOf pairs the names in a head with the runs of the campaign read from it.
func bundlesOf(c campaign.Campaign, names []string) (bundles []bundle) {
	runs := takeRuns(&c.State)
	for i, name := range names[:min(len(names), len(runs))] {
		bundles = append(bundles, bundle{Bundle: runs[i], name: name})
	}
	return bundles
}
