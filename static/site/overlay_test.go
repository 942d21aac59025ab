package site

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

func TestNoPatternInTheAppNamesAUnicodeClass(t *testing.T) {
	const sources = `{{if not .Standard}}{{range .GoFiles}}{{$.Dir}}/{{.}}{{"\n"}}{{end}}{{end}}`
	list := exec.Command("go", "list", "-deps", "-f", sources, App.Package)
	list.Dir, list.Env = "../..", append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	files, err := list.Output()
	if err != nil || len(files) == 0 {
		t.Fatalf("got %v, want the app's sources listed", err)
	}
	class := regexp.MustCompile(`\\[pP][{A-Z].*`)
	for file := range strings.Lines(string(files)) {
		if text, _ := os.ReadFile(strings.TrimSpace(file)); class.Match(text) {
			t.Errorf("%s has %.40s, want no Unicode class: the wasm has none", file, class.Find(text))
		}
	}
}

func TestEveryEditFitsTheStandardLibrary(t *testing.T) {
	root, err := exec.Command("go", "env", "GOROOT").Output()
	if err != nil {
		t.Fatal(err)
	}
	for _, e := range edits {
		text, err := os.ReadFile(filepath.Join(strings.TrimSpace(string(root)), "src", e.file))
		if !regexp.MustCompile(e.old).Match(text) {
			t.Errorf("%s has no %s (%v), want the edit to fit", e.file, e.old, err)
		}
	}
}
