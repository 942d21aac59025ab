// Package adventuretext reads an adventure that was written as Markdown: headings are parts, quotes are read
// aloud, and the rest is private. Whatever could be either is private.
package adventuretext

import (
	"cmp"
	"errors"
	"path"
	"slices"
	"strconv"
	"strings"

	"yesand/app/adventure"
	"yesand/app/campaign"
	"yesand/app/exchange/journalfile"
	"yesand/rules"
)

// The size of the longest text that is read.
const (
	MaxMegabytes = 1
	MaxBytes     = MaxMegabytes << 20
)

// Why a text is not an adventure.
const (
	ErrEmpty    rules.Code = "adventuretext.empty"
	ErrNotText  rules.Code = "adventuretext.notText"
	ErrBackup   rules.Code = "adventuretext.backup"
	ErrFile     rules.Code = "adventuretext.file"
	ErrTooLarge rules.Code = "adventuretext.tooLarge"
)

// Reading is the adventure that a text makes, and what its writer may not expect.
type Reading struct {
	// Adventure is valid once it is given an id.
	Adventure adventure.Adventure
	// Titled is set if the text or its file's name gave the title.
	Titled bool
	// PrivateQuotes counts the quotes, whole or in part, that went into the notes.
	PrivateQuotes int
	// Absent names the pictures and notes that the text embeds, which do not come with it.
	Absent []string
}

// Read makes an adventure of a file, or of pasted text, whose name is "". The progress may be nil.
func Read(name string, data []byte, progress campaign.Progress) (Reading, error) {
	if len(data) > MaxBytes {
		return Reading{}, rules.Refuse(ErrTooLarge, MaxMegabytes)
	}
	document, err := journalfile.ReadDocument(data, progress)
	switch {
	case errors.Is(err, journalfile.ErrAdventure):
		return Reading{}, ErrFile
	case errors.Is(err, journalfile.ErrBackup):
		return Reading{}, ErrBackup
	case err != nil:
		return Reading{}, ErrNotText
	case len(document.Blocks) == 0:
		return Reading{}, ErrEmpty
	}
	b := builder{titles: countTitles(document.Blocks)}
	b.Absent = document.Absent
	b.Adventure.Title = document.Title
	b.addNote(document.Properties)
	b.addDocument(outline(document.Blocks))

	title := cmp.Or(b.Adventure.Title, titleOfFile(name))
	b.Titled = title != ""
	b.Adventure.Title = rules.Shorten(cmp.Or(title, Untitled()), rules.MaxName)
	b.finish()
	return b.Reading, validate(b.Adventure)
}

func validate(a adventure.Adventure) error {
	a.ID = "unsaved"
	return a.Validate()
}

func titleOfFile(name string) string {
	name = path.Base("/" + strings.ToValidUTF8(name, ""))
	return strings.Join(strings.Fields(strings.Trim(strings.TrimSuffix(name, path.Ext(name)), "/")), " ")
}

// builder gathers an adventure, a part at a time.
type builder struct {
	Reading
	titles titleCounts
	// part is the one being gathered. What comes before the first heading goes into the first part.
	part  adventure.Part
	notes []string
	// begun is set once a heading has named the part, and ids counts those given out.
	begun bool
	ids   int
}

func (b *builder) addDocument(whole *section) {
	if len(whole.children) == 1 && b.mayBeTitle(whole.children[0]) {
		b.addBlocks(whole.blocks, true)
		whole = whole.children[0]
		b.Adventure.Title = whole.heading.Title
		b.keepWhatTitleLacks(whole.heading)
	}
	b.addBlocks(b.takePitch(whole), false)
	for _, child := range whole.children {
		if !b.takePitchSection(child) {
			b.addPart(child)
		}
	}
}

// mayBeTitle reports whether a lone top heading is the title. It is a part if the front matter has another
// title, and no other heading could be one.
func (b *builder) mayBeTitle(top *section) bool {
	named := b.Adventure.Title
	return named == "" || named == top.heading.Title || len(top.children) > 0
}

// takePitch takes the pitch out of what stands before the parts, and gives the rest. Players see the pitch,
// so it is only a paragraph that is called one, or a lone quote straight under the title.
func (b *builder) takePitch(whole *section) (rest []journalfile.Block) {
	rest = slices.Clone(whole.blocks)
	hasTitleAndParts := whole.heading.Level > 0 && len(whole.children) > 0
	for i, block := range rest {
		pitch, unmarked := block.Markdown, ""
		if isSpoken(block) {
			pitch, unmarked = splitQuote(block)
		} else {
			pitch, unmarked, _ = strings.Cut(pitch, "\n")
		}
		label := pitchLabel().FindString(pitch)
		epigraph := i == 0 && hasTitleAndParts && isSpoken(block) && !slices.ContainsFunc(rest[1:], isSpoken)
		if (label != "" || epigraph) && b.setPitch(pitch[len(label):]) {
			rest[i] = journalfile.Block{Markdown: unmarked, Comments: block.Comments}
			break
		}
	}
	return rest
}

// takePitchSection takes the first paragraph under a heading "Pitch", and reports whether there was one.
func (b *builder) takePitchSection(s *section) bool {
	if !pitchHeading().MatchString(s.heading.Title) || len(s.blocks) == 0 || len(s.children) > 0 {
		return false
	}
	first := s.blocks[0]
	pitch, unmarked := first.Markdown, ""
	if first.Quote {
		pitch, unmarked = splitQuote(first)
	}
	if isPrivate(first) || !b.setPitch(pitch) {
		return false
	}
	b.addComments(s.heading)
	b.addNote(unmarked)
	b.addComments(first)
	b.addBlocks(s.blocks[1:], true)
	return true
}

func (b *builder) setPitch(pitch string) bool {
	pitch = strings.TrimSpace(pitch)
	if b.Adventure.Pitch != "" || pitch == "" || rules.Cut(pitch, rules.MaxQuestion) != pitch {
		return false
	}
	b.Adventure.Pitch = pitch
	return true
}

// addPart adds a section as a part, and after it any of its subsections that are parts too.
func (b *builder) addPart(s *section) {
	scenes := b.titles.scenes(s)
	private := privateHeading().MatchString(s.heading.Title)
	b.endPart()
	if !private && len(s.blocks) == 0 && len(scenes) > 0 && scenes[0] {
		// A heading that only groups parts is kept in the notes of the first.
		b.addBlocks([]journalfile.Block{s.heading}, true)
	} else {
		b.begun, b.part.Title = true, rules.Shorten(s.heading.Title, rules.MaxName)
		b.keepWhatTitleLacks(s.heading)
		b.addBlocks(s.blocks, private)
	}
	for i, child := range s.children {
		if scenes[i] && !private {
			b.addPart(child)
		} else {
			b.addSubsection(child, private)
		}
	}
}

// keepWhatTitleLacks puts a heading's comments in the notes, and the heading too if a title cannot hold it.
func (b *builder) keepWhatTitleLacks(heading journalfile.Block) {
	if rules.Cut(heading.Title, rules.MaxName) != heading.Title || strings.Contains(heading.Markdown, "](") {
		b.addNote(heading.Markdown)
	}
	b.addComments(heading)
}

// addSubsection adds a section to the present part, with its heading in the notes.
func (b *builder) addSubsection(s *section, private bool) {
	private = private || privateLine().MatchString(s.heading.Title)
	onlyLabel := spokenLabel().ReplaceAllString(s.heading.Title, "") == ""
	if !onlyLabel {
		b.addNote(s.heading.Markdown)
	}
	b.addComments(s.heading)
	b.addBlocks(s.blocks, private)
	for _, child := range s.children {
		b.addSubsection(child, private)
	}
}

// addBlocks adds blocks to the present part. If they are private, even their quotes are notes.
func (b *builder) addBlocks(blocks []journalfile.Block, private bool) {
	for _, block := range blocks {
		note, quoted := block.Markdown, block.Quote || block.HoldsQuote
		if isSpoken(block) && !private {
			var spoken string
			spoken, note = splitQuote(block)
			b.addPassage(spoken)
		}
		if quoted && note != "" {
			b.PrivateQuotes++
		}
		b.addNote(note)
		b.addComments(block)
	}
}

func (b *builder) addPassage(spoken string) {
	if spoken != "" {
		b.part.ReadAloud = append(b.part.ReadAloud, adventure.Passage{ID: b.newID(), Text: spoken})
	}
}

func (b *builder) addComments(block journalfile.Block) {
	for _, comment := range block.Comments {
		b.addNote(comment)
	}
}

func (b *builder) addNote(note string) {
	if strings.TrimSpace(note) != "" {
		b.notes = append(b.notes, note)
	}
}

// endPart files the part that is being gathered, if a heading has begun it.
func (b *builder) endPart() {
	if !b.begun {
		return
	}
	b.part.ID, b.part.Notes = b.newID(), strings.Join(b.notes, "\n\n")
	b.Adventure.Parts = append(b.Adventure.Parts, b.part)
	b.part, b.notes, b.begun = adventure.Part{}, nil, false
}

// finish files the last part. A text with no heading for a part makes one, named as the adventure is.
func (b *builder) finish() {
	if !b.begun && len(b.notes)+len(b.part.ReadAloud) > 0 {
		b.begun, b.part.Title = true, b.Adventure.Title
	}
	b.endPart()
}

func (b *builder) newID() rules.ID {
	b.ids++
	return rules.ID("text-" + strconv.Itoa(b.ids))
}
