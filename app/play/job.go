package play

import (
	"runtime"
	"time"

	"yesand/app/campaign"
)

const (
	// timeSlice is how long a job may keep the page from answering.
	timeSlice = 16 * time.Millisecond
	// Its progress is drawn soon, and then less and less often, since that takes time too.
	firstRedraw, slowestRedraw = 40 * time.Millisecond, 700 * time.Millisecond
)

// Job is long work that runs between taps. The program has one thread, so the
// work may touch anything, but things can change whenever it reports progress.
type Job struct {
	Label string
	// Cancellable marks work that changes nothing, which the player may stop.
	Cancellable bool

	done, total int
	over        bool
}

// StartJob begins a job.
func (g *Game) StartJob(label string, work func(campaign.Progress)) *Job {
	j := &Job{Label: label}
	go g.runJob(j, work)
	return j
}

// runJob does a job's work, and lets the page respond whenever that reports progress.
func (g *Game) runJob(j *Job, work func(campaign.Progress)) {
	clock := g.device.Clock
	worked, drawn, redrawAfter := clock.Now(), clock.Now(), firstRedraw
	work(func(done, total int) {
		if total > 0 {
			j.done, j.total = done, total
		}
		now := clock.Now()
		if now.Sub(worked) < timeSlice {
			return
		}
		if now.Sub(drawn) > redrawAfter {
			drawn, redrawAfter = now, min(3*redrawAfter, slowestRedraw)
			g.device.Changed(nil)
		}
		clock.Yield()
		if j.over {
			runtime.Goexit()
		}
		worked = clock.Now()
	})
	j.over = true
	g.device.Changed(nil)
}

// inBackground does work that no screen shows, and lets the page respond whenever that reports progress.
func (g *Game) inBackground(work func(campaign.Progress)) {
	clock := g.device.Clock
	worked := clock.Now()
	work(func(int, int) {
		if clock.Now().Sub(worked) >= timeSlice {
			clock.Yield()
			worked = clock.Now()
		}
	})
}

// Running reports whether there is a job, and it has yet to end.
func (j *Job) Running() bool { return j != nil && !j.over }

// Percent is how far the job has come.
func (j *Job) Percent() int { return 100 * j.done / max(j.total, 1) }

// Stop abandons the job, if there is one, at its next pause.
func (j *Job) Stop() {
	if j != nil {
		j.over = true
	}
}
