//go:build bench && !js

package e2e

import (
	"fmt"
	"strings"
	"testing"

	"yesand/app/e2e/drive"
	"yesand/rules"
)

// longest repeats a unit until it is as long as an entry can be.
func longest(unit string) string {
	return rules.Cut(strings.Repeat(unit, rules.MaxProse), rules.MaxProse)
}

// between is the longest entry with a letter at each end, so that none of it is trimmed.
func between(unit string) string {
	return "a" + rules.Cut(longest(unit), rules.MaxProse-2) + "z"
}

const sentence = "The lantern swung as Mara crossed the ford, and nobody on the far bank spoke. "

// awkwardTexts start with the one that the rest are compared with.
var awkwardTexts = []struct{ name, text string }{
	{"Plain prose", longest(strings.Repeat(sentence, 6) + "\n\n")},
	{"One paragraph", longest(sentence)},
	{"Prose with emphasis", longest(strings.Repeat(sentence+"*Nobody.* ", 5) + "\n\n")},
	{"Accents on one letter", between("\u0301")},
	{"Twenty accents on each letter", longest("a" + strings.Repeat("\u0301\u0323", 10))},
	{"An accent on each letter", longest("e\u0301")},
	{"Lines of `- a`", longest("- a\n")},
	{"Lines of one letter", longest("a\n")},
	{"Paragraphs of one letter", longest("a\n\n")},
	{"Blank lines", between("\n")},
	{"Spaces", between(" ")},
	{"One word", longest("a")},
	{"Emoji joined into one", longest("\U0001F469\u200d")},
	{"Joiners alone", between("\u200d")},
	{"Flags", longest("\U0001F1EB\U0001F1F7")},
	{"Two directions by turns", longest("a \u05d0 ")},
	{"Two scripts by turns", longest("a語")},
	{"Letters and emoji by turns", longest("a\U0001F3B2")},
	{"The longest list that is parsed", strings.Repeat("- a rope of twisted hemp\n", 990)},
	{"The most paragraphs that are parsed", strings.Repeat("A rope of *twisted* hemp.\n\n", 990)},
	{"Nested lists", longest("+ ")},
	{"Emphasis on each word", longest("*a* ")},
	{"Open links", longest("[a](")},
}

// timeProse gives the milliseconds until a text is painted in the field, and
// then until Add has painted it in the journal.
const timeProse = `(async () => {
	const painted = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
	const field = drive.find("What happens next?");
	const add = drive.find("Add");
	const text = %s;
	field.focus();
	await bench.pause(200);

	const start = performance.now();
	field.value = text;
	field.dispatchEvent(new Event("input"));
	await painted();
	const filled = performance.now();

	add.click();
	while (!document.querySelector("article .prose")) await bench.pause(1);
	await painted();
	return [filled - start, performance.now() - filled];
})()`

type proseSamples struct{ fill, add, both, memory, elements []float64 }

func (s *proseSamples) take(tab *drive.Tab, text string) {
	tab.Exec("localStorage.clear()")
	tab.Open("/journal")
	times := drive.Eval[[2]float64](tab, drive.JS(timeProse, text))
	s.fill = append(s.fill, times[0])
	s.add = append(s.add, times[1])
	s.both = append(s.both, times[0]+times[1])
	s.memory = append(s.memory, drive.Eval[float64](tab, "bench.instance.exports.mem.buffer.byteLength / 1e6"))
	s.elements = append(s.elements, drive.Eval[float64](tab, "document.querySelectorAll('.prose *').length"))
}

func BenchmarkAwkwardProse(b *testing.B) {
	origin := drive.Serve(b, drive.Handler(b, drive.Dist)).URL
	samples := make([]proseSamples, len(awkwardTexts))
	tab := chromium.Profile(b, origin)
	tab.Inject(benchJS)
	tab.Open("/")
	// The texts take turns, so that a slow spell of the machine falls on all.
	for range 3 {
		for i, awkward := range awkwardTexts {
			samples[i].take(tab, awkward.text)
		}
	}
	fmt.Println(
		"\n| 50,000 characters | Fill the field, ms | Add and show, ms | × plain | Both, × plain | Wasm, MB | Elements |",
	)
	fmt.Println("|---|--:|--:|--:|--:|--:|--:|")
	plain := samples[0]
	for i, s := range samples {
		fmt.Printf("| %s | %.0f | %.0f ", awkwardTexts[i].name, median(s.fill), median(s.add))
		fmt.Printf("| %.1f | %.1f ", median(s.add)/median(plain.add), median(s.both)/median(plain.both))
		fmt.Printf("| %.0f | %.0f |\n", median(s.memory), median(s.elements))
	}
}
