// Command floor is the least that go-app can be: one button that changes a
// number. The app's size and speed are measured against it.
package main

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

type counter struct {
	app.Compo
	n int
}

func (c *counter) OnMount(app.Context) { app.Window().Get("yesand").Call("ready") }

func (c *counter) Render() app.UI {
	return app.Button().ID("row-5").Text(strconv.Itoa(c.n)).OnClick(func(app.Context, app.Event) { c.n++ })
}

func main() {
	app.Route("/", func() app.Composer { return &counter{} })
	app.RunWhenOnBrowser()
}
