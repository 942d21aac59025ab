package languages

import (
	"fmt"
	"strings"

	"yesand/app/text"
	"yesand/rules"
	"yesand/rules/dice"
	"yesand/rules/setting"
	"yesand/rules/spark"
	"yesand/rules/table"
	"yesand/rules/voice"
)

// Sample gives 30 deals and 60 twists, as a player would get them. Each seed gives others.
func (f Folder) Sample(seed uint64) (string, error) {
	var out strings.Builder
	src := dice.Seeded(seed)
	err := f.While(func() error {
		if err := writeDeals(&out, src); err != nil {
			return err
		}
		return writeTwists(&out, src)
	})
	return out.String(), err
}

func writeDeals(out *strings.Builder, src dice.Source) error {
	recent := table.Recent{}
	for n := range 30 {
		s := everySetting[n%len(everySetting)]
		deal, err := setting.Decks{Genre: s, Recent: recent}.Deal(src)
		if err != nil {
			return err
		}
		fmt.Fprintf(out, "%d. %s (%s)\n%s\n%s\n\n", n+1, deal.Title, text.Genre(s), deal.Opening(), deal.Question())
	}
	return nil
}

// writeTwists follows each twist with its wording for a player who writes in another person, if that differs.
func writeTwists(out *strings.Builder, src dice.Source) error {
	outcomes := []rules.Outcome{rules.YesAnd, rules.YesBut, rules.NoBut, rules.NoAnd}
	kinds := []spark.Kind{spark.AnAction, spark.AnObservation}
	voices := []voice.Voice{{Person: voice.I}, {Person: voice.We}, {Person: voice.She, Name: "Ana"}}
	recent := table.Recent{}
	diceFor := func(table.Table) dice.Source { return src }
	for n := range 60 {
		outcome := outcomes[n%len(outcomes)]
		s, _ := kinds[n/len(outcomes)%len(kinds)].Twist(outcome)
		drawn, err := spark.Library().DealFresh(s.Table(), diceFor, table.Dealt{}, recent)
		if err != nil {
			return err
		}
		fmt.Fprintf(out, "%d. %s %s\n", n+1, text.Outcome(outcome), drawn.Text)
		if retold := voices[n%len(voices)].Retell(drawn.Text); retold != drawn.Text {
			fmt.Fprintf(out, "    %s\n", retold)
		}
	}
	return nil
}
