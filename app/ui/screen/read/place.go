package read

import (
	"strconv"
	"strings"

	"yesand/app/browser"
	"yesand/app/journal"
	"yesand/app/play"
	"yesand/app/ui/session"
)

// leafElement holds the open leaf.
const leafElement browser.Element = "leaf"

// entryAttribute is that in which a block of the book names its entry.
const entryAttribute = "data-entry"

// turning makes a handler that turns the page.
func (sc *Screen) turning(turn func()) func() {
	return func() {
		turn()
		sc.turned = true
		sc.showLeaf()
	}
}

// scrollToPlace goes to the bookmark, once the leaf is drawn.
func (sc *Screen) scrollToPlace() {
	place := sc.reader.Place()
	sc.S.Stage.AfterDraw(func() {
		// The shell resets a new screen's scrolling after this, and before the paint.
		browser.BeforePaint(func() {
			session.Pane.ScrollToLine(entryAttribute, lineOf(place))
			if !browser.FocusIsIn(".dock, .tools, dialog") {
				leafElement.FocusQuietly() // The keys scroll only a pane that has the focus.
			}
		})
	})
}

func lineOf(place play.Place) browser.Line {
	if place.Entry == 0 {
		return browser.Line{}
	}
	return browser.Line{Block: strconv.Itoa(int(place.Entry)), Percent: place.Percent}
}

// markPlace moves the bookmark to the top of what is in sight.
func (sc *Screen) markPlace() {
	path, _ := browser.Location()
	closed := !strings.HasPrefix(path, session.ReadPath) // A scroll can come to rest just after the book is closed.
	if closed || sc.failure != nil || sc.loading.Running() {
		return
	}
	line := session.Pane.TopLine(entryAttribute)
	entry, _ := strconv.Atoi(line.Block) // Zero is the top of the leaf.
	sc.reader.Mark(play.Place{Entry: journal.EntryID(entry), Percent: line.Percent})
}
