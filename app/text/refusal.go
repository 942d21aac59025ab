package text

import (
	"maps"

	"yesand/rules"
	"yesand/rules/solo"
	"yesand/rules/yesno"
)

// Refusals gives each code its sentence. `go test ./static/messages` checks that every code has
// one, and is given the arguments that it takes.
var Refusals = merged(
	gameRefusals, tableRefusals, genreRefusals, campaignRefusals, limitRefusals, fileRefusals, liveRefusals,
	journalFileRefusals, pairRefusals,
	pictureRefusals, portraitRefusals, adventureRefusals,
	adventureTextRefusals, adventureFileRefusals,
)

// SingularRefusals are the sentences for a count of one, of the codes whose first argument is a count.
var SingularRefusals = map[rules.Code]Message{
	"dice.need":         "Roll a %[2]s.",
	"dice.tooManyFaces": "That is %[1]d die, and this roll needs %[2]d.",
	"yesno.diceCount":   "A roll at advantage %[2]d cannot have %[1]d die.",
	"play.struckMany":   "%d entry did not count. It is struck out in the story, with its reason.",
}

func merged(areas ...map[rules.Code]Message) map[rules.Code]Message {
	all := map[rules.Code]Message{}
	for _, area := range areas {
		maps.Copy(all, area)
	}
	return all
}

// Error words an error for the player, or gives "" for nil.
func Error(err error) string {
	if err == nil {
		return ""
	}
	r := rules.RefusalOf(err)
	sentence, known := Refusals[r.Code]
	if !known { // Another device sent it.
		return T(Refusals["general"], string(r.Code))
	}
	args := make([]any, len(r.Args))
	for i, arg := range r.Args {
		args[i] = argument(arg)
	}
	if singular, counted := SingularRefusals[r.Code]; counted && len(args) > 0 {
		count, _ := args[0].(int)
		return N(singular, sentence, count, args[1:]...)
	}
	return T(sentence, args...)
}

// argument words one of a refusal's, unless it is a number or is words already.
func argument(arg any) any {
	switch arg := arg.(type) {
	case error:
		return Error(arg)
	case rules.Label:
		return Label(arg)
	case rules.Outcome:
		return Outcome(arg)
	case solo.Likelihood:
		return Likelihood(arg)
	case yesno.Lacks:
		return Lacks(arg)
	}
	return arg
}
