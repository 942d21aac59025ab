package kit

import "github.com/maxence-charriere/go-app/v10/pkg/app"

// Page is what a screen shows within the frame. Any part may be nil.
type Page struct {
	Title string
	// Subtitle is a line under the title, and Strip one under that.
	Subtitle, Strip app.UI
	// Emblem stands before the title, and Colour is a class that fills the header.
	Emblem app.UI
	Colour string
	// Tools stand beside the title, before Undo.
	Tools []app.UI
	// Form hides Undo, which would take back play and not what is being typed.
	Form bool
	// Body scrolls, between a Top and a Foot that stay in view while they are short.
	Top, Body, Foot app.UI
	// Story makes Body grow upward from its end.
	Story bool
	// Dock holds the controls, under the thumb.
	Dock app.UI
	// Side takes the place of the story in a wide window's second pane.
	Side app.UI
}

// Sheet is what a dialog shows.
type Sheet struct {
	Title string
	Body  app.UI
	// Full makes the dialog fill the window.
	Full bool
	// Stays hides the screen behind the dialog, and lets only a button of its own close it.
	Stays bool
}
