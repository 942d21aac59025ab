//go:build !js

package drive

import (
	"testing"
	"time"
)

// Remote is a session of a browser that takes WebDriver's commands.
type Remote struct {
	// Version is the browser's own account of itself.
	Version string

	t    testing.TB
	send func(c command, p params, value any) error
}

// A command has a name in Marionette, and a path in WebDriver's HTTP.
type command struct{ name, path string }

type params map[string]any

var (
	navigate     = command{"Navigate", "/url"}
	refresh      = command{"Refresh", "/refresh"}
	execute      = command{"ExecuteScript", "/execute/sync"}
	executeAsync = command{"ExecuteAsyncScript", "/execute/async"}
	click        = command{"ElementClick", "/element/{id}/click"}
	sendKeys     = command{"ElementSendKeys", "/element/{id}/value"}
	screenshot   = command{"TakeScreenshot", "/screenshot"}
)

type capabilities struct{ BrowserName, BrowserVersion string }

func (c capabilities) String() string { return c.BrowserName + " " + c.BrowserVersion }

func (r *Remote) must(err error) {
	r.t.Helper()
	if err != nil {
		r.t.Fatal(err)
	}
}

func (r *Remote) do(c command, p params, value any) {
	r.t.Helper()
	r.must(r.send(c, p, value))
}

func (r *Remote) eval(expression string, value any) error {
	return r.send(execute, params{"script": FindJS + "return " + expression, "args": []int{}}, value)
}

// await tries a step of a browser's start until it works.
func (r *Remote) await(what string, try func() error) {
	r.t.Helper()
	for end := time.Now().Add(2 * patience); ; time.Sleep(50 * time.Millisecond) {
		if err := try(); err == nil {
			return
		} else if time.Now().After(end) {
			r.t.Fatalf("waiting for %s: %v", what, err)
		}
	}
}

func (r *Remote) until(what string, met func() bool) {
	r.t.Helper()
	for end := time.Now().Add(patience); !met(); time.Sleep(50 * time.Millisecond) {
		if time.Now().After(end) {
			r.t.Fatalf("never true: %s\nthe page says: %.2000s", what, r.Text("drive.text('body')"))
		}
	}
}

// Text gives the value of an expression that is a string.
func (r *Remote) Text(expression string) (text string) {
	_ = r.eval(expression, &text) // A failure gives "", which no test expects.
	return text
}

// Wait waits for an expression to be true.
func (r *Remote) Wait(condition string) {
	r.t.Helper()
	r.until(condition, func() (met bool) { return r.eval("Boolean("+condition+")", &met) == nil && met })
}

// See waits until the elements that match a selector show a text.
func (r *Remote) See(selector, text string) {
	r.t.Helper()
	r.Wait(JS("drive.text(%s).includes(%s)", selector, text))
}

// Open goes to an address and waits for the app.
func (r *Remote) Open(url string) {
	r.t.Helper()
	r.do(navigate, params{"url": url}, nil)
	r.Wait("'ready' in document.documentElement.dataset")
}

// Reload restarts the app.
func (r *Remote) Reload() {
	r.t.Helper()
	r.do(refresh, params{}, nil)
	r.Wait("'ready' in document.documentElement.dataset")
}

func (r *Remote) element(name string) (id string) {
	r.t.Helper()
	r.Wait(JS("drive.point(%s, 0)", name))
	var reference map[string]string
	r.must(r.eval(JS("drive.find(%s)", name), &reference))
	return reference["element-6066-11e4-a52e-4f735466cecf"] // The standard's key.
}

// Tap clicks controls in turn by their names.
func (r *Remote) Tap(names ...string) {
	r.t.Helper()
	const settle = "const done = arguments[0]; setTimeout(() => setTimeout(() => done(), 12), 12)"
	for _, name := range names {
		r.do(click, params{"id": r.element(name)}, nil)
		r.do(executeAsync, params{"script": settle, "args": []int{}}, nil)
	}
}

// Type sends keys to a field.
func (r *Remote) Type(label, text string) {
	r.t.Helper()
	r.do(sendKeys, params{"id": r.element(label), "text": text}, nil)
}

// Screenshot gives the window as a PNG.
func (r *Remote) Screenshot() (png []byte) {
	r.t.Helper()
	r.do(screenshot, params{"full": false}, &png)
	return png
}
