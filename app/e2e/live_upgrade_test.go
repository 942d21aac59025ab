//go:build !js

package e2e

import (
	"encoding/json"
	"os"
	"testing"

	"yesand/app/e2e/drive"
	"yesand/app/live"
	"yesand/app/play"
	"yesand/app/text"
)

// openVersion2 opens a device with what the GM or Ada had stored at a version 2 table.
func openVersion2(t *testing.T, origin, name, path string) *drive.Tab {
	t.Helper()
	var devices map[string]json.RawMessage
	file, err := os.ReadFile("../live/testdata/v2-devices.json")
	if err == nil {
		err = json.Unmarshal(file, &devices)
	}
	if err != nil {
		t.Fatalf("got %v, want the devices", err)
	}
	tab := chromium.Profile(t, origin)
	tab.Inject(`if (!localStorage.getItem("yesand:root")) Object.assign(localStorage, ` + string(devices[name]) + `)`)
	tab.Open(path)
	return tab
}

func TestAVersion2PlayerScansOnceMoreAndLosesNothing(t *testing.T) {
	t.Parallel()
	origin := siteWith(t, embeddedRelay(t))
	gm := openVersion2(t, origin, "GM", "/party")
	gm.See("body", text.Error(play.ErrCodeReplaced))
	gm.Tap("Invite")
	code := gm.Text(".table-code")
	gm.Tap("Close")

	ada := openVersion2(t, origin, "Ada", "/")
	ada.See(alert, text.Error(live.ErrKeyless))
	inspect(t, ada, "live-scan-again")
	ada.Tap("Join a table")
	ada.Fill("Table code", code)
	ada.Tap("Join as Ada")
	gm.See(".knock", "Would take back the seat of Ada")
	inspect(t, gm, "live-reclaim")
	letIn(gm, ada)
	gm.Tap("Journal")
	gm.See("article", "Still waiting.")
}
