package session

import (
	"strconv"

	"yesand/app/browser"
	"yesand/app/journal"
	"yesand/rules"
)

// The routes. docs/architecture.md lists which are promised to stay.
const (
	PlayPath       = "/"
	D6Path         = "/d6"
	CharactersPath = "/characters"
	BuilderPath    = "/characters/new"
	EditorPath     = "/characters/edit"
	SheetPath      = "/sheet"
	PartyPath      = "/party"
	JoinPath       = "/join"
	DisplayPath    = "/display"
	ReceivePath    = "/receive"
	FightPath      = "/fight"
	JournalPath    = "/journal"
	ReadPath       = "/read"
	PrintPath      = "/journal/print"
	CampaignsPath  = "/campaigns"
	TablesPath     = "/tables"
	GenresPath     = "/genres"
	ThreadsPath    = "/threads"
	DeletedPath    = "/deleted"
	MergedPath     = "/merged"
	DevicesPath    = "/devices"
	SettingsPath   = "/settings"
	RulesPath      = "/rules"
	MorePath       = "/more"
)

// The routes of adventures. The fragment of the first may be a link's payload, and that of the others is an id.
const (
	AdventurePath     = "/adventure"
	AdventureEditPath = "/adventure/edit"
	AdventureReadPath = "/adventure/read"
)

// AdventureEditHref is the address of an adventure's editor. With no id it starts a new adventure.
func AdventureEditHref(id rules.ID) string { return AdventureEditPath + "#" + string(id) }

// AdventureReadHref is the address at which an adventure is read and printed. With no id it is the open story's.
func AdventureReadHref(id rules.ID) string { return AdventureReadPath + "#" + string(id) }

// AllAdventuresFragment shows the adventures to choose from, even while one is being run.
const AllAdventuresFragment = "all"

// AllAdventuresHref is their address.
const AllAdventuresHref = AdventurePath + "#" + AllAdventuresFragment

// Pane is the id of the element in which a screen scrolls.
const Pane browser.Element = "pane"

// DealFragment is that of the screen on which a story is dealt.
const DealFragment = "deal"

// DealHref is its address.
const DealHref = PlayPath + "#" + DealFragment

// SequelFragment opens the deal of a sequel to the open story.
const SequelFragment = "sequel"

// SequelHref is the address of that deal.
const SequelHref = PlayPath + "#" + SequelFragment

// CharacterHref is the address of a character's sheet.
func CharacterHref(id rules.ID) string { return CharactersPath + "#" + string(id) }

// FindPrefix starts the fragment of a search in the journal.
const FindPrefix = "find="

// KeptPrefix starts the address of something in the world. A link to it opens
// its card over the present screen.
const KeptPrefix = ThreadsPath + "#"

// EntryPrefix starts the fragment of an entry in the journal.
const EntryPrefix = "entry="

// EntryHref is the address of an entry.
func EntryHref(id journal.EntryID) string {
	return JournalPath + "#" + EntryPrefix + strconv.Itoa(int(id))
}

// PrepareFragment starts that of the screen on which an encounter is prepared. An
// encounter's id may follow it.
const PrepareFragment = "prepare="

// PrepareHref is the address of that screen.
func PrepareHref(id rules.ID) string { return FightPath + "#" + PrepareFragment + string(id) }

// SecretFragment opens the builder on a secret character.
const SecretFragment = "secret"

// StoryOnlyFragment leaves the rolls out of the print view.
const StoryOnlyFragment = "story"
