//go:build !js

package e2e

import (
	"strings"
	"testing"

	"yesand/app/e2e/drive"
)

// filePickers stand in for the browser's, and give real handles to one file in the origin's private
// file system. Like the real one, the save picker empties it. The permission lapses while
// sessionStorage.lapsed is set, until it is asked for.
const filePickers = `{
	const handle = async () => (await navigator.storage.getDirectory()).getFileHandle("stories.json", { create: true });
	window.disk = {
		read: async () => (await (await handle()).getFile()).text(),
		async write(text) {
			const stream = await (await handle()).createWritable();
			await stream.write(text);
			await stream.close();
		},
		remove: async () => (await navigator.storage.getDirectory()).removeEntry("stories.json"),
	};
	window.showSaveFilePicker = async () => (await disk.write(""), handle());
	window.showOpenFilePicker = async () => [await handle()];
	FileSystemHandle.prototype.queryPermission = async () => (sessionStorage.lapsed ? "prompt" : "granted");
	FileSystemHandle.prototype.requestPermission = async () => {
		if (!navigator.userActivation.isActive) throw new DOMException("", "SecurityError");
		delete sessionStorage.lapsed;
		return "granted";
	};
}`

func withPickers(tab *drive.Tab) *drive.Tab {
	tab.Inject(filePickers)
	tab.Open("/journal")
	return tab
}

func linkFile(tab *drive.Tab, how string) {
	tab.Tap("Save and share", "Keep a file up to date*", how)
	tab.See("dialog", "stories.json", "Last saved", "holds your secrets")
	tab.Tap("Close", "Close")
}

// onDisk runs one of disk's methods, and gives its result.
func onDisk(tab *drive.Tab, method, text string) string {
	tab.Exec(drive.JS("window.result = null; disk[%s](%s).then((got) => (window.result = [got ?? '']))", method, text))
	tab.Wait("window.result")
	return drive.Eval[string](tab, "result[0]")
}

// fileOnceItHolds waits for the linked file to hold a text, and gives all of it.
func fileOnceItHolds(tab *drive.Tab, text string) string {
	tab.Wait(drive.JS("(disk.read().then((got) => (window.held = got), () => {}), window.held?.includes(%s))", text))
	return drive.Eval[string](tab, "held")
}

func TestTwoComputersShareAStoryThroughALinkedFile(t *testing.T) {
	laptop := withPickers(blank(t))
	desktop := withPickers(chromium.Profile(t, laptop.Origin))
	write(laptop, "Begun on the laptop.")
	linkFile(laptop, "Start a new file*")
	onDisk(desktop, "write", fileOnceItHolds(laptop, "Begun on the laptop."))
	linkFile(desktop, "Join a file that you have*")
	desktop.See("article", "Begun on the laptop.")

	laptop.Reload()
	write(laptop, "More on the laptop.")
	fileOnceItHolds(laptop, "More on the laptop.")
	write(desktop, "More on the desktop.")
	onDisk(laptop, "write", fileOnceItHolds(desktop, "More on the desktop."))
	laptop.Exec(`document.dispatchEvent(new Event("visibilitychange"))`)
	laptop.See("article", "More on the laptop.", "More on the desktop.")
	laptop.Exec("window.held = null")
	if file := fileOnceItHolds(laptop, "More on the laptop."); !strings.Contains(file, "More on the desktop.") {
		t.Errorf("the file lacks the desktop's line:\n%s", file)
	}
}

func TestALinkedFileSaysWhatKeepsItBehind(t *testing.T) {
	tab := withPickers(blank(t))
	write(tab, "A first line.")
	linkFile(tab, "Start a new file*")
	tab.Exec("sessionStorage.lapsed = true")
	tab.Reload()
	tab.See(".banner", "needs your permission", "stories.json")
	write(tab, "A line without permission.")
	tab.Tap("Allow")
	tab.Count(".banner", 0)
	file := fileOnceItHolds(tab, "A line without permission.")

	cut := file[:len(file)-20]
	onDisk(tab, "write", cut)
	write(tab, "A line that must wait.")
	tab.See(".banner", "not being kept up to date", "cut short")
	if got := onDisk(tab, "read", ""); got != cut {
		t.Errorf("the damaged file became %q, want it untouched", got)
	}

	onDisk(tab, "remove", "")
	tab.Tap("See what to do", "Try again")
	tab.See("dialog", "moved, renamed or deleted")
	tab.Tap("Start a new file*")
	fileOnceItHolds(tab, "A line that must wait.")
	tab.See("dialog", "It is saved whenever you pause")
	tab.Wait("!document.querySelector('progress')")
	tab.Tap("Stop using it")
	tab.See("dialog", "stays as it is", "Join a file")
}

func TestABrowserWithNoPickersOffersNoLinkedFile(t *testing.T) {
	tab := blank(t)
	tab.Inject("window.showSaveFilePicker = undefined")
	tab.Open("/campaigns")
	tab.Tap("Save and share")
	tab.See("dialog", "Keep a copy")
	tab.Miss("dialog", "Keep a file up to date")
}

func TestACampaignIsMovedOutAndBroughtBack(t *testing.T) {
	tab := withALine(t)
	tab.Tap("More", "Stories*", "Read a sample", "More", "Stories*")
	tab.Tap("Manage My story", "Save and share", "Share the book*")
	if _, story := tab.Download("Markdown*"); !strings.Contains(string(story), "A saved line.") {
		t.Errorf("got the export %q, want that of the campaign that is not open", story)
	}
	tab.Tap("Manage My story", "Save and share", "Keep a copy*")
	name, data := tab.Download("Move out to a file*")
	tab.Tap("Remove it from here")
	tab.Count("[aria-label^=Manage]", 1)
	tab.Tap("Save and share", "Bring a story here*")
	tab.Upload("Restore a backup", name, data)
	tab.Tap("Restore")
	tab.See("body", "Restored")
	tab.Open("/journal")
	tab.See("article", "A saved line.")
}

func savingTour(tab *drive.Tab, look func(string)) {
	tab.Inject(filePickers)
	tab.Open("/campaigns")
	tab.Tap("Read a sample", "Save and share")
	look("save-and-share")
	tab.Tap("Keep a copy*")
	look("keep-a-copy")
	tab.Download("Move out to a file*")
	lookAtReport(tab, look, "move-out")
	tab.Tap("Save and share", "Keep a file up to date*")
	look("link-a-file")
	tab.Tap("Start a new file*")
	tab.See("dialog", "Last saved")
	lookAtReport(tab, look, "linked-file")
	tab.Exec("sessionStorage.lapsed = true")
	tab.Reload()
	tab.See(".banner", "needs your permission")
	look("permission-lapsed")
	onDisk(tab, "write", "A shopping list")
	tab.Tap("Allow")
	tab.See(".banner", "not being kept up to date")
	look("file-behind")
	tab.Tap("See what to do")
	look("file-problem")
}
