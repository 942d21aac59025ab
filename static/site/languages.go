package site

import (
	"bytes"
	"fmt"
	"html/template"
	"strconv"
	"strings"

	"yesand/app/format"
	"yesand/app/play/playtest"
	"yesand/app/store"
	"yesand/app/text"
	"yesand/app/ui"
	"yesand/rules"
	"yesand/static/languages"
)

// readLanguages reads each of a project's languages, English first.
func readLanguages(project string) ([]languages.Folder, error) {
	tags, err := languages.Translations(project)
	if err != nil {
		return nil, err
	}
	var folders []languages.Folder
	for _, tag := range append([]string{languages.English}, tags...) {
		folder, err := languages.Read(project, tag)
		if err != nil {
			return nil, err
		}
		folders = append(folders, folder)
	}
	return folders, nil
}

// addLanguage adds the files that the app fetches for a language. English has all but its adventures built in.
func (f Files) addLanguage(folder languages.Folder) error {
	home := "/web/languages/" + folder.Tag + "/"
	for path, adventure := range folder.Adventures {
		f[home+path] = []byte(adventure)
	}
	if folder.Tag == languages.English {
		return nil
	}
	f[home+"messages.json"], f[home+"lists.json"] = format.JSON(folder.Catalogue), format.JSON(folder.Lists)
	return folder.While(func() error {
		f[home+"manifest.json"] = wordedManifest()
		return nil
	})
}

// manifestMessages are the manifest's texts that are translated.
var manifestMessages = []text.Message{
	ui.Description, ui.NarrowPicture, ui.WidePicture, "Play", "Heroes", "Fight", "Journal",
}

// wordedManifest gives the manifest in the language that is in use.
func wordedManifest() []byte {
	pairs := []string{`"lang": "en"`, `"lang": ` + strconv.Quote(text.Tag())}
	for _, m := range manifestMessages {
		pairs = append(pairs, string(format.JSON(m)), string(format.JSON(text.T(m))))
	}
	return []byte(strings.NewReplacer(pairs...).Replace(string(manifest)))
}

// wordedPage is a page in one language.
type wordedPage struct {
	Tag, Title, Description string
	Body                    template.HTML
}

// prerender gives a route's page in a language, as a new device would first see it.
func prerender(route ui.Route, folder languages.Folder) (page wordedPage, err error) {
	err = folder.While(func() error {
		markup, err := ui.Prerender(route, playtest.Device(store.Memory{}, &playtest.Clock{}))
		if err != nil {
			return err
		}
		body, err := mendHTML(markup)
		page = wordedPage{folder.Tag, route.Title(), text.T(ui.Description), template.HTML(body)}
		return err
	})
	return page, err
}

// scriptLanguages gives the JavaScript object that has, by tag, all that a script needs of each language.
func scriptLanguages(folders []languages.Folder, script []byte) ([]byte, error) {
	all := map[string]any{}
	for _, folder := range folders {
		err := folder.While(func() error {
			early, err := earlyTable()
			all[folder.Tag] = map[string]any{"name": folder.Name(), "early": early, "messages": said(script, folder)}
			return err
		})
		if err != nil {
			return nil, fmt.Errorf("the early roll in %s: %w", folder.Tag, err)
		}
	}
	return format.JSON(all), nil
}

func earlyTable() (map[string]any, error) {
	rows, card, err := ui.Early()
	if err != nil {
		return nil, err
	}
	card, err = mendHTML(card)
	return map[string]any{"rows": rows, "card": card, "maxQuestion": rules.MaxQuestion}, err
}

// said gives the translations of the messages that a script quotes.
func said(script []byte, folder languages.Folder) map[text.Message]string {
	messages := map[text.Message]string{}
	for id, words := range folder.Catalogue.Messages {
		if words != string(id) && bytes.Contains(script, []byte(`"`+id+`"`)) {
			messages[id] = words
		}
	}
	return messages
}
