package devices

import (
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"yesand/app/pair"
	"yesand/app/text"
	"yesand/app/ui/kit"
	"yesand/app/ui/part/pairing"
	"yesand/rules"
)

// namesAtOnce is how many of the things that wait are named.
const namesAtOnce = 3

// peer is the card of another device.
func (sc *Screen) peer(p pair.Peer) app.UI {
	unpair := kit.Plain(text.T("Unpair"), func() { sc.askToUnpair(p) }).Label(text.T("Unpair %s", p.Name))
	waits := kit.Each(sc.waits(p), func(line string) app.UI { return app.Li().Text(line) })
	return app.Section().Class("card stack peer").Body(
		kit.Div("peer-head", app.H2().Text(p.Name), unpair),
		pairing.StandingMark([]pair.Peer{p}),
		kit.If(len(waits) > 0, app.Ul().Body(waits...)),
		kit.Fault(p.Problem),
		kit.Hint(text.Sentences(sc.lastHeard(p), advice(p))),
	)
}

// waits lists what has yet to cross, in either direction.
func (sc *Screen) waits(p pair.Peer) []string {
	pictures := func(n int) string { return kit.When(n > 0, text.N("%d picture", "%d pictures", n)) }
	var lines []string
	if things := text.Dotted(sc.named(p.ToSend), pictures(p.PicturesToSend)); things != "" {
		lines = append(lines, text.T("To send: %s", things))
	}
	if things := text.Dotted(sc.named(p.ToReceive), pictures(p.PicturesToReceive)); things != "" {
		lines = append(lines, text.T("To receive: %s", things))
	}
	return lines
}

// named names the first few of some records, and counts the rest.
func (sc *Screen) named(ids []rules.ID) string {
	var names []string
	for _, id := range ids[:min(len(ids), namesAtOnce)] {
		if name := sc.S.Game.Paired.NameOf(id); name != "" {
			names = append(names, name)
		}
	}
	switch rest := len(ids) - len(names); {
	case rest > 0 && len(names) > 0:
		names = append(names, text.N("%d other change", "%d other changes", rest))
	case rest > 0:
		names = append(names, text.N("%d change", "%d changes", rest))
	}
	return text.Dotted(names...)
}

func (sc *Screen) lastHeard(p pair.Peer) string {
	if p.LastHeard == 0 {
		return ""
	}
	return text.T("Last heard from: %s.", text.DateTime(time.Unix(p.LastHeard, 0).In(sc.S.Game.Now().Location())))
}

// advice says what the player need do for the two to be in step.
func advice(p pair.Peer) string {
	switch {
	case p.Level() || p.Problem != nil:
		return ""
	case p.Open:
		return text.T("Keep the app open on both for a moment.")
	case p.Left && len(p.ToReceive)+p.PicturesToSend+p.PicturesToReceive == 0:
		return text.T("The changes were left with the relay. If it keeps them, you need not leave this device open.")
	}
	return text.T("Open the app on both devices at once, and they will catch up.")
}

func (sc *Screen) askToUnpair(p pair.Peer) {
	sc.confirm(text.T("Unpair %s?", p.Name), !p.Level(), func() error { return sc.S.Game.Paired.Unpair(p.ID) })
}

func (sc *Screen) askToLeave() {
	pairings := sc.S.Game.Paired
	sc.confirm(text.T("Unpair this device from all?"), !pairings.Level(), pairings.Leave)
}

func (sc *Screen) confirm(question string, behind bool, unpair func() error) {
	stage := sc.S.Stage
	goOn := func() {
		if !stage.Refused(unpair()) {
			stage.Close()
			stage.Say(text.T("Unpaired. Nothing was deleted."))
		}
	}
	stage.Open(func() kit.Sheet {
		return kit.Sheet{Title: question, Body: kit.Stack(
			kit.P(text.T("Each device keeps all that it has, and nothing more crosses. You can pair again later.")),
			kit.If(behind, kit.Warning(text.T("They are not in step, so the latest changes may be on only one."))),
			kit.Buttons(kit.Button(text.T("Cancel"), stage.Close), kit.Danger(text.T("Unpair"), goOn)),
		)}
	})
}
