package play

import (
	"slices"

	"yesand/app/campaign"
	"yesand/app/ui/kit"
	"yesand/app/ui/session"
	"yesand/rules"
	"yesand/rules/spark"
	"yesand/rules/table"
)

var prompts = [...]spark.Spark{spark.Idea, spark.Person, spark.Place, spark.Trouble, spark.Find, spark.Name}

func tile(name string, tap func()) *kit.Node {
	return kit.Tap(tap, kit.Span("name", name)).Class("key")
}

// sparks is the panel for when a yes or a no is not enough.
func sparks(s *session.Session) *kit.Node {
	e, _ := s.Latest()
	latest, _ := e.Body.(campaign.Draw)
	pinned := kit.Div("tiles sparks pinned")
	for _, t := range s.Tables.List() {
		if t.Pinned {
			pinned.Add(tile(t.Name, s.Tap(campaign.RollTable{ID: t.ID})).ClassIf(latest.Table == t.Name, "rolled"))
		}
	}
	tiles := kit.Div("tiles sparks")
	for _, prompt := range prompts {
		tiles.Add(
			tile(string(prompt), s.Tap(campaign.Inspire{Spark: prompt})).ClassIf(latest.Spark == prompt, "rolled"),
		)
	}
	return kit.Div("sparking", pinned, tiles.Add(
		tile("Either / or", func() { choose(s) }),
		tile("Dice", func() { s.Open(diceBox(s)) }),
		tile("My tables", func() { s.Open(myTables(s)) }),
	))
}

// myTables lists the player's tables to roll or to pin, the pinned ones first.
func myTables(s *session.Session) kit.Dialog {
	// The order is fixed on opening, so that pinning moves nothing under the finger.
	var first, rest []rules.ID
	for _, t := range s.Tables.List() {
		if t.Pinned {
			first = append(first, t.ID)
		} else {
			rest = append(rest, t.ID)
		}
	}
	return func() kit.Sheet {
		tables, list := s.Tables.List(), kit.List()
		for _, id := range slices.Concat(first, rest) {
			if i := slices.IndexFunc(tables, func(t table.Table) bool { return t.ID == id }); i >= 0 {
				list.Add(tableLine(s, tables[i]))
			}
		}
		look := kit.Option(string(spark.Look), "What is it like?", s.Tap(campaign.Inspire{Spark: spark.Look}, s.Close))
		return kit.Sheet{Title: "My tables", Body: kit.Stack(
			kit.If(len(tables) == 0, kit.Hint("You have none yet. Type a list, or bring one from a book or a file.")),
			list.Add(look),
			kit.LinkButton("Add and edit tables", session.TablesPath),
		)}
	}
}

func tableLine(s *session.Session, t table.Table) *kit.Node {
	pin := func() {
		t.Pinned = !t.Pinned
		_, err := s.Tables.Save(t)
		s.Refused(err)
	}
	return kit.Div("split",
		kit.Option(t.Name, t.Dice, s.Tap(campaign.RollTable{ID: t.ID}, s.Close)),
		kit.IconButton(kit.Pin, "Pin "+t.Name, pin).Pressed(t.Pinned),
	)
}
