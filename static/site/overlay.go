package site

import (
	"cmp"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
)

// overlay gives, for files of the standard library, the files that stand in for them.
type overlay map[string]string

// writeOverlay writes the overlay that fits the standard library to a browser.
// Go allows none on a toolchain that it downloaded itself, so with one of
// those it gives none, and the program is merely larger.
func writeOverlay(project, dir string) (string, error) {
	cmd := exec.Command("go", "env", "GOROOT", "GOMODCACHE")
	cmd.Dir = project
	env, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("asking go for its folders: %w", err)
	}
	root, cache, _ := strings.Cut(strings.TrimSpace(string(env)), "\n")
	if strings.HasPrefix(root, cache) {
		const why = "This Go toolchain lives in the module cache, so app.wasm keeps net/http and is larger."
		fmt.Fprintln(os.Stderr, why, "Install Go itself to shed it.")
		return "", nil
	}
	o, source := overlay{}, filepath.Join(root, "src")
	if err := cmp.Or(o.withoutHTTP(source, project), o.withEdits(source, dir)); err != nil {
		return "", err
	}
	text, _ := json.Marshal(map[string]overlay{"Replace": o}) // Maps of strings always encode.
	name := filepath.Join(dir, "overlay.json")
	return name, os.WriteFile(name, text, 0o600)
}

// withoutHTTP puts package nohttp in net/http's place.
func (o overlay) withoutHTTP(source, project string) (err error) {
	http := filepath.Join(source, "net", "http")
	files, _ := filepath.Glob(filepath.Join(http, "*.go")) // The pattern is well formed.
	for _, name := range files {
		o[name] = ""
	}
	o[filepath.Join(http, "http.go")], err = filepath.Abs(filepath.Join(project, "static", "site", "nohttp", "http.go"))
	return err
}

// edit is a change to one file of the standard library.
type edit struct{ file, old, new string }

var edits = []edit{
	// Package regexp has no Unicode classes, such as Greek, which would bring every
	// table of Unicode with them. A test checks that we name none.
	{
		"regexp/syntax/parse.go",
		`unicode\.(Categories|FoldCategory|Scripts|FoldScript)\[`,
		"map[string]*unicode.RangeTable(nil)[",
	},
	// The collector works in slices. Go would have it finish whenever the program is
	// idle, which is just when the program means to hand the thread to the browser.
	{
		"runtime/mgcpacer.go",
		`setMaxIdleMarkWorkers\(int32\(procs\) - int32\(dedicatedMarkWorkersNeeded\)\)`,
		"setMaxIdleMarkWorkers(0)",
	},
	// Each JavaScript value has a finalizer, and setting one walks all others in its page
	// of memory. Padding leaves 64 to a page, and not 1,024.
	{"syscall/js/js.go", `gcPtr = new\(ref\)`, "gcPtr = &new([16]ref)[0]"},
}

// withEdits writes an edited copy of each file. An edit that no longer fits does
// nothing, and a test says so.
func (o overlay) withEdits(source, dir string) error {
	for _, e := range edits {
		original, edited := filepath.Join(source, e.file), filepath.Join(dir, filepath.Base(e.file))
		text, err := os.ReadFile(original)
		if err != nil {
			return err
		}
		text = regexp.MustCompile(e.old).ReplaceAllLiteral(text, []byte(e.new))
		if err := os.WriteFile(edited, text, 0o600); err != nil {
			return err
		}
		o[original] = edited
	}
	return nil
}
