//go:build !js

package drive

import (
	"net/http"
	"testing"

	"github.com/chromedp/chromedp"

	"yesand/static/site"
)

// noHosts has Chromium find no name or address but loopback's, so that no test can reach a real relay.
const noHosts = "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost"

// StartWithHost launches one, until the test ends, that finds a host name on
// loopback and finds no other. A page from that name has no secure context.
func StartWithHost(t testing.TB, name string) *Browser {
	t.Helper()
	return startFor(t, chromedp.Flag("host-resolver-rules", "MAP "+name+" 127.0.0.1, "+noHosts))
}

// StartTrusting launches one, until the test ends, that takes the certificate of any server on loopback.
func StartTrusting(t testing.TB) *Browser {
	t.Helper()
	return startFor(t, optimizeLess, chromedp.IgnoreCertErrors)
}

// NoRelay stands in for the public relays in a test that runs none. Browsers refuse its port.
const NoRelay = "wss://127.0.0.1:1/mqtt"

// WithPublicRelays serves a static site with another list of public relays.
func WithPublicRelays(pages http.Handler, urls ...string) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path != site.HostingPath {
			pages.ServeHTTP(w, r)
			return
		}
		w.Header().Set("Content-Type", "application/json")
		_, _ = w.Write(site.PublicHosting(urls)) // A client that has gone needs no answer.
	})
}
