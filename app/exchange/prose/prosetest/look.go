// Package prosetest compares how the app shows some pieces with how another
// program shows the Markdown that they were exported as.
package prosetest

import (
	"fmt"
	"html"
	"net/url"
	"regexp"
	"strings"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/extension"
	render "github.com/yuin/goldmark/renderer/html"

	"yesand/app/exchange/prose"
)

// Shown describes how the app shows some blocks.
func Shown(pieces []prose.Piece) string { return look(markup(pieces)) }

// Rendered describes, in the same terms, how a full CommonMark reader with tables
// and strikethrough shows a document. It lets HTML through, so that any is seen.
func Rendered(markdown string) string {
	reader := goldmark.New(
		goldmark.WithExtensions(extension.Table, extension.Strikethrough),
		goldmark.WithRendererOptions(render.WithUnsafe()),
	)
	var page strings.Builder
	if err := reader.Convert([]byte(markdown), &page); err != nil {
		return err.Error()
	}
	return look(page.String())
}

var elements = map[prose.Kind]string{
	prose.Paragraph: "p", prose.Part: "p", prose.Heading: "h4", prose.Quote: "blockquote",
	prose.Bullets: "ul", prose.Numbers: "ol", prose.Item: "li", prose.Rule: "hr",
	prose.Table: "table", prose.Row: "tr", prose.HeadCell: "th", prose.Cell: "td",
	prose.Emphasis: "em", prose.Strong: "strong", prose.Strike: "del", prose.Link: "a",
}

func markup(pieces []prose.Piece) string {
	var b strings.Builder
	for _, p := range pieces {
		text := strings.ReplaceAll(html.EscapeString(p.Text), "\n", "<br>")
		name, attribute := elements[p.Kind], ""
		switch {
		case p.Kind == prose.Text:
			b.WriteString(text)
			continue
		case p.Kind == prose.Code:
			b.WriteString("<code>" + strings.ReplaceAll(text, "\r", "") + "</code>")
			continue
		case p.Kind == prose.CodeBlock:
			b.WriteString("<p><code>" + strings.ReplaceAll(text, "\r", "") + "</code></p>")
			continue
		case p.Kind == prose.Link:
			attribute = ` href="` + html.EscapeString(p.Text) + `"`
		case p.Kind == prose.Numbers && p.Start != 1:
			attribute = fmt.Sprintf(` start="%d"`, p.Start)
		}
		within := markup(p.Children)
		if p.Kind == prose.Heading || p.Kind == prose.HeadCell || p.Kind == prose.Cell {
			within = strings.ReplaceAll(within, "<br>", " ")
		}
		fmt.Fprintf(&b, "<%s%s>%s</%s>", name, attribute, within, name)
	}
	return b.String()
}

var (
	tagOrText = regexp.MustCompile(`<(/?)(\w+)([^>]*)>|[^<]+|<`)
	spaces    = regexp.MustCompile(`[ \t\r\n\v\f]+`)
	percent   = regexp.MustCompile(`%[0-9a-fA-F]{2}`)
)

// page gathers what a reader sees: blocks, and the style of each stretch of text.
type page struct {
	seen strings.Builder
	open map[string]int
	// address is that of the outermost link, and style that of the last text.
	address, style string
	// gap is the space or line break that shows if more text follows in the block.
	gap     string
	inBlock bool
}

// look leaves out what makes no difference on a page: how spans nest, runs of
// white space, and whether a list's items are paragraphs.
func look(markup string) string {
	p := page{open: map[string]int{}}
	for _, match := range tagOrText.FindAllStringSubmatch(markup, -1) {
		if match[2] == "" {
			p.text(html.UnescapeString(match[0]))
		} else {
			p.tag(match[2], match[3], match[1] == "/")
		}
	}
	return p.seen.String()
}

func (p *page) tag(name, attributes string, closes bool) {
	switch name {
	case "em", "strong", "del", "code", "a":
		if closes {
			p.open[name]--
			return
		}
		if name == "a" && p.open[name] == 0 {
			p.address = unescapeAddress(html.UnescapeString(attributes))
		}
		p.open[name]++
		return
	case "br":
		p.gap = "⏎"
		return
	case "p", "thead", "tbody":
	default:
		if !closes {
			p.seen.WriteString("<" + name + attributes + ">")
		} else if name != "hr" {
			p.seen.WriteString("</" + name + ">")
		}
	}
	p.gap, p.inBlock = "", false
}

func (p *page) text(text string) {
	for i, word := range spaces.Split(text, -1) {
		if i > 0 && p.gap == "" {
			p.gap = " "
		}
		if word == "" {
			continue
		}
		if !p.inBlock {
			p.gap, p.style, p.inBlock = "¶", "", true
		}
		p.seen.WriteString(p.gap)
		p.gap = ""
		p.restyle()
		p.seen.WriteString(word)
	}
}

func (p *page) restyle() {
	var styles []string
	for _, name := range []string{"em", "strong", "del", "code"} {
		if p.open[name] > 0 {
			styles = append(styles, name)
		}
	}
	if p.open["a"] > 0 {
		styles = append(styles, strings.TrimSpace(p.address))
	}
	if style := strings.Join(styles, " "); style != p.style {
		p.seen.WriteString("{" + style + "}")
		p.style = style
	}
}

func unescapeAddress(address string) string {
	return percent.ReplaceAllStringFunc(address, func(escaped string) string {
		plain, _ := url.PathUnescape(escaped) // The pattern matches only valid ones.
		return plain
	})
}
