// Package journal is the screen where the story is read and written, and the
// same pages beside other screens.
package journal

import (
	"net/url"
	"strings"

	"yesand/app/browser"
	"yesand/app/campaign/search"
	"yesand/app/ui/kit"
	"yesand/app/ui/part/result"
	"yesand/app/ui/screen/oracle"
	"yesand/app/ui/session"
)

type screen struct {
	s      *session.Session
	reader *reader
	// searching shows the search bar, and words is what it holds.
	searching           bool
	words               string
	finder, sceneFinder finder
}

const searchField browser.Element = "search"

const findPrefix = "find="

// Mentions is the address of a search for a name.
func Mentions(name string) string {
	return session.JournalPath + "#" + findPrefix + url.PathEscape(name)
}

// Open makes the screen, at the newest entry or with a search from Mentions.
func Open(s *session.Session, fragment string) session.Screen {
	j := &screen{s: s, reader: newReader(s, session.Pane), finder: finder{s: s}, sceneFinder: finder{s: s}}
	if words, asked := strings.CutPrefix(fragment, findPrefix); asked {
		j.words, j.searching = words, true
	}
	return j
}

// Leave implements session.Leaver.
func (j *screen) Leave() {
	j.finder.stop()
	j.sceneFinder.stop()
}

// Key implements session.Keyed.
func (j *screen) Key(name string) func() {
	if name == "/" {
		return j.search
	}
	return nil
}

func (j *screen) search() {
	j.searching = true
	j.s.AfterDraw(searchField.Focus)
}

func (j *screen) leaveSearch() {
	j.finder.stop()
	j.searching, j.words = false, ""
	j.reader.setFilter(search.Everything)
}

func (j *screen) Page() kit.Page {
	s := j.s
	saved := "Saved"
	if s.Store.Failure() != nil {
		saved = "Not saved"
	}
	page := kit.Page{
		Title:    "Journal",
		Subtitle: kit.Span("", saved+" · "+s.State().Name),
		Tools: []*kit.Node{
			kit.IconButton(kit.Search, "Search", j.search),
			kit.IconButton(kit.Thread, "Scenes", func() { s.Open(j.scenes) }),
			kit.IconButton(kit.Install, "Export", func() { s.Open(exports(s)) }),
		},
		Top: kit.If(j.searching, j.searchBar()),
	}
	if strings.TrimSpace(j.words) != "" {
		page.Body = kit.Div("", j.results())
		return page
	}
	j.finder.stop()
	page.Body = kit.Div("reading", j.reader.node(), kit.Div("unseen", result.Status(s, "")))
	page.Dock = kit.Stack(
		writer(s, j.reader),
		kit.Buttons(
			kit.Button("Ask the oracle", func() { oracle.Ask(s) }),
			kit.Button("New scene", func() { oracle.NewScene(s) }),
		),
	)
	return page
}

func (j *screen) searchBar() *kit.Node {
	words := kit.Binding{Text: j.words, Set: func(typed string) {
		if j.words = typed; typed == "" {
			j.reader.toEnd()
		} else {
			j.s.AfterDraw(browser.Element(session.Pane).ScrollToStart)
		}
	}}
	return kit.Div(
		"",
		kit.Div(
			"inline",
			kit.Field{
				ID:          searchField,
				Label:       "Search the journal",
				Quiet:       true,
				Placeholder: "Search the whole campaign",
				Value:       words,
			}.Node(),
			kit.IconButton(kit.Close, "Close the search", j.leaveSearch),
		),
		kit.Choices(
			"Show",
			[]search.Filter{search.Everything, search.Story, search.Rolls},
			j.reader.filter,
			search.Filter.String,
			j.reader.setFilter,
		),
	).Role("search")
}

const writerField = "writer"

func writer(s *session.Session, r *reader) *kit.Node {
	add := func() { result.AddProse(s, r.toEnd) }
	const label = "What happens next?"
	return kit.Form(
		add,
		kit.Field{
			ID:          writerField,
			Label:       label,
			Quiet:       true,
			Placeholder: label,
			Value:       s.Draft(session.ProseDraft),
			Lines:       1,
			Send:        add,
		}.Node().
			Class("story"),
		kit.Submit("Add"),
	).Class("writer")
}

// Side is the journal as it stands beside another screen.
type Side struct{ reader *reader }

const sidePane = "side-pane"

// NewSide opens the journal at its newest entry.
func NewSide(s *session.Session) *Side { return &Side{newReader(s, sidePane)} }

// Node draws it.
func (side *Side) Node() *kit.Node {
	return kit.El("aside",
		kit.Div("side-pane", side.reader.node()).ID(sidePane),
		writer(side.reader.s, side.reader),
	).Label("Story so far")
}
