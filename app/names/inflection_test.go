package names_test

import (
	"cmp"
	"slices"
	"testing"

	"yesand/app/names"
)

func TestNamesLinkInInflectedText(t *testing.T) {
	matcher := names.NewMatcher([]names.Name{
		{ID: "anna", Full: "Anna Brandt", Kind: names.Person},
		{ID: "andrea", Full: "Andrea", Kind: names.Person},
		{ID: "andreas", Full: "Andreas", Kind: names.Person},
		{ID: "guard", Full: "The Guard", Kind: names.Person},
		{ID: "abbess", Full: "L’Abbesse", Kind: names.Person},
		{ID: "mill", Full: "El Molino", Kind: names.Place},
		{ID: "weir", Full: "Die Alte Schleuse", Kind: names.Place},
		{ID: "port", Full: "Le Port Gris", Kind: names.Place},
	})
	for text, want := range map[string][]string{
		"Annas Schwert liegt hier.":          {"anna Anna"},
		"Das ist Anna Brandts Haus.":         {"anna Anna Brandt"},
		"Andreas kommt.":                     {"andreas Andreas"},
		"Guards are everywhere.":             nil,
		"Tu parles à l'Abbesse.":             {"abbess l'Abbesse"},
		"Un mot d’Anna.":                     {"anna Anna"},
		"Vuelves del Molino.":                {"mill Molino"},
		"Vas al Molino.":                     {"mill Molino"},
		"¿Molino o granja?":                  nil,
		"Die Tür der Alten Schleuse knarrt.": {"weir Schleuse"},
		"Tu arrives au Port Gris.":           {"port Port Gris"},
	} {
		var got []string
		for _, m := range matcher.Mentions(text) {
			got = append(got, string(m.ID)+" "+text[m.From:m.To])
		}
		if !slices.Equal(got, want) {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}

func TestNamesSortAsInADictionary(t *testing.T) {
	want := []string{"L’Abbesse", "Ärger", "Azul", "The Bell", "Canuto", "Cañada", "Émile", "Die Mühle", "El Pozo"}
	got := slices.Clone(want)
	slices.Reverse(got)
	slices.SortFunc(got, func(a, b string) int { return cmp.Compare(names.SortKey(a), names.SortKey(b)) })
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
