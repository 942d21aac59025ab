//go:build !js

package e2e

import (
	"testing"

	"yesand/static/languages"
)

// It is among the browser tests because it too needs a program besides Go.
func TestEveryLanguageIsSpeltRight(t *testing.T) {
	t.Parallel()
	const project = "../.."
	tags, err := languages.Translations(project)
	if err != nil {
		t.Fatal(err)
	}
	for _, tag := range append(tags, languages.English) {
		folder, err := languages.Read(project, tag)
		if err != nil {
			t.Fatal(err)
		}
		if words, err := folder.Misspelt(project); err != nil || len(words) > 0 {
			t.Errorf("%s: got the unknown words %q and %v, want each mended or in spelling.txt", tag, words, err)
		}
	}
}
