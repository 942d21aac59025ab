package site

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"image/png"
	"os"
	"path/filepath"
	"testing"
)

func TestTheManifestsPicturesExistAtTheirStatedSizes(t *testing.T) {
	var listed struct{ Screenshots []struct{ Src, Sizes string } }
	if err := json.Unmarshal(manifest, &listed); err != nil || len(listed.Screenshots) == 0 {
		t.Fatalf("got %v and %v, want screenshots", listed, err)
	}
	for _, shot := range listed.Screenshots {
		content, readErr := os.ReadFile(filepath.Join("../..", shot.Src))
		size, err := png.DecodeConfig(bytes.NewReader(content))
		if got := fmt.Sprint(size.Width, "x", size.Height); got != shot.Sizes {
			t.Errorf("%s: got %s (%v), want %s", shot.Src, got, cmp.Or(readErr, err), shot.Sizes)
		}
	}
}
