package browser

import "time"

// Clock is the device's own.
type Clock struct{}

// Now is the time.
func (Clock) Now() time.Time { return time.Now() }

// After calls do later. The program has one thread, so nothing else runs then.
func (Clock) After(d time.Duration, do func()) { time.AfterFunc(d, do) }

// Yield lets the browser draw and take input.
func (Clock) Yield() { time.Sleep(time.Millisecond) }
