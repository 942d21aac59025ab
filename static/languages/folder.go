// Package languages reads the folders under web/languages, checks each against the English, and deals
// samples from it for a translator to read.
package languages

import (
	"encoding/json"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"golang.org/x/text/language"
	"golang.org/x/text/language/display"

	"yesand/app/text"
	"yesand/rules"
	"yesand/rules/phrasebook"
)

// English is the tag of the language that is built into the program.
const English = "en"

// englishLists says where each section's English files are, beside the code that embeds them.
var englishLists = map[string]string{
	"names": "app/names/data/en", "plot": "rules/plot/data/en", "setting": "rules/setting/data/en",
	"spark": "rules/spark/data/en", "voice": "rules/voice/data/en",
}

// Folder is all that one language has.
type Folder struct {
	Tag       string
	Catalogue text.Language
	// Lists has the text of each of the rules' files, and Adventures that of each adventure, by its path.
	Lists, Adventures map[string]string
}

// Translations lists the tags of a project's languages, but for English.
func Translations(project string) (tags []string, err error) {
	entries, err := os.ReadDir(filepath.Join(project, "web/languages"))
	for _, entry := range entries {
		if entry.IsDir() && entry.Name() != English {
			tags = append(tags, entry.Name())
		}
	}
	return tags, err
}

// Read reads a language's folder. Any file may be missing, which is for Check to say.
func Read(project, tag string) (Folder, error) {
	parsed, err := language.Parse(tag)
	if err != nil {
		return Folder{}, fmt.Errorf("web/languages/%s is not named by a language tag: %w", tag, err)
	}
	f := Folder{tag, text.Language{Tag: parsed}, map[string]string{}, map[string]string{}}
	home := filepath.Join(project, "web/languages", tag)
	if _, err := os.Stat(home); err != nil {
		return Folder{}, err
	}
	for section, source := range englishLists {
		from := filepath.Join(home, section)
		if tag == English {
			from = filepath.Join(project, source)
		}
		if err := gather(f.Lists, section, from); err != nil {
			return Folder{}, err
		}
	}
	if err := gather(f.Adventures, "adventures", filepath.Join(home, "adventures")); err != nil {
		return Folder{}, err
	}
	return f, readCatalogue(filepath.Join(home, "messages.json"), &f.Catalogue)
}

func readCatalogue(name string, into *text.Language) error {
	file, err := readText(name)
	if os.IsNotExist(err) {
		return nil
	}
	if err == nil {
		err = json.Unmarshal([]byte(file), into)
	}
	if err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	return nil
}

// gather adds the files under a folder, if it exists, by their paths within a section.
func gather(files map[string]string, section, folder string) error {
	err := fs.WalkDir(os.DirFS(folder), ".", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || strings.HasPrefix(entry.Name(), ".") {
			return err
		}
		files[section+"/"+path], err = readText(filepath.Join(folder, path))
		return err
	})
	if os.IsNotExist(err) {
		return nil
	}
	return err
}

// readText takes off the byte order mark and the carriage returns that some editors add.
func readText(name string) (string, error) {
	file, err := os.ReadFile(name)
	return strings.ReplaceAll(strings.TrimPrefix(string(file), "\ufeff"), "\r\n", "\n"), err
}

// Name is what the language calls itself.
func (f Folder) Name() string { return rules.Capital(display.Self.Name(f.Catalogue.Tag)) }

// While runs a job with the whole program in the folder's language, and then goes back to English.
func (f Folder) While(job func() error) error {
	if err := text.Use(f.Catalogue); err != nil {
		return err
	}
	phrasebook.Use(func(path string) string { return f.Lists[path] })
	defer func() {
		phrasebook.Use(nil)
		_ = text.Use(text.Language{Tag: language.English}) // With no messages it cannot fail.
	}()
	return job()
}
