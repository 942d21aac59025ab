package tablefile

import (
	"slices"
	"strings"
)

// unwrap blanks the lines that are about the text: front matter, code fences and
// Mythic's table_type. It reports whether there was front matter.
func (r *reader) unwrap(lines []string) (fronted bool) {
	if end := slices.Index(lines[1:], "---") + 1; lines[0] == "---" && end > 1 && yamlKey(lines[1]) != "" {
		fronted = true
		for _, l := range lines[1:end] {
			_, value, _ := strings.Cut(l, ":")
			value = strings.Trim(value, ` "'`)
			switch strings.ToLower(yamlKey(l)) {
			case "title":
				r.Name = value
			case "author", "source", "license", "licence":
				r.credit(value)
			}
		}
		clear(lines[:end+1])
	}
	code := false
	for i, l := range lines {
		r.tick()
		l = strings.TrimSpace(l)
		kind, fence := strings.CutPrefix(l, "```")
		switch {
		case fence && !strings.ContainsAny(strings.TrimLeft(kind, "`"), "`,"):
			kind = strings.Trim(kind, "` ")
			code = kind != "" && !words("text fence").has(kind) && !strings.HasPrefix(kind, "ad-")
		case code, strings.HasPrefix(l, "// ") && !r.isSpreadsheet(),
			strings.HasPrefix(strings.TrimLeft(l, "# "), "table_type: "):
			r.around.add(l)
		case r.isSpreadsheet():
			continue
		default:
			lines[i] = piped(lines[i])
			continue
		}
		lines[i] = ""
	}
	return fronted
}

// fencedFoundry gives the Foundry tables that a note quotes as code, if it does. The rest
// of the note is then only about them.
func (r *reader) fencedFoundry(text string) string {
	if r.hints.Plain || !strings.Contains(text, "```") {
		return ""
	}
	var data, rest strings.Builder
	for i, part := range strings.Split(text, "```") {
		_, code, _ := strings.Cut(part, "\n")
		if i%2 == 1 && strings.HasPrefix(strings.TrimSpace(code), "{") && strings.Contains(code, `"results"`) {
			data.WriteString(code)
		} else {
			rest.WriteString(part)
		}
	}
	if data.Len() == 0 {
		return ""
	}
	for l := range strings.Lines(rest.String()) {
		r.tick()
		r.prose(strings.Trim(strings.ReplaceAll(l, "**", ""), "#*- \t\n"))
	}
	return data.String()
}

// yamlKey is the key that a line starts with, if any.
func yamlKey(line string) string {
	if key, _, found := strings.Cut(line+" ", ": "); found && isIdentifier(key) {
		return key
	}
	return ""
}

// isYAML looks for keys within keys. Rows such as "Fog: thick" have capitals.
func isYAML(lines []string) bool {
	outer, inner := 0, 0
	for _, l := range lines {
		bare := strings.TrimLeft(l, " -")
		key := yamlKey(bare)
		switch {
		case key != "" && key == strings.ToLower(key) && bare == l:
			outer++
		case key != "" && key == strings.ToLower(key):
			inner++
		case outer == 0 && bare != "" && bare[0] != '#' && bare[0] != '%':
			return false
		}
	}
	return outer > 0 && inner > 1
}
