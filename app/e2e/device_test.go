//go:build !js

package e2e

import (
	"testing"

	"yesand/app/e2e/drive"
)

func TestTheScreenStaysAwakeAndARollVibratesWhenAsked(t *testing.T) {
	tab := blank(t)
	tab.Inject(`window.buzzes = window.locks = 0;
		navigator.vibrate = () => buzzes++;
		navigator.wakeLock.request = async () => (locks++, { release: () => locks-- })`)
	tab.Open("/")
	tab.Tap("Likely*", "More", "Settings*", "Keep the screen awake", "Vibrate on a roll", "Play", "Likely*", "Undo")
	tab.Wait("buzzes === 1 && locks === 1")
	tab.Tap("More", "Settings*", "Keep the screen awake")
	tab.Wait("locks === 0")
}

func TestARefusedWakeLockIsAskedForAgainOnATap(t *testing.T) {
	tab := visit(t, "/settings")
	tab.Tap("Keep the screen awake")
	tab.Inject(`window.refusals = window.locks = 0;
		addEventListener("pointerdown", () => (window.tapped = true), true);
		navigator.wakeLock.request = async () => {
			if (window.tapped) return locks++, { release: () => locks-- };
			throw (refusals++, new DOMException("", "NotAllowedError"));
		}`)
	tab.Reload()
	tab.Wait("refusals > 0 && locks === 0")
	tab.Tap("Play")
	tab.Wait("locks === 1")
	tab.Tap("Likely*")
	tab.Wait("locks === 1")
}

func TestAHeroGoesToTheShareSheetTheClipboardAndThePrinter(t *testing.T) {
	tab := blank(t)
	tab.Inject(`navigator.share = async ({ url }) => (window.shared = url);
		navigator.clipboard.writeText = async (text) => (window.copied = text);
		window.print = () => (window.printed = true)`)
	tab.Open("/characters/new")
	tab.Tap("Surprise me", "Save character", "Print")
	tab.Wait("window.printed")
	tab.Tap("Share")
	link := tab.Value("Link")
	tab.Tap("Send…")
	tab.Wait(drive.JS("window.shared === %s", link))
	tab.Tap("Copy link")
	tab.Wait(drive.JS("window.copied === %s", link))
	tab.See("body", "Copied.")

	tab.Exec(`navigator.clipboard.writeText = () => Promise.reject(new DOMException("", "NotAllowedError"))`)
	tab.Tap("Copy link")
	tab.See("body", "would not copy it")
}
