package play_test

import (
	"testing"

	"yesand/app/adventure"
	"yesand/app/engine"
	"yesand/app/journal"
	"yesand/app/play"
	"yesand/rules"
)

func TestAnEndingAsksAfterTheOpponentAndTheMostMentioned(t *testing.T) {
	tab := newProfile(t).open()
	for _, name := range []string{"Ames", "Bram", "Cole", "Dunn", "Vane", "Mask"} {
		person := journal.WorldItem{ID: rules.ID(name), Kind: journal.PersonItem, Name: name, Secret: name == "Mask"}
		tab.must(tab.Send(engine.SaveItem{Item: person}))
	}
	tab.must(tab.Send(engine.SetOpponent{ID: "Vane"}))
	tab.must(tab.Send(engine.Write{Text: "Dunn calls Dunn, Dunn and Cole. Cole calls Bram, and Mask, Mask, Mask."}))
	var names []string
	for _, person := range tab.MainPeople() {
		names = append(names, person.Name)
	}
	equal(t, names, []string{"Vane", "Dunn", "Cole", "Bram"})
}

func TestAnUndoneEndingGoesBackToItsForm(t *testing.T) {
	tab := newProfile(t).open()
	tab.must(tab.Send(engine.SaveItem{Item: journal.WorldItem{ID: "vane", Kind: journal.PersonItem, Name: "Vane"}}))
	fled := journal.Fate{Who: "vane", Name: "Vane", Text: "Fled"}
	tab.must(tab.Send(engine.EndStory{Text: "Dawn.", Fates: []journal.Fate{fled}}))
	equal(t, tab.Closing().Passage, "Dawn.")
	equal(t, tab.Closing().Fates, []journal.Fate{fled})

	_, err := tab.Undo()
	tab.must(err)
	equal(t, tab.EndingForm().Text.Get(), "Dawn.")
	equal(t, tab.EndingForm().Fates.Get(), map[rules.ID]string{"vane": "Fled"})
	equal(t, tab.Drafts.Get(play.ProseDraft), "")

	tab.must(tab.Redo())
	equal(t, [2]bool{tab.State().Ended(), tab.EndingForm().Changed()}, [2]bool{true, false})
}

func TestTheLastPassageIsOfTheLastSceneAndNoHandout(t *testing.T) {
	tab := newProfile(t).open()
	tab.must(tab.Send(engine.BeginAdventure{Adventure: adventure.Adventure{
		ID: "mill", Title: "The Mill", Parts: []adventure.Part{
			{ID: "yard", ReadAloud: []adventure.Passage{{ID: "gate", Text: "The gate is open."}}},
			{ID: "loft", Handouts: []adventure.Handout{{ID: "list", Title: "A list", Text: "- Flour\n- Salt"}}},
		},
	}}))
	tab.must(tab.Send(engine.ReadAloud{ID: "gate"}))
	tab.must(tab.Send(engine.OpenPart{ID: "loft"}))
	tab.must(tab.Send(engine.ShowHandout{ID: "list"}))
	tab.must(tab.Send(engine.EndStory{}))
	equal(t, tab.Closing().Passage, "")
	equal(t, tab.Campaigns.Prequel().LastPassage, "The gate is open.")
}
