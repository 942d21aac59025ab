package browser

import (
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

// Clock is the device's own.
type Clock struct{}

// Now is the time.
func (Clock) Now() time.Time { return time.Now() }

// After calls do later. The program has one thread, so nothing else runs then.
func (Clock) After(d time.Duration, do func()) { time.AfterFunc(d, do) }

// Yield lets the browser draw and take input. A sleep would not always do that, since
// it can be over before the program has run out of other work.
func (Clock) Yield() {
	channel, resumed := app.Window().Get("MessageChannel").New(), make(chan struct{})
	resume := app.FuncOf(func(app.Value, []app.Value) any {
		close(resumed)
		return nil
	})
	defer resume.Release()
	channel.Get("port1").Set("onmessage", resume)
	channel.Get("port2").Call("postMessage", nil)
	<-resumed
	channel.Get("port1").Call("close")
}
