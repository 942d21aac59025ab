// Package backup writes and reads the JSON file that holds campaigns whole.
// docs/formats.md describes it.
package backup

import (
	"bytes"
	"encoding/json"

	"yesand/app/campaign"
)

// Format marks a backup, and Version is the one that this code writes.
const (
	Format  = "yesand-backup"
	Version = 1
)

// MaxMegabytes is the largest file that is read.
const MaxMegabytes = 50

// Write makes the file, with one entry on each line.
func Write(a campaign.Archive, progress campaign.Progress) []byte {
	var out bytes.Buffer
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	put := func(before string, value any) {
		out.WriteString(before)
		if err := encoder.Encode(value); err != nil {
			panic(err) // Only validated values of our own types come here.
		}
		out.Truncate(out.Len() - 1)
	}
	put(`{"format":`, Format)
	put(`,"version":`, Version)
	put(`,"made":`, a.Made)
	put(`,"current":`, a.Current)
	if a.Settings != nil {
		put(",\n\"settings\":", a.Settings)
	}
	if a.Tables != nil {
		put(",\n\"tables\":", a.Tables)
	}
	out.WriteString(",\n\"campaigns\":[")
	done, total := 0, a.Entries()
	for i, w := range a.Campaigns {
		put(separator(i)+`{"campaign":`, w.Campaign)
		if w.Deleted {
			put(`,"deleted":`, true)
		}
		if w.Drafts != nil {
			put(",\n\"drafts\":", w.Drafts)
		}
		out.WriteString(",\n\"entries\":[")
		for j := range w.Entries {
			put(separator(j), &w.Entries[j])
			progress.Report(done+j, total)
		}
		done += len(w.Entries)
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
