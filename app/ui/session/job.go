package session

import (
	"yesand/app/campaign"
	"yesand/app/play"
	"yesand/app/ui/kit"
)

// Busy starts a job whose progress stands on every screen, unless one is running.
func (s *Session) Busy(label string, work func(campaign.Progress)) {
	if !s.Work.Running() {
		s.Hush()
		s.Work = s.Start(label, work)
	}
}

// Progress draws a job's progress while it runs.
func Progress(j *play.Job) *kit.Node {
	if !j.Running() {
		return nil
	}
	return kit.Progress(j.Label, j.Percent())
}
