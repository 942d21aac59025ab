package prose

import (
	"strconv"
	"strings"
)

// Markdown writes a player's text so that any reader shows it as the app does,
// and so that nothing in it can reach into the document around it. Its headings
// rank below that document's own.
func Markdown(typed string) string { return blocks(read(typed)) }

func blocks(pieces []Piece) string {
	written := make([]string, len(pieces))
	for i, p := range pieces {
		written[i] = block(p)
	}
	return strings.Join(written, "\n\n")
}

func block(p Piece) string {
	switch p.Kind {
	case Heading:
		return "#### " + strings.ReplaceAll(inline(p.Children), "\n", " ")
	case Quote:
		return Indent(blocks(p.Children), "> ", "> ")
	case Bullets, Numbers:
		items := make([]string, len(p.Children))
		for i, item := range p.Children {
			mark := "- "
			if p.Kind == Numbers {
				mark = strconv.Itoa(min(p.Start+i, 999_999_999)) + ". "
			}
			items[i] = Indent(blocks(item.Children), mark, strings.Repeat(" ", len(mark)))
		}
		return strings.Join(items, "\n")
	case CodeBlock:
		// Inside a list, a fence that another reader misplaces would let its
		// content loose. Lines of escaped text are safe anywhere.
		return strings.ReplaceAll(Escape(p.Text), "\n", "  \n")
	case Rule:
		return "***"
	}
	return strings.ReplaceAll(inline(p.Children), "\n", "  \n")
}

func inline(pieces []Piece) string {
	var b strings.Builder
	for _, p := range pieces {
		switch p.Kind {
		case Emphasis:
			b.WriteString("*" + inline(p.Children) + "*")
		case Strong:
			b.WriteString("**" + inline(p.Children) + "**")
		case Link:
			if strings.HasSuffix(b.String(), "!") {
				b.WriteString(" ") // Or the link would become an image.
			}
			b.WriteString("[" + inline(p.Children) + "](" + escapeAddress(p.Text) + ")")
		case Code:
			if strings.ContainsAny(p.Text, "`<[") || strings.TrimSpace(p.Text) == "" {
				b.WriteString(Escape(p.Text))
			} else {
				b.WriteString("`" + p.Text + "`")
			}
		default:
			b.WriteString(Escape(p.Text))
		}
	}
	return b.String()
}

func escapeAddress(address string) string {
	var b strings.Builder
	for _, c := range []byte(address) {
		if c <= ' ' || strings.IndexByte("()<>[]\\`\"", c) >= 0 {
			b.WriteString("%" + strings.ToUpper(strconv.FormatUint(uint64(c)|0x100, 16)[1:]))
		} else {
			b.WriteByte(c)
		}
	}
	return b.String()
}

// Indent starts the first line with one prefix and the rest with another.
func Indent(text, first, rest string) string {
	return first + strings.ReplaceAll(text, "\n", "\n"+rest)
}

// Escape makes plain text safe to put in Markdown.
func Escape(text string) string {
	var b strings.Builder
	// start holds while a line has had only digits, after which a mark could
	// begin a list, a heading or a quote.
	start, digits := true, false
	for i, c := range []byte(text) {
		entity := c == '&' && i+1 < len(text) && text[i+1] != ' '
		switch {
		case c == '\r':
			c = '\n'
		case (c == ' ' || c == '\t') && strings.HasSuffix(b.String(), "\n"):
			continue
		case strings.IndexByte("\\`*_[]<", c) >= 0, entity,
			start && !digits && strings.IndexByte("#>-+=~|@?", c) >= 0, start && digits && (c == '.' || c == ')'):
			b.WriteByte('\\')
		}
		b.WriteByte(c)
		digits = start && c >= '0' && c <= '9'
		start = c == '\n' || digits || start && (c == ' ' || c == '\t')
	}
	return b.String()
}
