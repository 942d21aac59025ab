package backup

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"yesand/app/archive"
	"yesand/app/campaign"
	"yesand/app/format"
	"yesand/app/journal"
	"yesand/app/text"
	"yesand/rules"
)

// How many faults are named one by one: among the entries of a campaign, and among
// the campaigns, the tables or the adventures of a backup.
const maxNamedEntries, maxNamedParts = 3, 20

const errSameID rules.Code = "backup.sameID"

// open checks all that was read, and makes an archive of what is valid.
func (r *reader) open(progress campaign.Progress) archive.Archive {
	a := archive.Archive{Made: r.made, Current: r.current}
	r.openCampaigns(&a, progress)
	r.openTables(&a, progress)
	r.openAdventures(&a, progress)
	r.openLogs(&a)
	if r.Version < format.GenresVersion {
		a.AdoptSparkTables()
	}
	err := r.settingsErr
	if err == nil && r.settings != nil {
		err = r.settings.Validate()
	}
	if err != nil {
		a.Losses = append(a.Losses, text.T("The settings are left out. %s", text.Error(err)))
	} else {
		a.Settings = r.settings
	}
	return a
}

// label is what a part of a backup is called in a loss: its name, or else its place.
func label(name string, place int) string {
	if name == "" {
		return text.T("number %d // in place of a name", place+1)
	}
	return text.Quoted(rules.Cut(name, rules.MaxName))
}

func (r *reader) openCampaigns(a *archive.Archive, progress campaign.Progress) {
	seen, bad := map[rules.ID]bool{}, 0
	for i, saved := range r.campaigns {
		name := label(saved.campaign.State.Name, i)
		data, losses, err := saved.open(r.Version, name, progress.Part(i, len(r.campaigns)))
		if err == nil && seen[data.Campaign.ID] {
			err = errSameID
		}
		if err == nil {
			seen[data.Campaign.ID] = true
			a.Campaigns, a.Losses = append(a.Campaigns, data), append(a.Losses, losses...)
			continue
		}
		bad++
		if bad <= maxNamedParts {
			a.Losses = append(a.Losses, text.T("The story %[1]s is left out. %[2]s", name, text.Error(err)))
		}
	}
	if bad > maxNamedParts {
		a.Losses = append(a.Losses, text.T("In all, %d stories are left out.", bad))
	}
}

// open gives the campaign, and names the entries that it had to keep as raw text.
func (s savedCampaign) open(
	version int,
	name string,
	progress campaign.Progress,
) (archive.CampaignData, []string, error) {
	if s.err != nil {
		return archive.CampaignData{}, nil, s.err
	}
	data := s.data
	var err error
	data.Campaign, err = s.campaign.Open(version)
	if err != nil {
		return archive.CampaignData{}, nil, err
	}
	data.Campaign.Local = campaign.Local{}
	for name, draft := range data.Drafts {
		data.Drafts[name] = format.OpenDraft(string(name), draft, version)
	}
	var losses []string
	bad := 0
	if len(s.entries) > 0 {
		data.Entries = make(journal.Entries, len(s.entries))
	}
	for i, e := range s.entries {
		progress.Report(i, len(s.entries))
		if e.err == nil {
			data.Entries[i], e.err = e.Open(version)
		}
		if e.err == nil {
			continue
		}
		data.Entries[i] = e.KeepRaw(strings.Clone(strings.Trim(e.raw, ", \t\n")), version)
		bad++
		if bad <= maxNamedEntries {
			why := text.Error(Explain("entry", e.err))
			losses = append(losses, text.T("In %[1]s, entry %[2]d is kept as raw text. %[3]s", name, i+1, why))
		}
	}
	if bad > maxNamedEntries {
		losses = append(losses, text.N("In %[2]s, %[1]d more entry is kept as raw text.",
			"In %[2]s, %[1]d more entries are kept as raw text.", bad-maxNamedEntries, name))
	}
	progress.Pause()
	return data, losses, data.Validate()
}

func (r *reader) openTables(a *archive.Archive, progress campaign.Progress) {
	seen, bad := map[rules.ID]bool{}, 0
	for i, saved := range r.tables {
		progress.Pause()
		err := saved.validate()
		if err == nil && seen[saved.ID] {
			err = errSameID
		}
		switch {
		case err != nil:
			bad++
			if bad <= maxNamedParts {
				a.Losses = append(a.Losses, saved.loss(i, err))
			}
			continue
		case saved.deleted:
			a.DeletedTables = append(a.DeletedTables, saved.Table)
		default:
			a.Tables = append(a.Tables, saved.Table)
		}
		seen[saved.ID] = true
	}
	if bad > maxNamedParts {
		a.Losses = append(a.Losses, text.T("In all, %d tables are left out.", bad))
	}
}

func (t savedTable) loss(place int, err error) string {
	if t.IsGenre() {
		return text.T("The genre %[1]s is left out. %[2]s", label(t.Name, place), text.Error(err))
	}
	return text.T("The table %[1]s is left out. %[2]s", label(t.Name, place), text.Error(err))
}

func (t savedTable) validate() error {
	switch {
	case t.err != nil:
		return t.err
	case t.ID == "":
		return rules.Refuse("backup.noID")
	}
	return cmp.Or(t.ID.Validate(), t.Validate())
}

// openLogs keeps what is valid of the tables' ledgers and the tombstones.
func (r *reader) openLogs(a *archive.Archive) {
	logs, tombstones := len(r.tableLogs), len(r.tombstones)
	maps.DeleteFunc(r.tableLogs, func(_ rules.ID, log archive.TableLog) bool { return !log.Ledger.Valid() })
	a.TableLogs = r.tableLogs
	a.Tombstones = slices.DeleteFunc(r.tombstones, func(t archive.Tombstone) bool {
		return t.ID.Validate() != nil || !t.Seen.Valid()
	})
	if len(a.TableLogs) < logs || len(a.Tombstones) < tombstones {
		a.Losses = append(a.Losses, text.T("The record of deletions, or of changes to some tables, is damaged."))
	}
}
