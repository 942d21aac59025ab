package journal

import (
	"strconv"

	"yesand/app/campaign"
	"yesand/app/campaign/search"
	"yesand/app/play"
	"yesand/app/ui/kit"
	"yesand/app/ui/part/story"
	"yesand/app/ui/session"
	"yesand/rules"
)

// finder searches the whole journal from the newest entry back, and shows what
// it has found while it goes on.
type finder struct {
	s     *session.Session
	job   *play.Job
	found []campaign.Entry
	shown int
	// asked is what the results are for, and at which state of the campaign.
	asked asking
}

type asking struct {
	words            string
	filter           search.Filter
	opened, revision int
}

// firstFound results are drawn at first, and moreFound at each asking.
const firstFound, moreFound = 20, 50

// look starts over if the question or the journal has changed.
func (f *finder) look(words string, filter search.Filter) {
	now := asking{words, filter, f.s.Edition().Journal, f.s.Edition().Revision}
	if now == f.asked {
		return
	}
	f.job.Stop()
	f.asked, f.found, f.shown = now, nil, firstFound
	book, query := f.s.Journal(), search.For(words, filter)
	f.job = f.s.Start("Searching…", func(progress campaign.Progress) {
		for e := range book.Backward(progress) {
			if f.asked == now && query.Matches(e) {
				f.found = append(f.found, e)
			}
		}
	})
}

func (f *finder) stop() {
	f.job.Stop()
	f.asked, f.found = asking{}, nil
}

func (f *finder) visible() []campaign.Entry { return f.found[:min(f.shown, len(f.found))] }

func (f *finder) more(label string) *kit.Node {
	return kit.If(len(f.found) > f.shown, kit.Button(label, func() { f.shown += moreFound }))
}

func (j *screen) results() *kit.Node {
	f := &j.finder
	count := ""
	if !f.job.Running() {
		count = rules.Count(len(f.found), "entry", "entries") + " found."
	}
	return kit.Div("book",
		kit.Div("searching", session.Progress(f.job), kit.Hint(count).Attr("aria-live", "polite")),
		kit.Div("entries", kit.Each(f.visible(), func(e campaign.Entry) *kit.Node {
			return kit.Memo("found"+story.Version(j.s, e), func() *kit.Node {
				return kit.El(
					"article",
					story.Content(e),
					kit.IconButton(kit.Next, "Show in the journal", func() { j.jump(e.ID) }),
				)
			})
		})...).Class("found"),
		f.more("More results"),
	)
}

func (j *screen) openScenes() {
	j.sceneFinder.look("", search.Scenes)
	j.s.Open(j.scenes)
}

func (j *screen) scenes() kit.Sheet {
	f := &j.sceneFinder
	return kit.Sheet{Title: "Scenes", Body: kit.Stack(
		kit.Buttons(kit.Button("The beginning", func() {
			j.leaveSearch()
			j.s.Close()
			j.reader.Jump(0)
		}), kit.Button("The newest entry", func() {
			j.leaveSearch()
			j.s.Close()
			j.reader.ToEnd()
		})),
		kit.Div("", session.Progress(f.job)),
		kit.List(kit.Each(f.found, func(e campaign.Entry) *kit.Node {
			return kit.Memo("scene"+story.Version(j.s, e), func() *kit.Node {
				return kit.Option(
					e.Body.(campaign.Scene).String(),
					e.At.Time().Format("2 January 2006"),
					func() { j.jump(e.ID) },
				)
			})
		})...),
		kit.If(
			len(f.found) == 0 && !f.job.Running(),
			kit.Hint("No scene has been started yet. You are in scene "+strconv.Itoa(j.s.State().Scene.Number)+"."),
		),
	)}
}

// jump shows an entry in its place.
func (j *screen) jump(id campaign.EntryID) {
	j.leaveSearch()
	j.s.Close()
	j.reader.Jump(j.s.Journal().Position(id))
}
