package session

import (
	"yesand/app/text"
	"yesand/app/ui/kit"
)

// LeaveStory does something that takes the device away from the open story. If that story has a
// live table open, it asks the GM first, and then tells the seats.
func (s *Session) LeaveStory(do func()) {
	if s.Game.Live.Host == nil {
		do()
		return
	}
	stay := func() { s.Stage.Prompt(nil) }
	leave := func() {
		s.Stage.Prompt(nil)
		s.Game.Live.StepAway()
		do()
	}
	name := text.Campaign(s.Game.State().Name)
	s.Stage.Prompt(func() kit.Sheet {
		return kit.Sheet{Title: text.T("Close the live table?"), Body: kit.Stack(
			kit.P(text.T("This takes you away from “%s”, so its live table will close.", name)),
			kit.Hint(text.T("Your players keep their seats, and their rolls wait until you open it again.")),
			kit.Buttons(
				kit.Button(text.T("Stay at the table"), stay),
				kit.Primary(text.T("Close it and go on"), leave),
			),
		)}
	})
}

// LeaveStoryIf is LeaveStory for something that does not always take the device away.
func (s *Session) LeaveStoryIf(leaves bool, do func()) {
	if leaves {
		s.LeaveStory(do)
	} else {
		do()
	}
}
