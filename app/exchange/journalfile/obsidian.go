package journalfile

import (
	"cmp"
	"net/url"
	"path"
	"regexp"
	"strings"

	"github.com/yuin/goldmark/util"

	"yesand/app/exchange/prose"
	"yesand/app/picture"
	"yesand/app/text"
	"yesand/rules"
)

// Each pattern gives up at the next mark of its kind, so no text is read many times.
var (
	calloutPattern   = regexp.MustCompile(`^\[!([\pL\pN-]+)(?:\|[^\]\n]*)?\][-+]?[ \t]*`)
	highlightPattern = regexp.MustCompile(`^==[^=\s](?:=?[^=\n])*==`)
	blockIDPattern   = regexp.MustCompile(`^\^[a-zA-Z0-9-]+[ \t]*(?:\n|$)`)
	wikiPattern      = regexp.MustCompile(`^(!?)\[\[([^\[\]\n]+)\]\]`)
	linkPattern      = regexp.MustCompile(`^(!?)\[((?:\\[[:punct:]]|[^\[\]\n])*)\]` +
		`\((?:<([^<>\[\n]+)>|((?:[^\s()\[]|\([^\s()\[]*\))+))(?: "([^"\[\n]*)")?\)`)
	// sizePattern matches the width, and perhaps the height, that Obsidian takes after a pipe.
	sizePattern = regexp.MustCompile(`(^|[^\\])\| *\d+(?:x\d+)? *$`)
)

// callout gives a quote that opens with [!kind] its title in bold, or else its kind.
func (t *translator) callout(end int) {
	match := calloutPattern.FindStringSubmatch(t.source[t.at:end])
	if match == nil {
		return
	}
	start, titleStart := t.at, t.at+len(match[0])
	title, _, _ := strings.Cut(t.source[titleStart:end], "\n")
	title = strings.TrimSpace(title)
	t.replace(start, start, "")
	t.callouts = append(t.callouts, placed[string]{len(t.markdown), strings.ToLower(match[1])})
	switch {
	case title == "":
		t.replace(start, titleStart, "**"+rules.Capital(strings.ToLower(match[1]))+"**")
	case strings.ContainsAny(title, "*%<=^\\"): // Its own marks might not nest within ours.
		t.replace(start, titleStart, "")
	default:
		titleEnd := titleStart + len(title)
		t.replace(start, titleStart, "**")
		t.words(titleEnd)
		t.replace(max(t.copied, titleEnd), max(t.copied, titleEnd), "**")
	}
}

// highlight sets ==highlighted== words in bold, which is the nearest that the journal has.
func (t *translator) highlight(rest string) bool {
	if t.at == t.highlightEnd && t.at > 0 {
		t.replace(t.at, t.at+len("=="), "**")
		return true
	}
	if t.at > 0 && (util.IsAlphaNumeric(t.source[t.at-1]) || t.source[t.at-1] == '=') {
		return false // It is part of an address, a sum or a ruled line.
	}
	whole := highlightPattern.FindString(rest)
	// The mark that closes it must not be one that a link, a comment or code would take with it.
	if whole == "" || strings.HasSuffix(whole, " ==") || !standsAlone(whole) {
		return false
	}
	t.highlightEnd = t.at + len(whole) - len("==")
	t.replace(t.at, t.at+len("=="), "**")
	return true
}

func standsAlone(words string) bool {
	balanced := strings.Count(words, "[") == strings.Count(words, "]") && strings.Count(words, "`")%2 == 0
	return balanced && !strings.ContainsAny(words, `\<`) && !strings.Contains(words, "%%")
}

// blockID drops the ^name that Obsidian puts after a block when a link is made to it, and never shows.
func (t *translator) blockID(rest string) bool {
	id := strings.TrimSuffix(blockIDPattern.FindString(rest), "\n")
	if id == "" || t.at > 0 && !strings.ContainsAny(t.source[t.at-1:t.at], " \n") {
		return false
	}
	t.replace(t.at, t.at+len(id), "")
	return true
}

// wikiLink gives a [[link]] the words that Obsidian shows for it, and reads an ![[embed]].
func (t *translator) wikiLink(rest string) bool {
	match := wikiPattern.FindStringSubmatch(rest)
	if match == nil || strings.Contains(match[2], "%%") {
		return false
	}
	end := t.at + len(match[0])
	target, label, _ := strings.Cut(match[2], "|")
	target = strings.TrimSpace(strings.TrimSuffix(target, `\`)) // In a table, the pipe is escaped.
	if match[1] == "!" {
		t.embed(end, target, strings.TrimPrefix(withoutSize("|"+label), "|"))
		return true
	}
	note, section, _ := strings.Cut(target, "#")
	if note != "" && section != "" && section[0] != '^' {
		note += " > " + section
	}
	t.replace(t.at, end, prose.Escape(cmp.Or(strings.TrimSpace(label), note, section)))
	return true
}

// localLink reads a Markdown image or link whose address is in the writer's own folders. A link to
// another note keeps its words. Any other link stays as it is.
func (t *translator) localLink(rest string) bool {
	match := linkPattern.FindStringSubmatch(rest)
	if match == nil || strings.Contains(match[2], "%%") {
		return false
	}
	end, label, address := t.at+len(match[0]), match[2], match[3]+match[4]
	isImage := match[1] == "!"
	if prose.IsSafeAddress(address) {
		return false
	}
	if plain, err := url.PathUnescape(address); err == nil {
		address = plain
	}
	file, _, _ := strings.Cut(address, "#")
	switch {
	case isImage:
		description := prose.Unescape(withoutSize(label))
		t.embed(end, address, text.Dotted(description, match[5]))
	case path.Ext(file) == ".md" && match[5] == "":
		t.replace(t.at, end, cmp.Or(label, prose.Escape(strings.TrimSuffix(file, ".md"))))
	default:
		return false
	}
	return true
}

func withoutSize(label string) string { return sizePattern.ReplaceAllString(label, "$1") }

// embed takes out a picture that came with the file. Anything else is named where it stood.
func (t *translator) embed(end int, address, description string) {
	description = oneLine(strings.ToValidUTF8(description, ""))
	if found, is := t.attachment(address, description); is {
		t.replace(t.at, end, "")
		t.pictures = append(t.pictures, placed[picture.Picture]{len(t.markdown), found})
		t.closeGap()
		return
	}
	name := oneLine(strings.ToValidUTF8(address, ""))
	if strings.HasPrefix(name, "data:") {
		name = text.T("A picture")
	}
	t.replace(t.at, end, "*"+prose.Escape("["+text.Dotted(description, name)+"]")+"*")
	if !t.named[name] {
		t.named[name] = true
		t.absent = append(t.absent, name)
	}
}

func (t *translator) attachment(address, description string) (picture.Picture, bool) {
	if t.attached == nil {
		return picture.Picture{}, false
	}
	found, is := t.attached(address)
	found.Description = description
	return found, is && found.Validate() == nil
}
