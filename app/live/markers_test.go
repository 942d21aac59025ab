package live_test

import (
	"fmt"
	"reflect"
	"regexp"
	"slices"
	"strings"

	"yesand/app/adventure"
	"yesand/app/journal"
	"yesand/app/picture"
	"yesand/rules"
	"yesand/rules/setting"
	"yesand/rules/yesno"
)

// A marker is a made-up word, or a picture's hash.
var markerPattern = regexp.MustCompile(`zq\d+qz|[0-9a-f]{64}`)

// choices are the kinds of string that hold one of a few values, and so have no room for a marker.
var choices = []reflect.Type{
	reflect.TypeFor[setting.Setting](), reflect.TypeFor[journal.ItemKind](), reflect.TypeFor[yesno.AbilityID](),
	reflect.TypeFor[yesno.Limit](), reflect.TypeFor[yesno.Sign](), reflect.TypeFor[yesno.Colour](),
}

// marked is an adventure with a marker in every text, id and picture. All are private until told.
type marked struct {
	adventure.Adventure
	gm *tab
	// fields has the path of each marker's field, such as ".Parts.0.Notes".
	fields   map[string]string
	pictures []picture.Picture
	told     map[string]bool
}

func markedAdventure(gm *tab) *marked {
	m := &marked{gm: gm, fields: map[string]string{}, told: map[string]bool{}}
	m.plant(reflect.ValueOf(&m.Adventure).Elem(), "")
	m.Cast[0].Kind, m.Cast[1].Kind, m.Cast[2].Kind = journal.PersonItem, journal.PersonItem, journal.PlaceItem
	for i := range m.Parts {
		part := &m.Parts[i]
		part.Cast[0] = m.Cast[i].ID
		part.Fights[0].Enemies[0].Person = m.Cast[0].ID
		part.Handouts[1].Text, part.Handouts[2].Picture = "", picture.Picture{}
	}
	must(gm.device.room.t, m.Validate())
	return m
}

// plant fills a value and all that it holds. It goes by reflection, so that a new field gets a marker too.
func (m *marked) plant(v reflect.Value, path string) {
	switch field := v.Addr().Interface().(type) {
	case *picture.Picture:
		*field = m.gm.draw(1, m.marker(path+".Description"))
		m.fields[string(field.Hash)], m.pictures = path+".Hash", append(m.pictures, *field)
	case *yesno.Ratings:
		*field = heroGuest("Anyone").Sheet.Stats
	case *yesno.Options: // With none left out, every rule is played.
	default:
		m.plantByKind(v, path)
	}
}

func (m *marked) plantByKind(v reflect.Value, path string) {
	switch kind := v.Kind(); {
	case kind == reflect.String && !slices.Contains(choices, v.Type()):
		v.SetString(m.marker(path))
	case kind == reflect.Pointer:
		v.Set(reflect.New(v.Type().Elem()))
		m.plant(v.Elem(), path)
	case kind == reflect.Struct:
		for i := range v.NumField() {
			m.plant(v.Field(i), path+"."+v.Type().Field(i).Name)
		}
	case kind == reflect.Slice:
		length := 1
		if v.Type().Elem().Implements(reflect.TypeFor[interface{ Key() rules.ID }]()) {
			length = 3
		}
		v.Set(reflect.MakeSlice(v.Type(), length, length))
		for i := range length {
			m.plant(v.Index(i), fmt.Sprint(path, ".", i))
		}
	case kind == reflect.Map || kind == reflect.Interface:
		m.gm.device.room.t.Fatalf("got a %s at %s, want a field that a marker can be planted in", kind, path)
	case strings.HasSuffix(path, ".MaxHealth"):
		v.SetInt(yesno.DefaultHealth)
	case strings.HasSuffix(path, ".Count") || strings.HasSuffix(path, ".Size"):
		v.SetInt(1)
	}
}

func (m *marked) marker(path string) string {
	marker := fmt.Sprintf("zq%dqz", len(m.fields))
	m.fields[marker] = path
	return marker
}

// tell lets players have some fields of the item that has an id. The fields are a regular expression.
func (m *marked) tell(id rules.ID, fields string) {
	item := strings.TrimSuffix(m.fields[string(id)], ".ID")
	pattern := regexp.MustCompile("^" + regexp.QuoteMeta(item) + `\.(` + fields + ")$")
	for marker, path := range m.fields {
		m.told[marker] = m.told[marker] || pattern.MatchString(path)
	}
}

// keptFrom fails if a text has a marker that has not been told.
func (m *marked) keptFrom(where, text string) {
	for _, marker := range markerPattern.FindAllString(strings.ToLower(text), -1) {
		if path, planted := m.fields[marker]; planted && !m.told[marker] {
			m.gm.device.room.t.Fatalf("got the adventure’s %s in %s, want it kept from the players", path, where)
		}
	}
}
