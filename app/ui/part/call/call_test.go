package call

import (
	"testing"

	"yesand/app/campaign"
	"yesand/app/engine"
	"yesand/app/text"
	"yesand/rules"
	"yesand/rules/yesno"
)

func TestACallSaysWhomItWillRollFor(t *testing.T) {
	party := []yesno.Character{{ID: "a", Sheet: yesno.Sheet{Name: "Ada"}}, {ID: "b", Sheet: yesno.Sheet{Name: "Bram"}}}
	for _, c := range []struct {
		themselves []rules.ID
		secret     bool
		want       string
	}{
		{nil, false, "This device will roll for Ada and Bram."},
		{[]rules.ID{"a"}, false, "This device will roll for Bram. The call will wait for Ada."},
		{[]rules.ID{"a", "b"}, false, "The call will wait for Ada and Bram."},
		{[]rules.ID{"a", "b"}, true, "This device will roll for Ada and Bram."},
	} {
		a := engine.CallRoll{Who: []rules.ID{"a", "b"}, Themselves: c.themselves, Secret: c.secret}
		if got := text.Sentences(hands(campaign.State{Characters: party}, a)); got != c.want {
			t.Errorf("with players for %v, secret %t: got %q, want %q", c.themselves, c.secret, got, c.want)
		}
	}
}
