// Package mention makes the world's names tappable wherever the story has them.
package mention

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"yesand/app/adventure"
	"yesand/app/campaign"
	"yesand/app/journal"
	"yesand/app/names"
	"yesand/app/ui/kit"
	"yesand/app/ui/part/emblem"
	"yesand/app/ui/session"
)

// unbroken is the longest name that is kept on one line, as one thing to tap.
const unbroken = 24

// Links marks each kept name as a link to its card.
func Links(s *session.Session) kit.Marker {
	world := s.Game.State().World
	if len(world) == 0 {
		return nil
	}
	index := s.Game.NameIndex()
	return func(words string) (links []kit.Mark) {
		for _, m := range index.Mentions(words) {
			if _, kept := campaign.Find(world, m.ID); kept {
				class := kit.Classes("named", kit.When(m.To-m.From <= unbroken, "unbroken"))
				links = append(
					links,
					kit.Mark{From: m.From, To: m.To, Href: session.KeptPrefix + string(m.ID), Class: class},
				)
			}
		}
		return links
	}
}

// Emblem draws what stands for something in the world.
func Emblem(s *session.Session, item journal.WorldItem) app.UI {
	if item.Kind == journal.ClockItem {
		return kit.Dial(item.Filled, item.Segments)
	}
	face := FaceOf(s, item)
	return kit.If(face != emblem.Face{}, face.UI())
}

// FaceOf gives the face of a person or a place. That of anything else is zero.
func FaceOf(s *session.Session, item journal.WorldItem) emblem.Face {
	state := s.Game.State()
	if c, hasStats := campaign.Find(state.Characters, item.ID); hasStats {
		return emblem.FaceOf(c.Sheet, state.PictureOf(item.ID))
	}
	return faceWithoutStats(item)
}

// MemberFace gives the face of one of an adventure's people and places.
func MemberFace(m adventure.Member) emblem.Face {
	if m.Stats != nil {
		return emblem.FaceOf(m.Sheet(), m.Picture)
	}
	return faceWithoutStats(m.Card())
}

func faceWithoutStats(item journal.WorldItem) emblem.Face {
	switch item.Kind {
	case journal.PersonItem:
		return emblem.Named(kit.Person, item.Name, item.Picture)
	case journal.PlaceItem:
		// Or every place that is called "The something" would have one colour.
		return emblem.Named(kit.MapPin, names.WithoutArticle(item.Name), item.Picture)
	}
	return emblem.Face{}
}
