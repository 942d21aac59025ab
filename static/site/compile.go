package site

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
)

// Program is something to compile to WebAssembly.
type Program struct {
	// Package is its path within the project.
	Package string
	// Stock builds it with the real net/http, as go-app's own instructions would.
	Stock bool
	// Symbols keeps the names of its functions and its line numbers, for measuring
	// and for debugging.
	Symbols bool
}

// App is Yes, And. Floor is the empty go-app program that it is measured against,
// built in the same way, and StockFloor that program as go-app would have it built.
var (
	App        = Program{Package: "./app"}
	Floor      = Program{Package: "./static/floor"}
	StockFloor = Program{Package: "./static/floor", Stock: true}
)

// inlining is off but where it is worth what it adds to the download.
var inlining = []string{
	"-gcflags=all=-l",
	"-gcflags=runtime=",
	"-gcflags=internal/...=",
	"-gcflags=compress/flate=",
}

// Compile builds the program in the project folder.
func (p Program) Compile(project string) ([]byte, error) {
	dir, err := os.MkdirTemp("", "yesand")
	if err != nil {
		return nil, err
	}
	defer func() { _ = os.RemoveAll(dir) }()
	out := filepath.Join(dir, "app.wasm")

	args := []string{"build", "-trimpath", "-buildvcs=false", "-o", out}

	if !p.Symbols {
		args = append(args, "-ldflags=-s -w")
	}
	if !p.Stock {
		overlay, err := writeOverlay(project, dir)
		if err != nil {
			return nil, err
		}
		args = append(append(args, "-overlay="+overlay), inlining...)
	}
	cmd := exec.Command("go", append(args, p.Package)...)
	cmd.Dir, cmd.Env = project, append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	if output, err := cmd.CombinedOutput(); err != nil {
		return nil, fmt.Errorf("compiling %s: %w\n%s", p.Package, err, output)
	}
	wasm, err := os.ReadFile(out)
	if err != nil || p.Stock || p.Symbols {
		return wasm, err
	}
	return Shrink(wasm), nil
}
