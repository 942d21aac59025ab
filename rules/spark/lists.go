package spark

import (
	"embed"

	"yesand/rules/phrasebook"
)

//go:embed data
var english embed.FS

var data = phrasebook.Section{Name: "spark", English: english}

// lists gives each spark the name that heads its rows in the data, and by which other rows call it.
var lists = [...]struct {
	spark Spark
	name  string
}{
	{Idea, "Idea"},
	{Look, "Description"},
	{Action, "Action"},
	{Theme, "Theme"},
	{Descriptor, "Descriptor"},
	{Person, "Person"},
	{Place, "Place"},
	{Name, "Name"},
	{Complication, "Complication"},
	{Cost, "Cost"},
	{SilverLining, "Silver lining"},
	{Bonus, "Bonus"},
	{Setback, "Setback"},
	{Limit, "Limit"},
	{NearMiss, "Near miss"},
	{Extension, "Extension"},
	{FarCry, "Far cry"},
	{Trouble, "Trouble"},
	{Find, "Find"},
	{Alteration, "Alteration"},
	{Interruption, "Interruption"},
}

func readLists() phrasebook.Lists { return data.Lists("sparks.txt", "twists.txt") }
