// Package journal is the screen where the story is read, searched and exported.
package journal

import (
	"strings"

	"yesand/app/browser"
	"yesand/app/campaign/search"
	"yesand/app/ui/kit"
	"yesand/app/ui/part/ask"
	"yesand/app/ui/part/result"
	"yesand/app/ui/part/scene"
	"yesand/app/ui/part/story"
	"yesand/app/ui/session"
)

type screen struct {
	s      *session.Session
	reader *story.Reader
	// searching shows the search bar, and words is what it holds.
	searching           bool
	words               string
	finder, sceneFinder finder
}

const searchField browser.Element = "search"

// Open makes the screen, at the newest entry or with a search from its address.
func Open(s *session.Session, fragment string) session.Screen {
	j := &screen{s: s, reader: story.NewReader(s, session.Pane), finder: finder{s: s}, sceneFinder: finder{s: s}}
	if words, asked := strings.CutPrefix(fragment, session.FindPrefix); asked {
		j.words, j.searching = words, true
	}
	return j
}

// Kept implements session.Kept.
func (*screen) Kept() {}

// Leave implements session.Leaver.
func (j *screen) Leave() {
	j.reader.Leave()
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
	j.reader.SetFilter(search.Everything)
}

// Follow implements session.Follower.
func (j *screen) Follow() {
	if strings.TrimSpace(j.words) != "" {
		j.finder.look(j.words, j.reader.Filter())
		return
	}
	j.finder.stop()
	j.reader.Follow()
}

func (j *screen) Page() kit.Page {
	s := j.s
	saved := "Saved"
	if s.Backups.Health().Failure != nil {
		saved = "Not saved"
	}
	page := kit.Page{
		Title:    "Journal",
		Subtitle: kit.Span("", saved+" · "+s.State().Name),
		Tools: []*kit.Node{kit.IconButton(kit.Search, "Search", j.search)},
		Top: kit.If(j.searching, j.searchBar()),
	}
	if strings.TrimSpace(j.words) != "" {
		page.Body = kit.Div("", j.results())
		return page
	}
	book := j.reader.Node(nil)
	if s.Journal().Len() == 0 {
		const text = "Every roll writes itself down. Add what happens in between, and it reads like a book."
		book = kit.Empty(kit.Book, "Your story starts here", text,
			kit.LinkButton("See a sample in Campaigns", session.CampaignsPath))
	}
	page.Body = kit.Div("reading", book, kit.Div("unseen", result.Status(s)))
	page.Dock = kit.Div(
		"writing",
		story.Writer(s, j.reader, 1),
		kit.Div(
			"actions",
			kit.Plain("Ask the oracle", func() { ask.Open(s) }),
			kit.Plain("New scene", func() { scene.New(s) }),
kit.Plain("Scenes", j.openScenes),
kit.Plain("Export", func() { s.Open(exports(s)) }),
		),
	)
	return page
}

func (j *screen) searchBar() *kit.Node {
	words := kit.Binding{Text: j.words, Set: func(typed string) {
		if j.words = typed; typed == "" {
			j.reader.ToEnd()
		} else {
			j.s.AfterDraw(session.Pane.ScrollToStart)
		}
	}}
	field := kit.Field{ID: searchField, Label: "Search the journal", Quiet: true, Value: words}
	field.Placeholder = "Search the whole campaign"
	filters := []search.Filter{search.Everything, search.Story, search.Rolls}
	return kit.Div("",
		kit.Inline(field.Node(), kit.IconButton(kit.Close, "Close the search", j.leaveSearch)),
		kit.Choices("Show", filters, j.reader.Filter(), search.Filter.String, j.reader.SetFilter),
	).Role("search")
}
