// Package backup writes and reads the file that holds campaigns whole: JSON, zipped with their
// pictures if they have any. docs/formats.md describes it.
package backup

import (
	"bytes"

	"yesand/app/archive"
	"yesand/app/campaign"
	"yesand/app/format"
)

// Format marks a backup.
const Format = "yesand-backup"

// MaxMegabytes is the largest JSON that is read.
const MaxMegabytes = 50

// Write makes the JSON, with one entry on each line.
func Write(a archive.Archive, progress campaign.Progress) []byte {
	const usualEntry = 384
	out := bytes.NewBuffer(make([]byte, 0, usualEntry*a.Entries()))
	put := func(before string, shape any) {
		out.WriteString(before)
		format.WriteJSON(out, shape)
	}
	put(`{"format":`, Format)
	put(`,"version":`, format.Version)
	put(`,"made":`, a.Made)
	put(`,"current":`, a.Current)
	if a.Settings != nil {
		put(",\n\"settings\":", a.Settings)
	}
	if a.Tables != nil {
		put(",\n\"tables\":", a.Tables)
	}
	if a.DeletedTables != nil {
		put(",\n\"deletedTables\":", a.DeletedTables)
	}
	if len(a.TableLogs) > 0 {
		put(",\n\"tableLogs\":", a.TableLogs)
	}
	if a.Adventures != nil {
		put(",\n\"adventures\":", a.Adventures)
	}
	if a.Tombstones != nil {
		put(",\n\"tombstones\":", a.Tombstones)
	}
	out.WriteString(",\n\"campaigns\":[")
	done, total := 0, a.Entries()
	for i, data := range a.Campaigns {
		data.Campaign.Local = campaign.Local{}
		put(separator(i)+`{"campaign":`, format.Campaign(data.Campaign))
		if data.Deleted {
			put(`,"deleted":`, true)
		}
		if data.Moved != 0 {
			put(`,"moved":`, data.Moved)
		}
		if data.Drafts != nil {
			put(",\n\"drafts\":", data.Drafts)
		}
		out.WriteString(",\n\"entries\":[")
		for j, e := range data.Entries {
			put(separator(j), format.SaveEntry(e))
			progress.Report(done+j, total)
		}
		done += len(data.Entries)
		out.WriteString("\n]}")
	}
	out.WriteString("\n]}\n")
	return out.Bytes()
}

func separator(i int) string {
	if i == 0 {
		return "\n"
	}
	return ",\n"
}
