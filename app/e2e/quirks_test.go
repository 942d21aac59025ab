//go:build !js

package e2e

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"yesand/app/e2e/drive"
)

func TestWithWebAssemblyOffTheMessageSaysSo(t *testing.T) {
	tab := blank(t)
	tab.Inject("delete window.WebAssembly")
	tab.Load("/")
	tab.See(alert, "WebAssembly switched off", "Lockdown Mode")
	wantNotIn(t, "the message", tab.Text(alert), "connection")
}

func TestTheCrashDialogStaysAndItsReportNamesOurFunction(t *testing.T) {
	tab := visit(t, "/")
	tab.Exec(`window.report = []; console.log = (line) => report.push(line);
		document.getElementById("crash").addEventListener("close", () => (window.wasClosed = true))`)
	crash(tab)
	wantIn(t, "the report", drive.Eval[string](tab, `report.join("\n")`), "forced", "yesand/app/ui.Run(")
	tab.Press(strings.Repeat(kb.Escape, 3))
	tab.Exec("document.getElementById('crash').close()") // As Back does on Android.
	tab.Wait("window.wasClosed && document.querySelector('#crash:modal')")
	tab.Tap("Reload")
	tab.Ready()
}

func TestAnExtensionsElementLeavesNoDeadCopyOfThePage(t *testing.T) {
	tab := blank(t)
	tab.Inject(`addEventListener("DOMContentLoaded", () =>
		document.body.prepend(Object.assign(document.createElement("div"), { id: "extension" })))`)
	tab.Open("/")
	tab.Count(".app", 1)
	tab.Count("#extension", 1)
	tab.Tap("Likely*")
	tab.See("#result", "on Likely")
}

func TestOnAMacOnlySafariGetsTheSevenDayWarning(t *testing.T) {
	const mac = "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 "
	tab := blank(t)
	pretend(tab, mac+"Version/18.0 Safari/605.1.15")
	tab.Open("/more")
	tab.See("main", "7 days", "Add to Dock")
	wantNotIn(t, "the advice on a Mac", tab.Text("main"), "Home Screen")
	tab.Tap("Play")
	tab.Exec("for (let i = 0; i < 15; i++) document.getElementById('row-5').click()")
	tab.See(".banner", "7 days", "in no backup")

	pretend(tab, mac+"Chrome/140.0 Safari/537.36")
	tab.Open("/more")
	wantNotIn(t, "More in Chrome", tab.Text("body"), "7 days")
}
