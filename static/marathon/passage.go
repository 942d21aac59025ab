package marathon

import (
	"strings"

	"yesand/rules"
)

// grammar is varied enough that its prose compresses about as real prose does.
var grammar = map[string]string{
	"sentence": "{Who} {did} {a} {where}.|{When}, {who} {did} {a}, and {who} {reacted}.|" +
		"I {did} {a} while {who} {reacted} {where}.|There is {a} {where}, {adj} and {adj}.|" +
		"“{Order},” says **{name}**, {manner}.|{When} we {went} {where}, {manner}.|" +
		"Nobody {did} the *{thing}* until {who} {went}.|It smells of {smell} and {smell} {where}.|" +
		"{Who} {went} {where} with {a} and {n} {adj} {foe}s.|Why would {who} have {a}?|" +
		"{When} {who} {reacted}, so I {did} the {thing}.",
	"question": "Is there {a} {where}?|Does {who} notice the {thing}?|Can I reach the {place} first?|" +
		"Is the {thing} {adj}?|Will {name} help?",
	"title": "the {adj} {place}|{name} and the {thing}|back to the {place}",
	"a":     "the {adj} {thing}|some {adj} {thing}|{name}’s {thing}|another {thing}|one {adj} {thing}",
	"who":   "{name}|{name}|the {adj} {folk}|our {folk}|the {folk} from the {place}",
	"where": "{prep} the {place}|{prep} the {adj} {place}|{prep} {name}’s {place}",
	"name":  "{syl}{end}|{syl}{end}|Zoë|Björn|Inés|Old Pell|Tamsin",
	"syl":   "Al|Bren|Cor|Dag|El|Fen|Gar|Hes|Is|Jor|Kel|Lum|Mor|Nev|Os|Per|Ran|Sil|Tor|Ul|Var|Wyn",
	"end":   "a|dric|wen|mund|o|ith|ra|ley|vik|ette|an|is",
	"n":     "two|three|four|five|seven|nine|twelve|forty",
	"prep": "behind|under|near|beyond|inside|above|beside|outside|across from|halfway to|at the edge of|" +
		"deep in",
	"when": "at dawn|by noon|after supper|an hour later|before the rain|that night|at the third bell|" +
		"meanwhile|at last|on market day|towards evening|without warning",
	"manner": "grinning|barely awake|without looking up|soaked to the skin|in a whisper|far too loudly|" +
		"out of breath|as if nothing had happened|counting on both hands|against all advice",
	"order": "keep moving|put that down|not here|you first|listen|we were never friends|ask me tomorrow|" +
		"mind the step|it was like that when I came|run",
	"smell": "tar|wet wool|smoke|cloves|rust|low tide|apples|lamp oil|horses|fresh bread|mildew|snow|ink|" +
		"vinegar",
	"foe": "bandit|wolf|ghoul|guard|wasp|raider|eel|cultist|boar|shade",
	"went": "slipped away|climbed|waited|camped|doubled back|waded|crept|hurried|stumbled|rode|hid|argued|" +
		"rested|knelt|searched",
	"reacted": "laughed|swore|turned pale|said nothing|fainted|shrugged|began to sing|drew steel|looked away|" +
		"wept|nodded slowly|ran for help|bolted the door|lost patience",
	"did": "found|stole|buried|mended|sold|burned|dropped|recognised|unwrapped|followed|weighed|hid|broke|" +
		"borrowed|sketched|polished|forgot|traded|carried|examined|counted|dragged|unlocked|tasted|copied|" +
		"guarded|ignored|returned|measured|overturned|sealed|lifted|smuggled|claimed|soaked|painted",
	"adj": "crooked|silent|rusted|narrow|gilded|damp|hollow|ancient|cheap|bitter|frozen|ragged|holy|heavy|" +
		"pale|stolen|splendid|cracked|nervous|tiny|scorched|familiar|greasy|blind|foreign|patient|mossy|" +
		"crimson|abandoned|stubborn|fragile|noisy|sunken|elegant|grim|dusty|restless|lopsided|bright|" +
		"forbidden|threadbare|swollen|tidy|wary|enormous|sour|weathered|cheerful|unfinished|slippery",
	"thing": "lantern|map|key|ledger|knife|bell|rope|mask|coin|letter|flask|ring|drum|saddle|mirror|candle|" +
		"basket|spear|compass|blanket|idol|kettle|banner|whistle|glove|chain|scroll|feather|anchor|helmet|" +
		"loaf|needle|crown|barrel|oar|locket|shovel|fiddle|cloak|skull|ladder|cage|net|torch|portrait",
	"folk": "miller|widow|captain|priest|tinker|orphan|judge|drover|cook|spy|abbess|pedlar|sentry|scribe|" +
		"hermit|midwife|jailer|prince|shepherd|surgeon|gambler|mason",
	"place": "mill|chapel|ford|market|cellar|tower|orchard|quarry|harbour|bridge|stable|library|marsh|" +
		"gatehouse|crypt|tavern|ridge|well|barracks|garden|lighthouse|attic|mine|courtyard|forest|causeway|" +
		"granary|theatre|ravine|bathhouse|foundry|graveyard",
}

// expand fills each {slot} from the grammar, with a capital if the slot has one.
func (p *player) expand(text string) string {
	before, rest, found := strings.Cut(text, "{")
	if !found {
		return text
	}
	slot, after, _ := strings.Cut(rest, "}")
	filled := p.expand(one(p, strings.Split(grammar[strings.ToLower(slot)], "|")...))
	if slot[0] < 'a' {
		filled = rules.Capital(filled)
	}
	return before + filled + p.expand(after)
}

// passage writes about forty words.
func (p *player) passage() string {
	text := p.expand("{sentence}")
	for goal := 20 + p.rand.IntN(30); len(strings.Fields(text)) < goal; {
		text += one(p, " ", " ", " ", " ", " ", "\n\n") + p.expand("{sentence}")
	}
	return text
}
