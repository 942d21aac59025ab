package site

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"
)

var (
	// indentation is what go-app puts between elements, where it would show as spaces. It is
	// always of an even width, so an odd space that follows it is text.
	indentation = regexp.MustCompile(`\n(?:  )*`)
	// goQuoted is an attribute's value, which go-app quotes as Go does and not as HTML does.
	goQuoted = regexp.MustCompile(`="(?:[^"\\]|\\.)*"`)
)

// mendHTML turns go-app's HTML into a prerendered page's. Fields come out disabled, since
// the page is replaced when the program arrives, unless they are within a kit.Early.
func mendHTML(markup string) (string, error) {
	markup = indentation.ReplaceAllString(markup, "")
	markup = goQuoted.ReplaceAllStringFunc(markup, func(assignment string) string {
		value, _ := strconv.Unquote(assignment[1:]) // The pattern matches only what Go can unquote.
		return `="` + html.EscapeString(value) + `"`
	})
	body := &html.Node{Type: html.ElementNode, Data: "body", DataAtom: atom.Body}
	nodes, err := html.ParseFragment(strings.NewReader(markup), body)
	if err != nil {
		return "", err
	}
	var out strings.Builder
	for _, n := range nodes {
		mendElement(n, false)
		if err := html.Render(&out, n); err != nil {
			return "", err
		}
	}
	return out.String(), nil
}

func mendElement(n *html.Node, early bool) {
	for i, a := range n.Attr {
		// go-app writes "true" as no value, which is not the same to ARIA.
		n.Attr[i].Val = cmp.Or(a.Val, "true")
		early = early || a.Key == "data-early-form"
	}
	if !early && (n.DataAtom == atom.Input || n.DataAtom == atom.Textarea || n.DataAtom == atom.Select) {
		n.Attr = append(n.Attr, html.Attribute{Key: "disabled"})
	}
	// go-app's order is random, and the site's version is a hash of its files.
	slices.SortFunc(n.Attr, func(a, b html.Attribute) int { return cmp.Compare(a.Key, b.Key) })
	for child := range n.ChildNodes() {
		mendElement(child, early)
	}
}
