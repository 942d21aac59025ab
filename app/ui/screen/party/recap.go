package party

import (
	"hash/crc32"
	"slices"
	"strconv"

	"yesand/app/browser"
	"yesand/app/campaign"
	"yesand/app/exchange/recap"
	"yesand/app/play"
	"yesand/app/ui/kit"
	"yesand/app/ui/part/share"
	"yesand/app/ui/session"
	"yesand/rules"
)

const recapDraft play.DraftName = "recap"

// openRecap reads the public story, and offers an account of it to edit and send.
func openRecap(s *session.Session) {
	s.Busy("Reading the story…", func(progress campaign.Progress) {
		w, _ := s.Backups.Story(progress) // The banner tells of any damaged page.
		r := &recapper{s: s, story: w, scenes: recap.Scenes(w.Entries, campaign.Scene{Number: 1})}
		r.write()
		s.Open(r.sheet)
	})
}

type recapper struct {
	s      *session.Session
	story  campaign.Whole
	scenes []recap.Scene
	// chosen are places in scenes. With none, the recap is of the last evening.
	chosen []int
	form   *play.Form
	text   play.Field[string]
}

// write starts the text from the chosen scenes. Each choice keeps its own edits.
func (r *recapper) write() {
	scenes := recap.LastEvening(r.story.Entries)
	if len(r.chosen) > 0 {
		scenes = nil
		for _, i := range r.chosen {
			scenes = append(scenes, r.scenes[i])
		}
	}
	written := recap.Write(r.story.Campaign.State, scenes)
	subject := strconv.FormatUint(uint64(crc32.ChecksumIEEE([]byte(written))), 36)
	r.form = r.s.Drafts.Form()
	r.text = play.Declare(r.form, recapDraft.Of(rules.ID(subject)), written)
}

func (r *recapper) choose(i int) {
	if at, picked := slices.BinarySearch(r.chosen, i); picked {
		r.chosen = slices.Delete(r.chosen, at, at+1)
	} else {
		r.chosen = slices.Insert(r.chosen, at, i)
	}
	r.write()
}

func (r *recapper) sheet() kit.Sheet {
	s := r.s
	evening := kit.Chip("Last evening", func() {
		r.chosen = nil
		r.write()
	})
	chips := kit.Chips("What to cover", evening.Pressed(len(r.chosen) == 0)).Class("strip")
	for i, scene := range slices.Backward(r.scenes) {
		chips.Add(kit.Chip(scene.String(), func() { r.choose(i) }).Pressed(slices.Contains(r.chosen, i)))
	}
	send := kit.Primary("Send…", func() { browser.ShareText(s.State().Name, r.text.Get()) })
	return kit.Sheet{Title: "Recap", Body: kit.Stack(
		chips,
		session.Restored(r.form),
		kit.Field{Label: "The recap", Value: session.Bind(r.text), Lines: 4, Story: true}.Node().Class("tall"),
		kit.Hint("It holds no secret. Edit it as you like."),
		kit.Buttons(
			kit.Button("Cancel", s.Finish(r.form)),
			kit.Button("Copy", func() { share.Copy(s, r.text.Get()) }).ClassIf(!browser.CanShare(), "primary"),
			kit.If(browser.CanShare(), send),
		),
	)}
}
