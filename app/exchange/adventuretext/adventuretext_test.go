package adventuretext

import (
	"errors"
	"fmt"
	"os"
	"reflect"
	"strings"
	"testing"

	"yesand/app/adventure"
	"yesand/rules"
)

// sketch writes an adventure on one line: its title and pitch, then each part as TITLE{passages}(notes).
func sketch(a adventure.Adventure) string {
	line := a.Title + "|" + a.Pitch
	for _, part := range a.Parts {
		var passages []string
		for _, passage := range part.ReadAloud {
			passages = append(passages, passage.Text)
		}
		line += fmt.Sprintf("|%s{%s}(%s)", part.Title, strings.Join(passages, ";"), part.Notes)
	}
	return line
}

var readings = []struct{ name, typed, want string }{
	{"parts", "# A\n> one\n\nnote\n# B\n> two\n\n> three", "file||A{one}(note)|B{two;three}()"},
	{"a lone top heading", "# T\n## A\nx\n## B\ny", "T||A{}(x)|B{}(y)"},
	{"only a title", "# T\n> one\n\nx", "T||T{one}(x)"},
	{"no heading", "x\n\n> one", "file||file{one}(x)"},
	{"no-break spaces", "#\u00a0T\n##\u00a0A\n>\u00a0one\u00a0!\n\n-\u00a0x", "T||A{one\u00a0!}(- x)"},
	{"setext", "T\n===\n\nA\n---\n> one\n\nB\n---\ny", "T||A{one}()|B{}(y)"},
	{"marks in a heading", "# The *Mill* #\n## `A`\nx", "The Mill||A{}(x)"},
	{"ranks out of order", "### A\nx\n## B\ny", "file||A{}(x)|B{}(y)"},
	{"a subheading", "# A\n> one\n## Loot\nx\n# B", "file||A{one}(## Loot\n\nx)|B{}()"},
	{"acts and scenes", "# T\n## I\n### A\nx\n### B\ny\n## II\nz", "T||A{}(## I\n\nx)|B{}(y)|II{}(z)"},
	{"an act with notes", "# I\nx\n## A\n> one\n## B\n> two\n# II", "file||I{}(x)|A{one}()|B{two}()|II{}()"},
	{
		"labels", "# A\n## Read aloud\n> one\n## Clues\nx\n# B\n## Clues\ny",
		"file||A{one}(## Clues\n\nx)|B{}(## Clues\n\ny)",
	},
	{"text before the parts", "x\n# T\ny\n## A\nz", "T||A{}(x\n\ny\n\nz)"},
	{"italics are no pitch", "# T\n*The butler did it.*\n## A", "T||A{}(*The butler did it.*)"},
	{"a quote as the pitch", "# T\n> Come!\n\nx\n## A", "T|Come!|A{}(x)"},
	{"a labelled pitch", "# T\n**Pitch:** Come!\nx\n## A", "T|Come!|A{}(x)"},
	{"a pitch's own heading", "# T\n## Pitch\nCome!\n\nx\n## A", "T|Come!|A{}(x)"},
	{"a private quote is no pitch", "# T\n> GM: x\n## A", "T||A{}(> GM: x)"},
	{"front matter", "---\ntitle: T\nlevel: 1\n---\n# A\nx", "T||A{}(level: 1\n\nx)"},
	{"a quote of two paragraphs", "# A\n> one\n>\n> two\n# B", "file||A{one\n\ntwo}()|B{}()"},
	{"a note straight under a quote", "> one\nx", "file||file{one}(x)"},
	{"a quote's label", "> **Read aloud:** one", "file||file{one}()"},
	{"spoken callouts", "> [!quote]\n> one\n\n> [!read-aloud] Read aloud\n> two", "file||file{one;two}()"},
	{"another callout", "> [!warning]- Trap\n> x", "file||file{}(> **Trap**\n> x)"},
	{"a callout in a quote", "> one\n> > [!gm] x", "file||file{}(> one\n> > **x**)"},
	{"a callout that is too late", "> one\n> [!gm] x", "file||file{}(> one\n> [!gm] x)"},
	{"a GM's quote", "> **GM note:** x", "file||file{}(> **GM note:** x)"},
	{"a private section", "# A\n> one\n## Secrets\n> x\n# B", "file||A{one}(## Secrets\n\n> x)|B{}()"},
	{"comments", "> one %%x%% two <!-- y -->", "file||file{one two}(x\n\ny)"},
	{"a heading's comment", "# A %%x%%\n# B", "file||A{}(x)|B{}()"},
	{"a wiki link", "> [[Vampire Lord|a pale man]] waits", "file||file{a pale man waits}()"},
	{"a quote in a list", "- If asked:\n  > x", "file||file{}(- If asked:\n  > x)"},
	{"code", "```\n# x\n> y\n```\n\n    > z", "file||file{}(```\n# x\n> y\n```\n\n    > z)"},
}

func TestLabelsAreReadInEveryLanguage(t *testing.T) {
	want := func(typed, want string) {
		t.Helper()
		read, err := Read("file.md", []byte(typed), nil)
		if got := sketch(read.Adventure); err != nil || got != want {
			t.Errorf("%q: got %q, %v; want %q", typed, got, err, want)
		}
	}
	for _, label := range []string{
		"Nur SL:", "**SL-Info:**", "Hinweis für die Spielleitung:", "Meisterinformation:", "Geheim:", "SL:",
		"Solo DJ:", "Nota para el máster:", "Notas privadas:", "Secreto:", "DJ:",
		"MJ seul\u00a0:", "**Note du MJ\u202f:**", "Réservé au MJ :", "Pour le MJ :", "Secret\u00a0:",
	} {
		want("> "+label+" x", "file||file{}(> "+label+" x)")
	}
	for _, heading := range []string{"Geheimnisse", "Nur für die SL", "Secreto del DJ", "MJ uniquement"} {
		want("# A\n> one\n## "+heading+"\n> x\n# B", "file||A{one}(## "+heading+"\n\n> x)|B{}()")
	}
	for _, label := range []string{"Zum Vorlesen:", "**Leer en voz alta:**", "À lire à voix haute\u00a0:"} {
		want("> "+label+" one", "file||file{one}()")
	}
	for _, label := range []string{"Teaser:", "Premisa:", "Accroche\u00a0:"} {
		want("# T\n"+label+" Come!\n## A", "T|Come!|A{}()")
	}
	for _, spoken := range []string{"Der Meister: ein alter Mann.", "Le gardien.", "Notas que algo se mueve."} {
		want("> "+spoken, "file||file{"+spoken+"}()")
	}
}

func TestRead(t *testing.T) {
	for _, c := range readings {
		read, err := Read("notes/file.md", []byte(c.typed), nil)
		if got := sketch(read.Adventure); err != nil || got != c.want {
			t.Errorf("%s: got %q, %v; want %q", c.name, got, err, c.want)
		}
	}
}

func sample(t testing.TB) string {
	data, err := os.ReadFile("testdata/mill.md")
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func TestLineEndsAndMarksChangeNothing(t *testing.T) {
	typed := sample(t)
	want, err := Read("", []byte(typed), nil)
	if err != nil || len(want.Adventure.Parts) != 2 || want.PrivateQuotes != 1 {
		t.Fatalf("got %+v, %v; want two parts and one private quote", want, err)
	}
	for name, variant := range map[string]string{
		"CRLF":         strings.ReplaceAll(typed, "\n", "\r\n"),
		"CR":           strings.ReplaceAll(typed, "\n", "\r"),
		"BOM":          "\ufeff" + typed,
		"Windows-1252": strings.ReplaceAll(typed, "é", "\xe9"),
	} {
		if got, err := Read("", []byte(variant), nil); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%s: got %+v, %v; want %+v", name, got, err, want)
		}
	}
}

func TestRefusals(t *testing.T) {
	for typed, want := range map[string]rules.Code{
		" \n":                           ErrEmpty,
		"%PDF-1.7":                      ErrNotText,
		"a\x00b":                        ErrNotText,
		`{"format": "yesand-backup"}`:   ErrBackup,
		strings.Repeat("x", MaxBytes+1): ErrTooLarge,
	} {
		if _, err := Read("", []byte(typed), nil); !errors.Is(err, want) {
			t.Errorf("%.20q: got %v, want %v", typed, err, want)
		}
	}
}

func TestATextAddedTwiceLosesNothingAndSharesNoID(t *testing.T) {
	a, ids := adventure.Adventure{ID: "own", Title: Untitled()}, 0
	newID := func() rules.ID {
		ids++
		return rules.ID(fmt.Sprint("id-", ids))
	}
	for _, typed := range []string{"# T\nPitch: Come!\n## A\n> one", "# U\nPitch: Go!\n## B\n> two\n\nx"} {
		read, err := Read("", []byte(typed), nil)
		if err != nil {
			t.Fatal(err)
		}
		read.AddTo(&a, newID)
	}
	if got, want := sketch(a), "T|Come!|A{one}()|B{two}(Go!\n\nx)"; got != want || a.Validate() != nil {
		t.Errorf("got %q, %v; want %q", got, a.Validate(), want)
	}
}

// FuzzRead puts a private paragraph under a heading after any text, and looks for it in all that players get.
func FuzzRead(f *testing.F) {
	const marker = "XYZZY"
	f.Add(sample(f))
	for _, c := range readings {
		f.Add(c.typed)
	}
	f.Fuzz(func(t *testing.T, typed string) {
		if strings.Contains(typed, marker) {
			t.Skip()
		}
		read, err := Read("", []byte(typed+"\n\n## Last\n\n"+marker+"\n"), nil)
		if err != nil {
			return
		}
		a := read.Adventure
		public, private := a.Title+a.Pitch, ""
		for _, part := range a.Parts {
			public += part.Title + fmt.Sprint(part.ReadAloud)
			private += part.Notes
		}
		isUTF16 := strings.HasPrefix(typed, "\xff\xfe") || strings.HasPrefix(typed, "\xfe\xff")
		if strings.Contains(public, marker) || !isUTF16 && !strings.Contains(private, marker) {
			t.Errorf("got %q; want %s in the notes alone", sketch(a), marker)
		}
	})
}
