package ui

import (
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"yesand/app/campaign"
	"yesand/app/engine"
	"yesand/app/text"
	"yesand/app/text/tell"
	"yesand/app/ui/kit"
	"yesand/app/ui/part/result"
	"yesand/rules/dice"
	"yesand/rules/solo"
)

// EarlyRow is all that the start-up script needs to answer a tap on a row.
type EarlyRow []EarlyBand

// EarlyBand is the faces of a row, up to Top, that give one outcome.
type EarlyBand struct {
	Top     int       `json:"top"`
	Outcome string    `json:"outcome"`
	Answer  string    `json:"answer"`
	Tone    tell.Tone `json:"tone"`
	// Caption is the words before the face, and those after it.
	Caption []string `json:"caption"`
}

// Early gives the rows of a new campaign's Likelihood table, by asking the rules
// about every face, and go-app's HTML of a result card for the script to fill in.
func Early() (rows []EarlyRow, card string, err error) {
	var told tell.Telling
	for _, likelihood := range solo.Likelihoods {
		var row EarlyRow
		for face := 1; face <= 100; face++ {
			w := campaign.Snapshot{Campaign: campaign.New("early", "")}
			if err := engine.Play(&w, engine.Ask{Question: "?", Row: likelihood}, 0, dice.Scripted(face)); err != nil {
				return nil, "", err
			}
			told = tell.Entry(w.Entries[0])
			if last := len(row) - 1; last >= 0 && row[last].Outcome == told.Outcome.Slug() {
				row = row[:last]
			}
			caption := strings.SplitN(told.Caption, strconv.Itoa(face), 2)
			row = append(row, EarlyBand{face, told.Outcome.Slug(), told.Answer, told.Tone, caption})
		}
		rows = append(rows, row)
	}
	waiting := kit.Hint(text.T("The rest of the app is on its way. This roll is kept."))
	article := app.Article().Class("result early").Body(result.Told(told, 0), kit.Div("actions", waiting))
	return rows, app.HTMLString(kit.Div("book brief", article)), nil
}
