//go:build !js

package e2e

import (
	"fmt"
	"testing"

	"yesand/app/e2e/drive"
)

// answerIsInView holds if the top and the bottom of the latest answer are under nothing else.
const answerIsInView = "drive.inView(document.querySelector('#result .answer'))"

func TestTheTextSizeIsKeptAndSetBeforeTheProgramStarts(t *testing.T) {
	tab := visit(t, "/settings")
	tab.Tap("Largest")
	const isLargest = "getComputedStyle(document.documentElement).fontSize === '24px'"
	tab.Wait(isLargest)
	tab.Load("/")
	if !drive.Eval[bool](tab, isLargest) {
		t.Error("got the usual size on loading, want 24 px")
	}
}

func TestLargerTextTakesBothPanesOfATablet(t *testing.T) {
	tab := visit(t, "/settings")
	tab.Size(820, 1180)
	tab.Count("aside", 1)
	tab.Tap("Largest")
	tab.Count("aside", 0)
	tab.Size(1280, 800)
	tab.Count("aside", 1)
}

func TestLargeTextKeepsTheAnswerInViewAndWordsWhole(t *testing.T) {
	for _, pixels := range []int{24, 32} {
		t.Run(fmt.Sprint(pixels), func(t *testing.T) {
			tab := withOwnDice(t, "Heroes")
			buildMara(tab, "Wilhelmina Featherstone of the Marches")
			tab.Tap("Edit", "Stealth*", "Survival*", "Investigation*", "Lockpicking*", "Save character")
			tab.BrowserFont(pixels)
			tab.Size(390, 664)
			look := func(stop string) {
				t.Helper()
				keep(t, fmt.Sprintf("large-%d-%s.png", pixels, stop), tab.Screenshot())
				if broken := drive.Eval[[]string](tab, brokenWords); len(broken) > 0 {
					t.Errorf("%s breaks %q across lines, want whole words", stop, broken)
				}
			}
			wantAnswer := func(stop string) {
				t.Helper()
				look(stop)
				tab.Wait(answerIsInView)
			}
			tab.Tap("Lockpicking*")
			tab.Roll("d6", "3 3 3")
			wantAnswer("sheet")
			tab.Tap("Play")
			for _, face := range []string{"45", "2", "55"} {
				tab.Fill("Question", "Is the lantern in the window of the old mill still burning?")
				tab.Tap("50/50*")
				tab.Roll("d100", face)
				wantAnswer("play" + face)
			}
			tab.Tap("Hero")
			look("hero")
			tab.Tap("Journal")
			look("journal")
			const lines = `document.querySelector('.pane').clientHeight / parseFloat(getComputedStyle(document.body).fontSize)`
			if got := drive.Eval[float64](tab, lines); got < 8 {
				t.Errorf("got a journal %.1f em high, want at least 8", got)
			}
		})
	}
}
