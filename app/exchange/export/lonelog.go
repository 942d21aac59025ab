package export

import (
	"cmp"
	"strconv"
	"strings"

	"yesand/app/campaign"
	"yesand/app/campaign/tell"
	"yesand/app/exchange/prose"
	"yesand/rules"
	"yesand/rules/yesno"
)

// Lonelog writes the campaign in Lonelog notation: notation in code fences and
// prose between them. Its parser drops a scene that is under no session, so each
// day played is a session, and each session names the scene that it opens in.
func Lonelog(w campaign.Whole, progress campaign.Progress) []byte {
	l := &lonelog{state: w.Campaign.State, scene: campaign.Scene{Number: 1}, ascii: strings.NewReplacer(
		"->", "-", "=>", "=", "→", " to ", "−", "-", "–", "-", "—", "-", "…", "...", " · ", ", ",
		"[", "(", "]", ")", "|", "/", "`", "'",
	)}
	l.out.WriteString(frontMatter(w))
	l.block("# " + plain(l.state.Name))
	for i, e := range w.Entries {
		progress.Report(i, len(w.Entries))
		l.entry(e)
	}
	if l.session == 0 {
		l.block("## Session 1")
		l.heading()
	}
	l.notation(l.closingTags()...)
	l.block("")
	return []byte(l.out.String())
}

type lonelog struct {
	out     strings.Builder
	state   campaign.State
	ascii   *strings.Replacer
	fenced  bool
	session int
	day     string
	scene   campaign.Scene
}

// words keeps a player's text from being read as notation.
func (l *lonelog) words(text string) string { return oneLine(l.ascii.Replace(text)) }

func (l *lonelog) block(text string) {
	if l.fenced {
		l.out.WriteString("```\n")
	}
	if l.fenced = false; text != "" {
		l.out.WriteString("\n" + text + "\n")
	}
}

func (l *lonelog) notation(lines ...string) {
	text := tell.Join("\n", lines...)
	if text == "" {
		return
	}
	if !l.fenced {
		l.out.WriteString("\n```lonelog")
	}
	l.fenced = true
	l.out.WriteString("\n" + text + "\n")
}

func (l *lonelog) heading() {
	title := strings.ReplaceAll(cmp.Or(l.scene.Title, "Scene "+strconv.Itoa(l.scene.Number)), "*", "")
	l.block("### S" + strconv.Itoa(l.scene.Number) + " *" + cmp.Or(plain(title), "Scene") + "*")
}

func (l *lonelog) entry(e campaign.Entry) {
	// An entry inserted on a later day belongs to the session that it stands in.
	newDay := !e.Inserted && day(e.At) > l.day || l.session == 0
	if newDay {
		if l.session++; !e.Inserted {
			l.day = day(e.At)
		}
		l.block("## Session " + strconv.Itoa(l.session) + "\n*Date: " + day(e.At) + "*")
	}
	if newDay && !campaign.Is[campaign.Scene](e) {
		l.heading()
	}
	switch body := e.Body.(type) {
	case campaign.Scene:
		l.scene = body
		l.heading()
	case campaign.Prose:
		l.block(prose.Markdown(string(body)))
	default:
		l.notation(l.roll(e)...)
		return
	}
	if e.Note != "" {
		l.block("*" + plain(e.Note) + "*")
	}
}

func (l *lonelog) roll(e campaign.Entry) []string {
	t := tell.Entry(e)
	marked := func(mark, text string) string {
		if text = l.words(text); text == "" {
			return ""
		}
		return mark + " " + text
	}
	opening := marked("@", t.Lead)
	switch e.Body.(type) {
	case campaign.Oracle, campaign.Odds, campaign.Choice, campaign.Draw:
		opening = marked("?", cmp.Or(t.Lead, "Ask the oracle"))
	default:
	}
	dice := t.Detail()
	if len(t.Struck) > 0 {
		dice += " (Do-Over, was " + strings.Join(t.Struck, "; ") + ")"
	}
	return []string{
		opening,
		marked("d:", dice),
		marked("->", t.Answer),
		marked("=>", tell.Join(" ", t.Then...)),
		marked("=>", e.Note),
		l.tags(e),
	}
}

func (l *lonelog) tag(kind, name string, facts ...string) string {
	for i, fact := range facts {
		facts[i] = l.words(fact)
	}
	return "[" + kind + ":" + tell.Join("|", append([]string{l.words(name)}, facts...)...) + "]"
}

// cast is the tag for a name: PC for a hero, N for anyone else.
func (l *lonelog) cast(name string) string {
	for _, c := range l.state.Characters {
		if c.Name == name && !c.GM {
			return "PC"
		}
	}
	return "N"
}

func (l *lonelog) tags(e campaign.Entry) (tags string) {
	if beat, is := e.Body.(campaign.Beat); is {
		return l.threadTag(beat.Thread)
	}
	for _, event := range e.Events {
		if event.Kind == yesno.HealthChanged || event.Kind == yesno.Arrived {
			tags = tell.Join(" ", tags, l.tag(l.cast(event.Who), event.Who, "HP "+strconv.Itoa(event.To)))
		}
	}
	return tags
}

// closingTags give how everything stands at the end.
func (l *lonelog) closingTags() (tags []string) {
	for _, c := range l.state.Characters {
		facts := []string{"HP " + strconv.Itoa(c.Health)}
		if c.Tokens > 0 {
			facts = append(facts, rules.Count(c.Tokens, "Story Token", "Story Tokens"))
		}
		for _, condition := range c.Conditions {
			facts = append(facts, string(condition.Name))
		}
		tags = append(tags, l.tag(l.cast(c.Name), c.Name, facts...))
	}
	for _, th := range l.state.Threads {
		tags = append(tags, l.threadTag(th))
	}
	return tags
}

func (l *lonelog) threadTag(th campaign.Thread) string {
	switch {
	case th.Kind == campaign.Clock:
		return l.tag("Clock", th.Name+" "+tell.Progress(th))
	case th.Kind == campaign.Person:
		return l.tag("N", th.Name)
	case th.Kind == campaign.Place:
		return l.tag("L", th.Name)
	case th.Closed:
		return l.tag("Thread", th.Name, "Closed")
	}
	return l.tag("Thread", th.Name, "Open")
}
