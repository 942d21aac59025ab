//go:build !js

package e2e

import (
	"testing"

	"github.com/chromedp/chromedp/kb"
)

// translate does what a browser's translator does: it puts its own elements in
// place of the page's text nodes. Here the words stay the same.
const translate = `const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), texts = [];
	while (walker.nextNode()) texts.push(walker.currentNode);
	for (const text of texts.filter((text) => text.data.trim() && !text.parentNode.closest("textarea, svg"))) {
		const font = document.createElement("font");
		font.textContent = text.data;
		text.replaceWith(font);
	}`

func TestResultsStayTrueOnATranslatedPage(t *testing.T) {
	tab := withOwnDice(t, "Play")
	rolls := []struct{ question, face, answer string }{
		{"Is it locked?", "1", "No, and…"},
		{"Is there a key?", "100", "Yes, and…"},
		{"Does it turn?", "30", "No"},
	}
	for _, roll := range rolls {
		tab.Exec(translate)
		tab.Fill("Question", roll.question)
		tab.Tap("50/50*")
		tab.Roll("d100", roll.face)
		tab.See("#result", roll.question, roll.face+" on 50/50")
		if got := tab.Text("#result .answer"); got != roll.answer {
			t.Errorf("a %s shows as %q, want %q", roll.face, got, roll.answer)
		}
	}
	tab.Exec(translate)
	tab.Tap("Undo")
	tab.See("#result", "Is there a key?", "Yes, and")
	tab.Miss("#pane", "Does it turn?")
	tab.Exec(translate)
	tab.Tap("Journal")
	tab.See("h1", "Journal")
	tab.See("article", "1 on 50/50", "100 on 50/50")
}

func TestTheEnterThatConfirmsAWordSendsNothing(t *testing.T) {
	tab := visit(t, "/")
	tab.Tap("Question")
	tab.Compose("かぎ")
	tab.Confirm("鍵")
	tab.Holds("Question", "鍵")
	tab.Wait("document.activeElement === drive.find('Question')")
	tab.Press(kb.Enter)
	tab.Wait("document.activeElement === drive.find('50/50*')")

	tab.Tap("Scene 1*")
	tab.Compose("もり")
	tab.Confirm("森")
	tab.Holds("Scene title (optional)", "森")
	tab.Count("article", 0)
	tab.Press(kb.Enter)
	tab.See("article", "森")
}
