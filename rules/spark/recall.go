package spark

import (
	"slices"
	"strings"

	"yesand/rules/phrasebook"
)

// Subject is the kind of thing from a player's own story that a spark can bring back.
type Subject string

// The subjects.
const (
	APerson Subject = "person"
	APlace  Subject = "place"
	AThread Subject = "thread"
	AClock  Subject = "clock"
)

// Slot stands for the subject's name in a recall.
const Slot = "_"

var recallLists = phrasebook.Cached(func() phrasebook.Lists { return data.Lists("recalls.txt") })

// recalls holds the lists whose headings name some sparks and a subject, as in "Trouble, Complication: place".
var recalls = phrasebook.Cached(func() map[Spark]map[Subject][]string {
	all := map[Spark]map[Subject][]string{}
	for _, list := range lists {
		all[list.spark] = map[Subject][]string{}
	}
	for heading := range recallLists() {
		names, subject, isRecall := strings.Cut(heading, ": ")
		if !isRecall {
			continue
		}
		for name := range strings.SplitSeq(names, ", ") {
			s, _ := Named(name)
			all[s][Subject(subject)] = recallLists().Rows(heading)
		}
	}
	return all
})

// Recalls lists the ways in which a spark can bring a subject back, if it can.
// They may call the other tables.
func (s Spark) Recalls(about Subject) []string { return slices.Clone(recalls()[s][about]) }

// Fill puts a subject's name in the slot of a recall that was drawn.
func (about Subject) Fill(recall, name string) string {
	first, rest, _ := strings.Cut(name, " ")
	switch {
	case about != APerson && about != APlace:
		name = strings.Replace(recallLists()["quoted"][0], Slot, name, 1)
	case !strings.HasPrefix(recall, Slot) && isArticle(first) && rest != "":
		name = strings.ToLower(first) + " " + rest
	}
	i := strings.LastIndex(recall, Slot)
	if i < 0 {
		return recall
	}
	return recall[:i] + name + recall[i+len(Slot):]
}

func isArticle(word string) bool {
	return slices.Contains(recallLists().Rows("articles"), strings.ToLower(word))
}
