package tablefile

import (
	"cmp"
	"encoding/json"
	"strings"

	"github.com/yuin/goldmark/util"

	"yesand/rules"
	"yesand/rules/dice"
	"yesand/rules/table"
)

var (
	jsonPattern     = pattern(`^(?:\s*//.*\n)*\s*((?:\[\s*)?\{\s*")`)
	hiddenPattern   = pattern(`(?is)<script\b.*?</script>|<style\b.*?</style>|<!--.*?-->`)
	blockTagPattern = pattern(`(?i)</?(p|br|div|li|ul|ol|h\d|tr|td|th|hr|blockquote|section)\b[^>]*>`)
	tagPattern      = pattern(`</?[a-zA-Z][^<>]*>`)
	// Foundry writes rolls as [[/r 2d6]], and links as @UUID[id]{label}.
	inlineRollPattern = pattern(`\[\[(?:/\w+ )?([^\[\]#]+)[^\[\]]*\]\](?:\{[^{}]*\})?`)
	referencePattern  = pattern(`@\w+\[[^\]]*\]\{([^{}]*)\}`)
)

func isJSON(text string) bool { return jsonPattern().MatchString(text) }

// rollTable is what we use of a Foundry RollTable, across its versions.
type rollTable struct {
	Name, Formula string
	Results       []struct {
		Text, Name, Description          string
		DocumentCollection, DocumentUUID string
		Range                            []json.Number
		Weight                           json.Number
	}
}

func (r *reader) foundry(text string) error {
	if text = text[jsonPattern().FindStringSubmatchIndex(text)[2]:]; text[0] == '{' {
		text = "[" + text + "]"
	}
	var tables []rollTable
	switch err := json.Unmarshal([]byte(text), &tables); {
	case err != nil && !json.Valid([]byte(text)):
		return rules.Refusal("This JSON is cut short or damaged.")
	case err != nil || tables[0].Results == nil:
		return rules.Refusal(
			"This JSON is not a Foundry RollTable: it needs a list of results, each with a range and a text.",
		)
	case len(tables) > 1:
		return rules.Refusef("This file holds %d tables. Bring in one table at a time.", len(tables))
	}
	t := tables[0]
	r.Table.Name = t.Name
	if e, err := dice.Parse(t.Formula); err == nil {
		r.declared = e.String()
	} else if t.Formula != "" {
		r.note("The formula “%.40s” cannot be rolled here, so the dice come from the rows.", t.Formula)
	}
	for i, result := range t.Results {
		name, description := cmp.Or(fromHTML(result.Text), table.Line(result.Name)), fromHTML(result.Description)
		if strings.Contains(result.DocumentCollection+result.DocumentUUID, "RollTable") && name != "" {
			name = "{" + name + "}"
		}
		it := item{line: i + 1, text: cmp.Or(name, description), weight: cellWeight(string(result.Weight))}
		if description != "" && description != it.text {
			it.text += ": " + description
		}
		if ends := result.Range; len(ends) == 2 && cellSpan(string(ends[0])) != nil &&
			cellSpan(string(ends[1])) != nil {
			it.span = &span{from: cellSpan(string(ends[0])).from, to: cellSpan(string(ends[1])).from}
		}
		if i > 0 && (it.span == nil) != (r.items[0].span == nil) {
			return rules.Refusef("Either result 1 or result %d lacks a range of two whole numbers.", i+1)
		}
		r.items = append(r.items, it)
	}
	return nil
}

// fromHTML gives the words of a description.
func fromHTML(html string) string {
	html = blockTagPattern().ReplaceAllString(hiddenPattern().ReplaceAllString(html, ""), " ")
	html = referencePattern().ReplaceAllString(tagPattern().ReplaceAllString(html, ""), "$1")
	html = inlineRollPattern().ReplaceAllString(html, "{$1}")
	return table.Line(string(util.ResolveEntityNames(util.ResolveNumericReferences([]byte(html)))))
}
