package languages_test

import (
	"maps"
	"strings"
	"testing"

	"yesand/app/text"
	"yesand/rules/plot"
	"yesand/static/languages"
)

const project = "../.."

func read(t *testing.T, tag string) languages.Folder {
	t.Helper()
	folder, err := languages.Read(project, tag)
	if err != nil {
		t.Fatal(err)
	}
	return folder
}

func TestEveryLanguageIsWhole(t *testing.T) {
	tags, err := languages.Translations(project)
	if err != nil {
		t.Fatal(err)
	}
	for _, tag := range append(tags, languages.English) {
		t.Run(tag, func(t *testing.T) {
			for _, fault := range read(t, tag).Check(read(t, languages.English)) {
				t.Error(fault)
			}
		})
	}
}

func TestEachKindOfMistakeIsFound(t *testing.T) {
	f := read(t, languages.English)
	spoil := func(files map[string]string, path, old, with string) {
		files[path] = strings.Replace(files[path], old, with, 1)
	}
	delete(f.Catalogue.Messages, "Journal")
	maps.Copy(f.Catalogue.Messages, map[text.Message]string{"Zap": "Zap", "Fight %d": "Fight %s", "Play": "100% play"})
	f.Catalogue.Plurals["%d turns"] = text.Forms{"other": "%d turns"}
	delete(f.Lists, "names/cues.txt")
	spoil(f.Lists, "plot/plot.txt", "# endings", "# finales")
	spoil(f.Lists, "plot/plot.txt", "{aim}", "{Ziel}")
	spoil(f.Lists, "setting/fantasy.txt", "Ines\n", "")
	spoil(f.Lists, "setting/any.txt", "stopped writing", "stopped, writing")
	spoil(f.Lists, "setting/sequel/shapes.txt", "{goal}", "{Ziel}")
	spoil(f.Lists, "spark/sparks.txt", "{Action}", "{Aktion}")
	spoil(f.Lists, "spark/cues.txt", "# cues\n", "# cues\naction: (\n")
	spoil(f.Adventures, "adventures/dark-lighthouse.json", `"maxHealth": 3`, `"maxHealth": 4`)
	spoil(f.Adventures, "adventures/nine-days-dry.json", `"title": "Nine Days Dry"`, `"title": ""`)
	got := strings.Join(f.Check(read(t, languages.English)), "\n")
	for _, want := range []string{
		`"Journal" is missing`, `"Zap" is stale`, `"Fight %d": got the arguments`, `"Play": got the arguments`,
		`"%d turns": got the plural forms`, "names/cues.txt: the file is missing", `heading "endings" is missing`,
		"want {aim} in it", "fantasy.txt: Names: got 59", "no stop or comma", "setting/sequel: it cannot be read",
		"Aktion", "spark/cues.txt: it cannot be read", `maxHealth: got "4"`, "nine-days-dry.json: ",
	} {
		if !strings.Contains(got, want) {
			t.Errorf("got the faults\n%s\nwant %q among them", got, want)
		}
	}
}

func TestTheRulesFollowTheLanguageAndComeBack(t *testing.T) {
	before := plot.Wants("win")
	folder := languages.Folder{Lists: map[string]string{"plot/plot.txt": "# wants\nZiel: {aim}."}}
	var during string
	err := folder.While(func() error {
		during = plot.Wants("win")
		return nil
	})
	if after := plot.Wants("win"); err != nil || during != "Ziel: win." || after != before {
		t.Errorf("got %q, then %q and %v; want the folder's line, then %q", during, after, err, before)
	}
}
