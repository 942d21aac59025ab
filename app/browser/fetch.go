package browser

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"yesand/rules"
)

// ErrNotFetched says that one of the site's own files could not be had.
const ErrNotFetched rules.Code = "browser.notFetched"

// Fetch gives one of the site's own files, which the service worker has when there is no signal. It waits,
// so it belongs in a job.
func Fetch(path string) ([]byte, error) {
	response, err := callAndWait(app.Window(), "fetch", path)
	if err != nil || !response.Get("ok").Bool() {
		return nil, ErrNotFetched
	}
	buffer, err := callAndWait(response, "arrayBuffer")
	if err != nil {
		return nil, ErrNotFetched
	}
	return bytesOf(buffer), nil
}
