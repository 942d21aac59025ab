package browser

import (
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

// OnOffer calls handle when CanInstall, WorksOffline or UpdateReady may have changed.
func OnOffer(handle func()) { listen(app.Window(), "yesand:offer", func(Event) { handle() }) }

// CanInstall reports whether the browser has offered to install the app.
func CanInstall() bool { return starter().Get("installPrompt").Truthy() }

// Install shows the browser's own prompt. go-app's would throw on iOS.
func Install() { starter().Call("install") }

// Installed reports whether the app runs from the home screen.
func Installed() bool {
	return matches("(display-mode: standalone)") || navigator().Get("standalone").Truthy()
}

// IOS reports whether this is an iPhone or an iPad, which claims to be a Mac.
func IOS() bool {
	if !Live {
		return false
	}
	agent := navigator().Get("userAgent").String()
	return strings.Contains(agent, "iPhone") || strings.Contains(agent, "iPad") ||
		strings.Contains(agent, "Macintosh") && navigator().Get("maxTouchPoints").Int() > 1
}

// SleepsAnyway reports whether this is an installed app on iOS before 18.4, whose wake lock does nothing.
func SleepsAnyway() bool {
	return IOS() && Installed() && beforeIOS(navigator().Get("userAgent").String(), 18, 4)
}

// beforeIOS reports whether a user agent names an earlier version. An iPad names only Safari's.
func beforeIOS(agent string, major, minor int) bool {
	for _, mark := range []string{"Version/", "iPhone OS ", "CPU OS "} {
		_, rest, found := strings.Cut(agent, mark)
		numbers := strings.FieldsFunc(rest, func(r rune) bool { return r < '0' || r > '9' })
		if found && len(numbers) > 1 {
			itsMajor, _ := strconv.Atoi(numbers[0]) // Both are digits.
			itsMinor, _ := strconv.Atoi(numbers[1])
			return itsMajor < major || itsMajor == major && itsMinor < minor
		}
	}
	return false
}

// UpdateReady reports whether a newer version is wholly downloaded.
func UpdateReady() bool { return starter().Get("updateReady").Truthy() }

// Update reloads into the newer version.
func Update() { starter().Call("update") }

// WorksOffline reports whether the whole app is in the browser's cache.
func WorksOffline() bool { return Live && starter().Get("offline").Truthy() }

func agentIs(part string) bool {
	return Live && strings.Contains(navigator().Get("userAgent").String(), part)
}

// Wipes reports whether the browser clears a site that is left unused for a week, as
// Safari does, and every browser on iOS.
func Wipes() bool { return IOS() || agentIs("Macintosh") && agentIs("Safari/") && !agentIs("Chrome/") }
