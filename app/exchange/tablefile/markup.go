package tablefile

import (
	"regexp"
	"strings"
)

// rewrite replaces what a pattern finds.
type rewrite struct {
	find func() *regexp.Regexp
	with string
}

// markups say how other markup becomes Markdown or an HTML table. A text is in one if it has its sign.
var markups = []struct {
	sign     string
	rewrites []rewrite
}{
	{"\n{|", []rewrite{ // MediaWiki
		{pattern(`(?m)^=+ *(.*?) *=+$`), "## $1"},
		{pattern(`(?m)^\{\|.*`), "<table>"},
		{pattern(`(?m)^\|\}`), "</table>"},
		{pattern(`(?m)^\|(?:-.*|\+(.*))`), "$1<tr>"},
		{pattern(`(?m)(?:^[|!]|\|\||!!)(?:[^|\[\n]*=[^|\[\n]*\|)?`), "<td>"},
		{pattern(`''+`), ""},
	}},
	{"[/table]", []rewrite{{pattern(`\[(/?(?:table|t[rdh]|[biu]))\]`), "<$1>"}}}, // BBCode
	{"\n|===", []rewrite{ // AsciiDoc
		{pattern(`(?m)^(?:\|===|\[.*\])$|^\.\b`), ""},
		{pattern(`(?m)^(\|[-–\d ]+)\n\|`), "$1|"},
	}},
	{"\n\\begin{tabular", []rewrite{ // LaTeX
		{pattern(`\\(?:text..|emph)\{([^{}]*)\}|\\(?:\w+rule|(?:begin|end)\{.*)`), "$1"},
	}},
	{"</li>", []rewrite{ // HTML lists
		{pattern(`(?m)^ *<h\d[^<>]*>(.*)</h\d>`), "## $1"},
		{pattern(`(?m)^ *</?[uo]l[^<>]*>`), ""},
		{pattern(`(?m)^[ \t]*<li\b[^<>]*>`), "- "},
		{pattern(`</?(?:li|[abiu]|em|strong|span)\b[^<>]*>`), ""},
	}},
}

// asMarkdown rewrites a text that is in other markup.
func asMarkdown(text string) string {
	for _, markup := range markups {
		if !strings.Contains("\n"+text, markup.sign) {
			continue
		}
		for _, r := range markup.rewrites {
			text = r.find().ReplaceAllString(text, r.with)
		}
	}
	return text
}
