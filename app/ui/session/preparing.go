package session

import (
	"strconv"
	"strings"

	"yesand/app/archive"
	"yesand/app/merge"
	"yesand/rules"
)

// What stands between an adventure's id and that of a part or a hero, in the editor's fragment.
const (
	partMark = "/part="
	heroMark = "/hero="
)

// AdventurePartHref is the address at which a part is edited.
func AdventurePartHref(adventure, part rules.ID) string {
	return AdventureEditHref(adventure) + partMark + string(part)
}

// AdventurePartOf reads the editor's fragment. The part is empty if it names none.
func AdventurePartOf(fragment string) (adventure, part rules.ID) {
	before, after, _ := strings.Cut(fragment, partMark)
	return rules.ID(before), rules.ID(after)
}

// ReadyHeroHref is the address at which a ready-made hero is edited, or with no id built.
func ReadyHeroHref(adventure, hero rules.ID) string {
	return AdventureEditHref(adventure) + heroMark + string(hero)
}

// ReadyHeroOf reads the editor's fragment, and reports whether it is a ready-made hero's.
func ReadyHeroOf(fragment string) (adventure, hero rules.ID, found bool) {
	before, after, found := strings.Cut(fragment, heroMark)
	return rules.ID(before), rules.ID(after), found
}

// AdventureDraft names the draft of one of an adventure's fields. Two ids would be too long for a name,
// so it has their hash.
func AdventureDraft(adventure rules.ID, field string) archive.DraftName {
	hash := merge.AuthorOf(string(adventure) + "/" + field)
	return archive.DraftName("adventure-" + strconv.FormatInt(int64(hash), 10))
}

// Removal is something that was taken out of an adventure in this tab.
type Removal struct {
	Adventure rules.ID
	// BringBack reports whether it could.
	BringBack func() bool
}
