package backups

import (
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"yesand/app/archive"
	"yesand/app/browser"
	"yesand/app/campaign"
	"yesand/app/play"
	"yesand/app/text"
	"yesand/app/ui/kit"
	"yesand/app/ui/session"
)

const (
	previewHeading browser.Element = "restore-preview"
	restoreButton  browser.Element = "restore"
)

// Restorer reads a backup, and restores it when asked. A Preview shows it in between.
type Restorer struct {
	// Cancelled, if it is set, is called when the player turns down what was read.
	Cancelled func()
	// Onward, if it is set, is the screen to go to once a restore has opened a story.
	Onward string

	s *session.Session
	// restore is nil until a file has been read.
	restore *play.Restore
	// offers are from players' copies in it.
	offers []play.SeatOffer
	pasted string
	err    error
}

// NewRestorer makes one with no file chosen.
func NewRestorer(s *session.Session) *Restorer { return &Restorer{s: s} }

func (r *Restorer) read(content archive.FileContent) {
	r.readWith(func(progress campaign.Progress) (*play.Restore, error) {
		return r.s.Game.Backups.ReadFile(content, progress)
	})
}

// ReadSent reads a campaign that another device has sent.
func (r *Restorer) ReadSent(packed []byte) {
	r.readWith(func(progress campaign.Progress) (*play.Restore, error) {
		return r.s.Game.Backups.ReadSent(packed, progress)
	})
}

func (r *Restorer) readWith(read func(campaign.Progress) (*play.Restore, error)) {
	r.s.Busy(text.T("Reading the backup…"), func(progress campaign.Progress) {
		r.restore, r.pasted, r.err = nil, "", nil
		r.restore, r.err = read(progress)
		if r.err == nil {
			r.offers = r.restore.Offers(nil)
		}
		r.s.Stage.AfterDraw(previewHeading.Focus)
		r.s.Stage.AfterDraw(restoreButton.Reveal)
	})
}

// ReadFile reads the backup that was chosen in a file field.
func (r *Restorer) ReadFile(e browser.Event) {
	if chosen := e.ChosenFile(); chosen != nil {
		r.read(chosen)
	}
}

// Previewing reports whether there is a restore to confirm or cancel.
func (r *Restorer) Previewing() bool { return r.restore != nil }

func (r *Restorer) cancel() {
	r.restore, r.err = nil, nil
	if r.Cancelled != nil {
		r.Cancelled()
	}
}

// start restores, which may open another story.
func (r *Restorer) start() {
	opens := r.restore.Plan().Open
	r.s.LeaveStoryIf(opens != "" && opens != r.s.Game.Campaigns.Open().ID, r.keepAndRestore)
}

// keepAndRestore restores, once the player holds whatever there is no room to keep.
func (r *Restorer) keepAndRestore() {
	s, restore := r.s, r.restore
	apply := func() {
		s.Work = s.Game.StartJob(text.T("Restoring…"), func(progress campaign.Progress) {
			r.err = restore.Apply(progress)
			if r.err == nil {
				r.restore = nil
				if r.Onward != "" && restore.Plan().Open != "" && !restore.Plan().Merges() {
					s.Stage.Swap(r.Onward)
				}
				showOutcome(s, restore)
				browser.Persist()
			}
		})
	}
	if !restore.Discards() {
		apply()
		return
	}
	makeBackup(s, func(progress campaign.Progress) {
		save(s, restore.Replaced(progress.Part(0, 2)), progress.Part(1, 2), func(file play.BackupFile) {
			if file.Unsaved == "" {
				apply()
				return
			}
			s.Stage.Open(func() kit.Sheet { return confirmReplace(s, file, apply) })
		})
	})
}

// confirmReplace asks before erasing stories whose file lacks some of their pictures.
func confirmReplace(s *session.Session, file play.BackupFile, apply func()) kit.Sheet {
	replace := func() {
		s.Stage.Close()
		apply()
	}
	return kit.Sheet{Title: text.T("Is the file safe?"), Body: kit.Stack(
		fileLine(file),
		kit.Problem(file.Unsaved),
		kit.Buttons(kit.Button(text.T("Cancel"), s.Stage.Close), kit.Danger(text.T("Replace mine anyway"), replace)),
	)}
}

// showOutcome leads to the screen that shows a merge, or else says what the restore did.
func showOutcome(s *session.Session, restore *play.Restore) {
	plan, pictures := restore.Plan(), restore.PictureOutcome()
	if plan.Merges() {
		s.JustMerged = restore
		s.Stage.Go(session.MergedPath)
		return
	}
	said := restored(plan, pictures.Stored, text.Campaign(s.Game.State().Name))
	if pictures.Refused > 0 {
		s.Stage.ShowProblem(text.Sentences(said, PicturesLeft(pictures)))
		return
	}
	s.Stage.Say(said)
}

// PicturesLeft says that a restore could not store some pictures, and what to do.
func PicturesLeft(outcome play.PictureOutcome) string {
	return text.Sentences(outcome.Problem(), text.T("Keep this copy, and restore it again later to bring the rest."))
}

// restored says what a restore did.
func restored(plan archive.Plan, pictures int, open string) string {
	switch {
	case plan.Open != "":
		return text.T("Restored. “%s” is open.", open)
	case plan.Changes():
		return text.T("Restored.")
	case pictures > 0:
		return text.N("%d picture is back.", "%d pictures are back.", pictures)
	}
	return text.T("Nothing has changed.")
}

// PasteForm renders the field for a backup that was copied as text.
func (r *Restorer) PasteForm() app.UI {
	return kit.Form(func() { r.read(strings.NewReader(r.pasted)) },
		&kit.Field{Label: text.T("Paste a backup’s text"), Value: kit.Bind(&r.pasted), Lines: 2, Code: true},
		kit.Submit(text.T("Read the text")).Class("quiet").Disabled(r.pasted == ""),
	)
}

// Preview shows what a Restorer has read and would do, or why it could not.
type Preview struct {
	app.Compo
	session.Ref
	Restorer *Restorer
}

// Render implements app.Composer.
func (p *Preview) Render() app.UI {
	var problem app.UI
	if err := p.Restorer.err; err != nil {
		words := text.Sentences(text.Error(err), text.T("Your stories are untouched."))
		problem = kit.Problem(words).ID(string(previewHeading)).TabIndex(-1)
	}
	return kit.Stack(problem, p.plan())
}

func (p *Preview) plan() app.UI {
	r := p.Restorer
	if r.restore == nil {
		return kit.Nothing()
	}
	plan, pictures, busy := r.restore.Plan(), r.restore.Pictures(), p.S.Work.Running()
	title := text.T("It holds")
	if plan.Made != 0 {
		title = text.T("This backup of %s holds", text.Date(plan.Made.Time()))
	}
	heading := app.H3().ID(kit.When(r.err == nil, string(previewHeading))).TabIndex(-1).Text(title)
	allHere := !plan.Changes() && !plan.LeavesOut() && r.offers == nil && pictures.New == 0
	possible := plan.Excess == 0 && (plan.Changes() || pictures.New > 0 || allHere)
	nothingNew := text.T("All of it is here already, so a restore would change nothing.")
	return kit.Stack(
		heading,
		kit.Stack(kit.Each(r.restore.Notes(), func(note string) app.UI { return kit.P(note) })...),
		planned(r.restore, r.s.Game.Settings()),
		conflicts(plan),
		kit.Stack(kit.Each(r.offers, r.seatOffer)...),
		shortage(r.restore),
		problems(r.restore.Losses()),
		problems(pictures.Losses),
		choices(r.restore),
		kit.If(p.S.Game.Paired.Shares(plan.IDs(archive.Replace)...), kit.Warning(text.T(
			"Your paired devices will follow. What is replaced there goes to their Recently deleted, "+
				"with any changes that have not reached this device."))),
		kit.If(allHere && pictures.Losses == nil, kit.P(nothingNew)),
		kit.Buttons(
			kit.Button(text.T("Cancel"), r.cancel).Disabled(busy),
			kit.Primary(text.T("Restore"), r.start).ID(restoreButton).Disabled(busy || !possible),
		),
	)
}
