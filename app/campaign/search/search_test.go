package search_test

import (
	"testing"

	"yesand/app/campaign"
	"yesand/app/campaign/search"
	"yesand/rules/solo"
)

func TestSearchIgnoresCaseAndAccents(t *testing.T) {
	e := campaign.Entry{
		Body: campaign.Prose("Zoë’s **CAFÉ** on Große Straße, Łódź; Ine\u0301s; ΟΔΌΣ; İzmir; Việt; がっこう"),
	}
	for typed, want := range map[string]bool{
		"zoe's": true, "cafe ZOË": true, "grosse": true, "lodz": true, "inés": true, "οδος": true, "izmir": true, "viet": true, "がっこう": true,
		"cafe odo": false, "zoo": false,
	} {
		if got := search.For(typed, search.Everything).Matches(e); got != want {
			t.Errorf("%q: got %v, want %v", typed, got, want)
		}
	}
}

func TestFiltersTellStoryFromRolls(t *testing.T) {
	roll := campaign.Entry{
		Question: "Is it locked?",
		Body:     campaign.Oracle{Roll: solo.Roll{Question: solo.Question{Tapped: solo.Likely}, Face: 3}},
	}
	prose := campaign.Entry{Body: campaign.Prose("It is likely locked.")}
	for filter, want := range map[search.Filter][2]bool{search.Everything: {true, true}, search.Story: {false, true}, search.Rolls: {true, false}} {
		q := search.For("locked likely", filter)
		if got := [2]bool{q.Matches(roll), q.Matches(prose)}; got != want {
			t.Errorf("%s: got %v, want %v", filter, got, want)
		}
	}
}
