package export

import (
	"slices"
	"strconv"
	"strings"

	"yesand/app/campaign"
	"yesand/app/campaign/tell"
	"yesand/app/exchange/prose"
	"yesand/rules/yesno"
)

func plain(text string) string { return prose.Escape(oneLine(text)) }

// Markdown writes the campaign as a readable document. Without rolls it keeps
// the player's notes on them, which are story too.
func Markdown(w campaign.Whole, rolls bool, progress campaign.Progress) []byte {
	var b strings.Builder
	b.WriteString(frontMatter(w))
	add := func(block string) { b.WriteString("\n" + block + "\n") }
	add("# " + plain(w.Campaign.State.Name))
	bout := 0
	for i, e := range w.Entries {
		progress.Report(i, len(w.Entries))
		switch body := e.Body.(type) {
		case campaign.Prose:
			add(prose.Markdown(string(body)))
		case campaign.Scene:
			add("## " + plain(body.String()))
		default:
			if !rolls {
				break
			}
			if e.Bout.Number != 0 && e.Bout.Number != bout {
				bout = e.Bout.Number
				add("### " + plain(tell.Bout(e.Bout)))
			}
			add(quote(tell.Entry(e)))
		}
		if e.Note != "" {
			add("*" + plain(e.Note) + "*")
		}
	}
	for _, appendix := range appendices(w.Campaign.State) {
		if len(appendix.items) > 0 {
			add("## " + appendix.title)
			add("- " + strings.Join(appendix.items, "\n- "))
		}
	}
	return []byte(b.String())
}

func quote(t tell.Telling) string {
	result := ""
	if t.Answer != "" {
		result = tell.Join(" ", "**"+plain(t.Answer)+"**", plain(t.Detail()))
	}
	for _, struck := range t.Struck {
		result += " · ~~" + plain(struck) + "~~ Do-Over"
	}
	return prose.Indent(tell.Join("  \n", plain(t.Lead), result, plain(tell.Join(" ", t.Then...))), "> ", "> ")
}

type appendix struct {
	title string
	items []string
}

func item(name string, details ...string) string {
	return tell.Join(": ", "**"+plain(name)+"**", plain(tell.Join(" · ", details...)))
}

func appendices(s campaign.State) []appendix {
	characters := appendix{title: "Characters"}
	for _, c := range s.Characters {
		characters.items = append(
			characters.items,
			item(c.Name, c.Concept, traits(c), "health "+strconv.Itoa(c.Health)+" of "+strconv.Itoa(c.MaxHealth)),
		)
	}
	all := []appendix{characters}
	for _, kind := range campaign.ThreadKinds {
		list := appendix{title: kind.Plural()}
		for _, th := range slices.Concat(s.ThreadsOf(kind, false), s.ThreadsOf(kind, true)) {
			list.items = append(list.items, item(th.Name, tell.Standing(th), th.Note))
		}
		all = append(all, list)
	}
	return all
}

func traits(c yesno.Character) (text string) {
	for _, stat := range yesno.Stats {
		if c.Stats[stat] != yesno.Neutral {
			text = tell.Join(", ", text, c.Stats[stat].String()+" "+stat.String())
		}
	}
	for _, skill := range c.Skills {
		text = tell.Join(", ", text, skill.Name)
	}
	return tell.Join(", ", text, c.Ability.Name)
}
