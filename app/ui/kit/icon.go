package kit

import "github.com/maxence-charriere/go-app/v10/pkg/app"

// Icon is a path drawn in strokes on a square of 24.
type Icon string

// The icons.
const (
	Oracle   Icon = "M12 2.5 21 11l-9 10.5L3 11zM12 2.5 8 13l4 2.5 4-2.5zM3 11l5 2M21 11l-5 2M12 15.5v6"
	Person   Icon = "M12 4a4 4 0 1 0 0 8 4 4 0 0 0 0-8zM4.5 21c.5-4 3.5-6 7.5-6s7 2 7.5 6"
	Sword    Icon = "M20.5 3.5v4L11 17l-4-4 9.5-9.5zM5 11l8 8M9 15l-5 5"
	Book     Icon = "M5 19V5a2 2 0 0 1 2-2h12v14H7a2 2 0 0 0 0 4h12M9 7.5h6M9 11.5h4"
	Menu     Icon = "M4 6.5h16M4 12h16M4 17.5h16"
	Die      Icon = "M7 4h10a3 3 0 0 1 3 3v10a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3zM8.3 8.5h.4M11.8 12h.4M15.3 15.5h.4"
	Plus     Icon = "M12 5v14M5 12h14"
	Minus    Icon = "M5 12h14"
	Close    Icon = "M6 6l12 12M18 6 6 18"
	Next     Icon = "m9 6 6 6-6 6"
	Back     Icon = "m15 6-6 6 6 6"
	Lines    Icon = "M9 6.5h11M9 12h11M9 17.5h11M4.3 6.5h.4M4.3 12h.4M4.3 17.5h.4"
	Spread   Icon = "M12 6.5C10 5 6.5 4.5 3 5v13c3.5-.5 7 0 9 1.5 2-1.5 5.5-2 9-1.5V5c-3.5-.5-7 0-9 1.5zM12 6.5v13"
	Printer  Icon = "M7 9V4h10v5M7 17H4V9h16v8h-3M7 14h10v6H7z"
	Down     Icon = "m6 9 6 6 6-6"
	Up       Icon = "m6 15 6-6 6 6"
	Bin      Icon = "M4 7h16M9.5 7V4.5h5V7M6.5 7l1 13h9l1-13M10.5 11v5.5M13.5 11v5.5"
	Lock     Icon = "M6 11h12v9H6zM8.5 11V7.5a3.5 3.5 0 0 1 7 0V11"
	People   Icon = "M9 5a3 3 0 1 0 0 6 3 3 0 0 0 0-6zM3 19c0-6 12-6 12 0M15 5a3 3 0 0 1 0 6M17 14c3 0 4 2 4 5"
	Undo     Icon = "m9 5-5 5 5 5M4 10h10a5 5 0 0 1 0 10h-2"
	Map      Icon = "m3 6 6-2 6 2 6-2v14l-6 2-6-2-6 2zM9 4v14M15 6v14"
	Pin      Icon = "M9 3h6l-1 6 4 4H6l4-4zM12 13v8"
	MapPin   Icon = "M12 21c-4-4.5-6.5-8-6.5-11.5a6.5 6.5 0 0 1 13 0C18.5 13 16 16.5 12 21zM12 7.5a2 2 0 1 0 0 4 2 2 0 0 0 0-4z"
	Redo     Icon = "m15 5 5 5-5 5M20 10H10a5 5 0 0 0 0 10h2"
	Dots     Icon = "M5 11a1 1 0 1 0 0 2 1 1 0 0 0 0-2zM12 11a1 1 0 1 0 0 2 1 1 0 0 0 0-2zM19 11a1 1 0 1 0 0 2 1 1 0 0 0 0-2z"
	Pen      Icon = "m4 20 1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5"
	Search   Icon = "M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13zM15.5 15.5 21 21"
	Sliders  Icon = "M4 7h9M17 7h3M15 4.5v5M4 17h3M11 17h9M9 14.5v5"
	Shelf    Icon = "M4 4h4v16H4zM8 7h4v13H8zM14 7.5l3.5-1L21 19l-3.5 1z"
	Rows     Icon = "M4 5h16v14H4zM4 9.7h16M4 14.3h16M9 5v14"
	Thread   Icon = "M6 21V4M6 4.5h12l-3 4 3 4H6"
	Scroll   Icon = "M7 3h8l4 4v14H7zM15 3v4h4M10.5 12h5M10.5 16h5"
	Install  Icon = "M12 3v12M7 10.5l5 5 5-5M5 20.5h14"
	LinkIcon Icon = "m9.5 14.5 5-5M11 6.5l1.5-1.5a4.5 4.5 0 0 1 6.5 6.5L17.5 13M13 17.5 11.5 19A4.5 4.5 0 0 1 5 12.5L6.5 11"
	Share    Icon = "M12 15V3M8 7l4-4 4 4M8 10.5H5v10h14v-10h-3"
	Inbox    Icon = "M3.5 13.5 6 5h12l2.5 8.5V19h-17zM3.5 13.5h5l1 2.5h5l1-2.5h5"
	Devices  Icon = "M18 7.5V5H4v11h7M2 19.5h9M14.5 10.5h7v10h-7zM17.8 17.8h.4"
	Cycle    Icon = "M4.5 10a8 8 0 0 1 14.5-2M19.5 3.5V8H15M19.5 14A8 8 0 0 1 5 16M4.5 20.5V16H9"
	Picture  Icon = "M3.5 5h17v14h-17zM3.5 16l5-5 4.5 4.5 2.5-2.5 5 4.5M15.5 8a1.2 1.2 0 1 0 0 2.4 1.2 1.2 0 0 0 0-2.4z"
	Speech   Icon = "M7 5h10a3 3 0 0 1 3 3v5a3 3 0 0 1-3 3h-5l-5 4v-4a3 3 0 0 1-3-3V8a3 3 0 0 1 3-3z"
	Keyboard Icon = "M3 6h18v12H3zM7 10h.3M11.8 10h.4M16.7 10h.3M8 14.5h8"
)

// SVG draws the icon, hidden from screen readers.
func (i Icon) SVG() app.UI {
	return app.Raw(`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d="` + string(i) + `"/></svg>`)
}
