package store

import (
	"slices"

	"yesand/app/archive"
	"yesand/app/campaign"
	"yesand/app/reconcile"
	"yesand/rules"
)

const (
	// lineInRoot is more than the root says of any one campaign or record.
	lineInRoot = 200
	// reserve is left free for the small keys, such as the log's stamp and the writer's id.
	reserve = 2 << 10
	// LargestCampaign is the most that one campaign can take, on a device with nothing else.
	LargestCampaign = archive.Capacity - 2*reserve
	// largestPart is the most that a part of a larger one takes. It leaves room to play on.
	largestPart = archive.Capacity * 3 / 4
)

// Free is how many characters a restore may add.
func (s *Store) Free() int { return archive.Capacity - reserve - s.Used() }

// Measure packs a backup as a restore would, to learn the room that each part takes.
func (s *Store) Measure(backup archive.Archive, progress campaign.Progress) *archive.Room {
	room := &archive.Room{}
	for i, data := range backup.Campaigns {
		_, size := s.measureCampaign(data, progress.Part(i, len(backup.Campaigns)))
		room.Campaigns = append(room.Campaigns, size)
	}
	for _, t := range slices.Concat(backup.Tables, backup.DeletedTables) {
		room.Tables = append(
			room.Tables,
			len(packRecord(reconcile.Table{Table: t, Ledger: backup.TableLogs[t.ID].Ledger}, progress))+lineInRoot,
		)
	}
	for _, a := range backup.Adventures {
		room.Adventures = append(room.Adventures, len(packRecord(a.Adventure, progress))+lineInRoot)
	}
	return room
}

func (s *Store) measureCampaign(data archive.CampaignData, progress campaign.Progress) (pages []*page, size int) {
	g := s.newGame(data.Campaign, Slot(s.newName()))
	g.Journal.fill(data.Entries, progress)
	for _, w := range g.firstWrites(data.Drafts) {
		size += len(w.key) + len(w.value)
	}
	return g.Journal.pages, size + lineInRoot
}

// held gives the room that each campaign's pages take, which is what a restore can use
// of a campaign that it erases.
func (s *Store) held() map[rules.ID]int {
	held := map[rules.ID]int{}
	for _, h := range s.root.Heads {
		for _, name := range namesUnder(s.storage, h.Slot.pages()) {
			key := h.Slot.pages() + name
			value, _ := s.storage.Get(key)
			held[h.ID] += len(key) + len(value)
		}
	}
	return held
}

// Remeasure brings the device's side of a measurement up to date.
func (s *Store) Remeasure(room *archive.Room) { room.Free, room.Held = s.Free(), s.held() }

// Split cuts a campaign that is larger than LargestCampaign into parts that a device can hold.
// It fills them from the end, so the part that play goes on in is a full one.
func (s *Store) Split(data archive.CampaignData, progress campaign.Progress) []archive.CampaignData {
	pages, rest := s.measureCampaign(data, progress)
	sealed := 0
	for _, p := range pages {
		rest -= len(p.value)
		sealed += p.Count
	}
	// Every part has the state again, and so takes about as much as the rest does.
	starts, size := []int{0}, rest
	for _, p := range slices.Backward(pages) {
		if size+len(p.value) > largestPart && size > rest {
			starts, size = slices.Insert(starts, 1, sealed), rest
		}
		size += len(p.value)
		sealed -= p.Count
	}
	if len(starts) == 1 || rest > largestPart {
		return []archive.CampaignData{data} // Its state is what is too large, and that cannot be cut.
	}
	return data.Split(starts)
}
