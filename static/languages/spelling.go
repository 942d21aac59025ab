package languages

import (
	"errors"
	"fmt"
	"maps"
	"os/exec"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"yesand/rules/phrasebook"
)

// Misspelt lists the folder's words that are neither in hunspell's dictionary nor in the folder's spelling.txt.
func (f Folder) Misspelt(project string) ([]string, error) {
	file, err := readText(filepath.Join(project, "web/languages", f.Tag, "spelling.txt"))
	if err != nil {
		return nil, err
	}
	spelling := phrasebook.Lists{}
	spelling.Add(file)
	if len(spelling["Dictionary"]) != 1 {
		return nil, errors.New("spelling.txt names no dictionary under “# Dictionary”")
	}
	hunspell := exec.Command("hunspell", "-l", "-i", "utf-8", "-d", spelling["Dictionary"][0])
	hunspell.Env = append(hunspell.Environ(), "LC_ALL=C.UTF-8")
	hunspell.Stdin = strings.NewReader(notWords.ReplaceAllString(strings.Join(f.texts(), "\n"), " "))
	unknown, err := hunspell.Output()
	if err != nil {
		return nil, fmt.Errorf("hunspell, with %s: %w", spelling["Dictionary"][0], err)
	}
	sound := strings.Fields(strings.Join(spelling["Words"], " "))
	words := slices.Compact(slices.Sorted(strings.FieldsSeq(string(unknown))))
	return slices.DeleteFunc(words, func(word string) bool { return slices.Contains(sound, word) }), nil
}

// notWords matches what a spelling check must not see.
var notWords = regexp.MustCompile(strings.Join([]string{
	`%[+.\d]*(\[\d+\])?[a-z%]`, // fmt's verbs
	`\{[^}]*\}`,                // slots
	"`[^`]*`",                  // code
	`\w+://\S*`,                // addresses
	`\pL*\d[\pL\d]*`,           // dice, and other words with digits
	`[-._]`,                    // marks that hunspell would take for part of a word
}, "|"))

// texts gives all that a player may read, but for lists of names.
func (f Folder) texts() []string {
	texts := slices.Collect(maps.Values(f.Catalogue.Messages))
	for _, forms := range f.Catalogue.Plurals {
		texts = slices.AppendSeq(texts, maps.Values(forms))
	}
	for _, file := range f.Adventures {
		texts = append(texts, prose(file)...)
	}
	for name, file := range f.Lists {
		if !slices.Contains([]string{"cues.txt", "voice.txt", "words.txt"}, path.Base(name)) {
			texts = append(texts, rowTexts(name, file)...)
		}
	}
	return texts
}

// rowTexts gives the rows of a file of lists, without their keys.
func rowTexts(name, file string) (texts []string) {
	lists := phrasebook.Lists{}
	lists.Add(file)
	for heading, lines := range lists {
		for _, line := range lines {
			cells := phrasebook.Cells(line)
			switch {
			case slices.Contains([]string{"", "Name", "Names", "Surnames"}, heading):
			case heading == "Concepts":
				texts = append(texts, cells[0], cells[len(cells)-1])
			case path.Base(name) == "shapes.txt":
				texts = append(texts, cells[1:]...)
			default:
				texts = append(texts, cells...)
			}
		}
	}
	return texts
}
