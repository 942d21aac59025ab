package tablefile

import (
	"path"
	"strings"
	"sync"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"

	"yesand/rules/dice"
	"yesand/rules/table"
)

var inlineParser = sync.OnceValue(func() parser.Parser {
	inlines := ranked(parser.NewCodeSpanParser(), parser.NewLinkParser(), parser.NewEmphasisParser())
	blocks := ranked(parser.NewParagraphParser())
	return parser.NewParser(parser.WithBlockParsers(blocks...), parser.WithInlineParsers(inlines...))
})

func ranked(parsers ...any) (values []util.PrioritizedValue) {
	for i, p := range parsers {
		values = append(values, util.Prioritized(p, i))
	}
	return values
}

// extraPattern finds what CommonMark would not read as players mean it: Obsidian's
// rolls and links, common HTML, and the star in 3d6*10. An escape hides them.
var extraPattern = pattern("\\\\.|`dice[-+a-z]*:[^`]*`(?: \\(`[^`]*`\\))?|" +
	`!?\[\[[^\[\]]*\]\]|\d\*\d|<!--[^<>]*>|` +
	`(?i)</?(?:br|p|div|li|[uo]l|span|[abiu]|em|strong|su[bp]|small|font|center|img)\b[^<>]*>`)

// maxMarks bounds the work on one line, since the parser reads ahead from each mark.
const maxMarks = 200

// hasMarkup reports whether a line of loose text is plainly Markdown.
func hasMarkup(line string) bool {
	return strings.Contains(line, "**") || strings.Contains(line, "[[") || strings.Contains(line, "](") ||
		strings.Contains(line, "`dice")
}

// inline gives the words of a line of Markdown, with its rolls as calls.
func inline(line string) string {
	if !strings.ContainsAny(line, "*_`[<&\\") {
		return table.Line(line)
	}
	if hasExtras(line) {
		line = extraPattern().ReplaceAllStringFunc(line, replaceExtra)
	}
	line = table.Line(line)
	marks := countIf([]byte(line), func(c byte) bool { return strings.IndexByte("*_`[", c) >= 0 })
	if marks == 0 || marks > maxMarks {
		return table.Line(unescape(line))
	}
	var words strings.Builder
	source := []byte(line)
	writeWords(&words, inlineParser().Parse(text.NewReader(source)), source)
	return table.Line(unescape(words.String()))
}

// hasExtras spares most lines the pattern, which is slow.
func hasExtras(line string) bool {
	for i := 1; i+1 < len(line); i++ {
		if line[i] == '*' && util.IsNumeric(line[i-1]) && util.IsNumeric(line[i+1]) {
			return true
		}
	}
	return strings.ContainsAny(line, "`<") || strings.Contains(line, "[[")
}

// writeWords leaves escapes on, since the parser may split a text within one.
func writeWords(words *strings.Builder, node ast.Node, source []byte) {
	if t, is := node.(*ast.Text); is && t.IsRaw() {
		words.WriteString(escape(string(t.Segment.Value(source))))
	} else if is {
		words.Write(t.Segment.Value(source))
	}
	for child := node.FirstChild(); child != nil; child = child.NextSibling() {
		writeWords(words, child, source)
	}
}

var escapePattern = pattern(`\\[[:punct:]]|&#?\w+;`)

// unescape reads backslashes and entities. An escaped & starts no entity.
func unescape(text string) string {
	if !strings.ContainsAny(text, `\&`) {
		return text
	}
	read := func(found string) string { return entities(strings.TrimPrefix(found, `\`)) }
	return escapePattern().ReplaceAllStringFunc(text, read)
}

func entities(text string) string {
	return string(util.ResolveEntityNames(util.ResolveNumericReferences([]byte(text))))
}

func replaceExtra(found string) string {
	switch found[0] {
	case '\\':
		return found
	case '<':
		return tagSpace(found)
	case '[', '!':
		return escape(wikiLabel(found))
	case '`':
		code, after, _ := strings.Cut(found[1:], "`")
		_, formula, _ := strings.Cut(code, ":")
		call := diceRoller(strings.TrimSpace(formula))
		// Some notes repeat the dice in brackets, for readers who lack the roller.
		if plain := strings.NewReplacer(" ", "", "(`", "{", "`)", "}"); plain.Replace(after) == plain.Replace(call) {
			after = ""
		}
		return escape(call) + after
	}
	return escape(found)
}

// wikiLabel gives what Obsidian shows for [[Folder/Note#Heading|label]].
func wikiLabel(link string) string {
	link = strings.Trim(link, "![]")
	if _, label, found := strings.Cut(link, "|"); found {
		return label
	}
	note, heading, _ := strings.Cut(link, "#")
	if note == "" || heading != "" && heading[0] != '^' {
		return strings.TrimPrefix(heading, "^")
	}
	return path.Base(note)
}

// diceRoller reads a formula of Obsidian's dice roller: dice, or a table's block id.
func diceRoller(formula string) string {
	if _, id, found := strings.Cut(formula, "^"); found {
		id = id[:strings.IndexAny(id+"]", `])|\`)]
		times, _, _ := cutNumber(formula)
		call := link("^"+id, "{"+id+"}")
		return call + strings.Repeat(", "+call, min(max(times.to, 1), 10)-1)
	}
	if strings.HasPrefix(formula, "[[") {
		return "{" + wikiLabel(formula[:strings.Index(formula+"]]", "]]")]) + "}"
	}
	formula, _, _ = strings.Cut(formula, "|")
	return roll(strings.TrimSuffix(formula, `\`))
}

// roll makes a call of a formula, if it is one that can be rolled here. Obsidian's explosions
// and rerolls stop after a count, which ours do not.
func roll(formula string) string {
	formula = strings.TrimSpace(formula)
	if _, err := dice.Parse(formula); err != nil || strings.ContainsAny(formula, "!rR") {
		return formula
	}
	return "{" + formula + "}"
}

// tagSpace is what an HTML tag leaves between words.
func tagSpace(tag string) string {
	if words("block tag").has(tagName(tag)) {
		return " "
	}
	return ""
}

func tagName(tag string) string { return strings.ToLower(wordPattern().FindString(tag)) }
