package site

import (
	"os"
	"path/filepath"

	"yesand/app/picture"
	"yesand/app/play"
)

// addAdventurePictures adds those of the adventures that come with the app. Each is served under its
// hash, by which an adventure names it. It has no extension, so no host recompresses it.
func (f Files) addAdventurePictures(project string) error {
	pictures, _ := filepath.Glob(filepath.Join(project, "web/adventures/*.png")) // It is well formed.
	for _, name := range pictures {
		content, err := os.ReadFile(name)
		if err != nil {
			return err
		}
		f[play.ShippedPicturePath(picture.HashOf(content))] = content
	}
	return nil
}
