package site

import (
	"os"
	"path/filepath"

	"yesand/app/picture"
	"yesand/app/play"
)

// addAdventures adds the adventures that come with the app, in every language, and their pictures. A picture
// is served under its hash, by which an adventure names it. It has no extension, so no host recompresses it.
func (f Files) addAdventures(project string) error {
	texts, _ := filepath.Glob(filepath.Join(project, "web/languages/*/adventures/*.json")) // It is well formed.
	for _, name := range texts {
		content, err := os.ReadFile(name)
		if err != nil {
			return err
		}
		path, err := filepath.Rel(project, name)
		if err != nil {
			return err
		}
		f["/"+filepath.ToSlash(path)] = content
	}
	pictures, _ := filepath.Glob(filepath.Join(project, "web/adventures/*.png"))
	for _, name := range pictures {
		content, err := os.ReadFile(name)
		if err != nil {
			return err
		}
		f[play.ShippedPicturePath(picture.HashOf(content))] = content
	}
	return nil
}
