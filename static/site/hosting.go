package site

import (
	"encoding/json"

	"yesand/app/browser"
)

// HostingPath is where a site says which relay it has. The service worker leaves it
// alone, so that a local server can answer it for itself.
const HostingPath = "/hosting.json"

// Hosting gives that file.
func Hosting(relay, origin string) []byte {
	text, _ := json.Marshal(browser.Hosting{Relay: relay, Origin: origin}) // Strings always encode.
	return text
}
