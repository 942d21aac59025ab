package browser

import "testing"

func TestAnIOSVersionIsReadFromItsUserAgent(t *testing.T) {
	for agent, want := range map[string]bool{
		"(iPhone; CPU iPhone OS 18_3_2 like Mac OS X) AppleWebKit/605.1.15 Mobile/15E148":     true,
		"(iPhone; CPU iPhone OS 18_4 like Mac OS X) Version/18.4 Mobile/15E148 Safari/604.1":  false,
		"(iPhone; CPU iPhone OS 18_6 like Mac OS X) Version/26.0 Mobile/15E148 Safari/604.1":  false,
		"(Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 Version/17.6 Safari/605.1.": true,
		"(Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15":                            false,
	} {
		if got := beforeIOS(agent, 18, 4); got != want {
			t.Errorf("%s: got %v for before 18.4, want %v", agent, got, want)
		}
	}
}
