// Package weigh says how large the wasm is, and what makes it so.
package weigh

import (
	"cmp"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"

	"yesand/static/site"
)

// The most that the app may weigh, gzipped: as a multiple of the stock floor, and in bytes.
const (
	Budget   = 1.5
	MaxBytes = 2_850_000
)

// Check prints the gzipped sizes of the app and the floor, and fails if the app
// is over budget.
func Check(w io.Writer, project string) error {
	var sizes [3]int
	for i, program := range []site.Program{site.App, site.StockFloor, site.Floor} {
		wasm, err := program.Compile(project)
		if err != nil {
			return err
		}
		sizes[i] = len(site.Gzip(wasm))
	}
	ratio := float64(sizes[0]) / float64(sizes[1])
	const report = "app.wasm is %d bytes gzipped: %.2f× the floor built the same way (%d), and %.2f× the stock floor (%d).\n"
	_, err := fmt.Fprintf(w, report, sizes[0], float64(sizes[0])/float64(sizes[2]), sizes[2], ratio, sizes[1])
	if ratio > Budget || sizes[0] >= MaxBytes {
		return fmt.Errorf("the budget is %.1f× the stock floor, and under %d bytes", Budget, MaxBytes)
	}
	return err
}

// Packages prints a table of the parts of the app, each gzipped by itself.
func Packages(w io.Writer, project string) error {
	wasm, err := site.Program{Package: site.App.Package, Symbols: true}.Compile(project)
	if err != nil {
		return err
	}
	sizes := map[string]int{}
	for part, content := range parts(wasm) {
		sizes[part] = len(site.Gzip(content))
	}
	table := "| Part | KB, gzipped |\n|---|--:|\n"
	largestFirst := func(a, b string) int { return cmp.Compare(sizes[b], sizes[a]) }
	for _, part := range slices.SortedFunc(maps.Keys(sizes), largestFirst) {
		table += fmt.Sprintf("| %s | %d |\n", part, sizes[part]/1000)
	}
	_, err = io.WriteString(w, table)
	return err
}

// owner groups a function by the start of its name, in which the linker has
// replaced slashes by underscores.
func owner(function string) string {
	for _, group := range [...][2]string{
		{"yesand_app_ui", "app/ui"},
		{"yesand_app_campaign", "app/campaign"},
		{"yesand_app_exchange", "app/exchange"},
		{"yesand_app", "app/store, app/browser"},
		{"yesand_rules", "rules"},
		{"github.com_maxence", "go-app"},
		{"github.com_yuin", "goldmark"},
		{"github.com_boombuler", "barcode/qr"},
		{"golang.org_x_text", "x/text"},
		{"runtime", "runtime"},
		{"internal_runtime", "runtime"},
		{"encoding_json", "encoding/json"},
		{"reflect", "reflect"},
		{"regexp", "regexp"},
		{"crypto", "crypto"},
		{"time", "time"},
		{"fmt", "fmt"},
		{"compress", "compress/flate"},
		{"slices", "slices"},
	} {
		if strings.HasPrefix(function, group[0]) {
			return group[1]
		}
	}
	return "the rest of the standard library"
}

func parts(wasm []byte) map[string][]byte {
	const functionNames = 1
	found := map[string][]byte{}
	var bodies site.Module
	for id, section := range site.Sections(wasm) {
		switch {
		case id == site.CodeSection:
			bodies = section
		case id == site.DataSection:
			found["data: types, strings and tables of all packages"] = section
		case id == site.CustomSection && string(section.Block()) == "name" && section.Number() == functionNames:
			names := section.Block()
			names.Number()
			for range bodies.Number() {
				names.Number()
				part := owner(string(names.Block()))
				found[part] = append(found[part], bodies.Block()...)
			}
		}
	}
	return found
}
