package result

import (
	"slices"
	"strings"

	"yesand/app/campaign"
	"yesand/app/campaign/tell"
	"yesand/app/ui/kit"
	"yesand/app/ui/session"
	"yesand/rules/spark"
)

// TwistButton offers a twist, if the latest roll has a but or an and.
func TwistButton(s *session.Session, button func(label string, tap func()) *kit.Node) *kit.Node {
	e, _ := s.Latest()
	twist, fits := e.Twist()
	return kit.If(fits, button("Twist", s.Tap(campaign.AddTwist{})).Attr("title", "Suggest a twist: "+string(twist)))
}

// Twist is the text of the twist drawn for the latest roll, or "".
func Twist(s *session.Session) string {
	e, _ := s.Journal().Entry(s.State().Latest.Twist)
	if draw, drawn := e.Body.(campaign.Draw); drawn {
		return tell.Source(draw) + ": " + strings.TrimPrefix(draw.Text, "…")
	}
	return ""
}

// sparksButton leads from one spark to the others.
func sparksButton(s *session.Session, e campaign.Entry) *kit.Node {
	draw, _ := e.Body.(campaign.Draw)
	sparked := slices.Contains(spark.Prompts[:], draw.Spark)
	return kit.If(sparked, kit.Button("Other sparks", func() { s.Open(sparks(s)) }))
}

func sparks(s *session.Session) kit.Dialog {
	asks := map[spark.Spark]string{
		spark.Idea: "What is going on?", spark.Look: "What is it like?", spark.Person: "Who is here?",
		spark.Place: "Where is it?", spark.Name: "What are they called?", spark.Complication: "What goes wrong?",
	}
	return func() kit.Sheet {
		return kit.Sheet{Title: "Sparks", Body: kit.List(kit.Each(spark.Prompts[:], func(sp spark.Spark) *kit.Node {
			return kit.Option(string(sp), asks[sp], s.Tap(campaign.Inspire{Spark: sp}, s.Close))
		})...)}
	}
}
