package pair

import (
	"maps"
	"slices"
	"strings"

	"yesand/app/picture"
	"yesand/rules"
)

// holdings is what a device tells the others that it has: its records by their ids, and its pictures
// by pictureID. Versions are kept to compare with, so nothing writes into one once it is made.
type holdings map[rules.ID]holding

type holding struct {
	Summary Summary `json:"summary,omitempty"`
	// Taken has the digests of other copies' summaries, with spaces between, that this very copy has
	// merged. They are not sent again, even if the merge has left the two different.
	Taken string `json:"taken,omitempty"`
	// Failed says that changes to the record could not be stored, and are not wanted for a while.
	Failed  bool         `json:"failed,omitzero"`
	Picture pictureState `json:"picture,omitempty"`
}

// pictureState says whether a device has the file of a picture that its records name.
type pictureState string

const (
	pictureStored  pictureState = "stored"
	pictureMissing pictureState = "missing"
)

// pictureID is enough of a hash to tell one person's pictures apart.
func pictureID(hash picture.Hash) rules.ID { return rules.ID("#" + hash[:min(len(hash), 16)]) }

func (h holding) hasTaken(version digest) bool {
	return slices.Contains(strings.Fields(h.Taken), string(version))
}

// withSummaries gives the holdings once the records are as some summaries say.
func (h holdings) withSummaries(summaries map[rules.ID]Summary) holdings {
	next := holdings{}
	for id, old := range h {
		if old.Summary == summaries[id] {
			next[id] = old
		}
	}
	for id, summary := range summaries {
		if summary != h[id].Summary {
			next[id] = holding{Summary: summary}
		}
	}
	return next
}

// since gives what has changed since an earlier version. What has gone is there, and zero.
func (h holdings) since(earlier holdings) holdings {
	changes := holdings{}
	for _, version := range []holdings{h, earlier} {
		for id := range version {
			if h[id] != earlier[id] {
				changes[id] = h[id]
			}
		}
	}
	return changes
}

// with gives the holdings after some changes.
func (h holdings) with(changes holdings) holdings {
	next := holdings{}
	maps.Copy(next, h)
	maps.Copy(next, changes)
	maps.DeleteFunc(next, func(_ rules.ID, one holding) bool { return one == holding{} })
	return next
}

// lacks lists, in order, the records of which another device has something for this one.
func (h holdings) lacks(other holdings, library Library) (ids []rules.ID) {
	for id := range other {
		if h[id].lacks(other[id], library) {
			ids = append(ids, id)
		}
	}
	slices.Sort(ids)
	return ids
}

func (h holding) lacks(other holding, library Library) bool {
	return other.Summary != "" && other.Summary != h.Summary &&
		!h.hasTaken(digestOf(other.Summary)) && library.Lacks(h.Summary, other.Summary)
}

// picturesLacked counts the files that another device has, and this one is missing.
func (h holdings) picturesLacked(other holdings) (count int) {
	for id, one := range h {
		if one.Picture == pictureMissing && other[id].Picture == pictureStored {
			count++
		}
	}
	return count
}

// version is one state of a device's holdings, with its digest.
type version struct {
	Has holdings `json:"has,omitempty"`
	Sum digest   `json:"sum,omitempty"`
}

func versionOf(h holdings) version { return version{h, digestOf(h)} }
