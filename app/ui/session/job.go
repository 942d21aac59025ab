package session

import (
	"runtime"
	"strconv"
	"time"

	"yesand/app/campaign"
	"yesand/app/ui/kit"
)

const (
	// slice is how long a job may keep the page from answering.
	slice = 12 * time.Millisecond
	// redrawEvery is how often its progress is drawn.
	redrawEvery = 150 * time.Millisecond
)

// Job is long work that runs between taps. The program has one thread, so the
// work may touch anything, but things can change whenever it reports progress.
type Job struct {
	label       string
	done, total int
	over        bool
}

// Start begins a job.
func (s *Session) Start(label string, work func(campaign.Progress)) *Job {
	j := &Job{label: label}
	go func() {
		worked, drawn := time.Now(), time.Now()
		work(func(done, total int) {
			if j.done, j.total = done, total; time.Since(worked) < slice {
				return
			}
			if time.Since(drawn) > redrawEvery {
				drawn = time.Now()
				s.Host.Redraw()
			}
			time.Sleep(time.Millisecond)
			if worked = time.Now(); j.over {
				runtime.Goexit()
			}
		})
		j.over = true
		s.Host.Redraw()
	}()
	return j
}

// Busy starts a job whose progress stands on every screen, unless one is running.
func (s *Session) Busy(label string, work func(campaign.Progress)) {
	if !s.Work.Running() {
		s.Hush()
		s.Work = s.Start(label, work)
	}
}

// Running reports whether there is a job, and it has yet to end.
func (j *Job) Running() bool { return j != nil && !j.over }

// Stop abandons the job, if there is one, at its next pause.
func (j *Job) Stop() {
	if j != nil {
		j.over = true
	}
}

// Node draws the job's progress while it runs.
func (j *Job) Node() *kit.Node {
	if !j.Running() {
		return nil
	}
	return kit.El("label",
		kit.Span("hint", j.label),
		kit.El("progress").Attr("max", "100").Attr("value", strconv.Itoa(100*j.done/max(j.total, 1))),
	).Class("progress")
}
