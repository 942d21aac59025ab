package backup

import (
	"cmp"

	"yesand/app/archive"
	"yesand/app/campaign"
	"yesand/app/text"
	"yesand/rules"
)

type savedAdventure struct {
	archive.Adventure
	err error
}

func (r *reader) adventure() {
	r.report()
	var saved savedAdventure
	saved.err = Explain("adventure", r.decode(&saved.Adventure))
	r.adventures = append(r.adventures, saved)
}

func (s savedAdventure) validate() error {
	switch {
	case s.err != nil:
		return s.err
	case s.ID == "":
		return rules.Refuse("backup.noID")
	case !s.Ledger.Valid():
		return cmp.Or[error](s.Validate(), archive.ErrDamaged)
	}
	return s.Validate()
}

func (r *reader) openAdventures(a *archive.Archive, progress campaign.Progress) {
	seen, bad := map[rules.ID]bool{}, 0
	for i, saved := range r.adventures {
		progress.Pause()
		err := saved.validate()
		if err == nil && seen[saved.ID] {
			err = errSameID
		}
		if err == nil {
			seen[saved.ID] = true
			a.Adventures = append(a.Adventures, saved.Adventure)
			continue
		}
		bad++
		if bad <= maxNamedParts {
			loss := text.T("The adventure %[1]s is left out. %[2]s", label(saved.Title, i), text.Error(err))
			a.Losses = append(a.Losses, loss)
		}
	}
	if bad > maxNamedParts {
		a.Losses = append(a.Losses, text.T("In all, %d adventures are left out.", bad))
	}
}
