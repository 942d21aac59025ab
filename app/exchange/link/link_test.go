package link

import (
	"encoding/base64"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"yesand/app/campaign"
	"yesand/app/deflate"
	"yesand/app/text"
	"yesand/app/wire"
	"yesand/rules"
	"yesand/rules/dice"
	"yesand/rules/genre"
	"yesand/rules/setting"
	"yesand/rules/table"
	"yesand/rules/yesno"
)

func openSheet(text string) (yesno.Sheet, error) {
	p, err := Open(text)
	if err != nil {
		return yesno.Sheet{}, err
	}
	return p.Sheet()
}

// uid is as long as any that the app makes.
var uid = campaign.UIDOf(yesno.Character{ID: "ann"})

func surprise(t testing.TB, seed uint64) (yesno.Sheet, string) {
	dealt, _ := setting.All[seed%uint64(len(setting.All))].Deal(nil, dice.Seeded(seed))
	sheet := dealt.Hero
	payload, err := ForCharacter(sheet, uid)
	if err != nil {
		t.Fatalf("a link for surprise %d: got %v, want no error", seed, err)
	}
	return sheet, payload
}

// frozen is a link as its version wrote it, and what it must open as for ever.
type frozen struct {
	Payload string
	Sheet   *yesno.Sheet
	Options *yesno.Options
	Table   *table.Table

	// These came with version 2.
	Passport       campaign.CharacterUID
	Campaign, Line string

	// These came with version 3. A genre and an adventure are the texts of their files.
	Code             wire.Code
	Relays           []wire.Relay
	Genre, Adventure string
}

func frozenLinks(t testing.TB, version int) (links []frozen) {
	text, err := os.ReadFile(fmt.Sprintf("testdata/v%d.json", version))
	if err == nil {
		err = json.Unmarshal(text, &links)
	}
	if err != nil || len(links) == 0 {
		t.Fatalf("got %d frozen links, %v; want some", len(links), err)
	}
	return links
}

func allFrozenLinks(t testing.TB) (links []frozen) {
	for version := 1; version <= Version; version++ {
		links = append(links, frozenLinks(t, version)...)
	}
	return links
}

// inEnglish words a sheet's labels, as the fixtures before version 3 hold them.
func inEnglish(s *yesno.Sheet) {
	s.Ability.Name, s.Ability.Text = rules.Label(text.Label(s.Ability.Name)), rules.Label(text.Label(s.Ability.Text))
	for i, skill := range s.Skills {
		s.Skills[i].Name = rules.Label(text.Label(skill.Name))
	}
}

func TestTheEnglishOfAnOldLinkBecomesKeys(t *testing.T) {
	got, err := openSheet(frozenLinks(t, 2)[0].Payload)
	want := []yesno.Skill{{Name: yesno.Survival, Stat: yesno.Wisdom}, {Name: yesno.Stealth, Stat: yesno.Dexterity}}
	if err != nil || !slices.Equal(got.Skills, want) {
		t.Errorf("got %v, %v; want %v", got.Skills, err, want)
	}
}

func TestLinksOfEveryVersionOpen(t *testing.T) {
	for _, want := range allFrozenLinks(t) {
		got := frozen{Payload: want.Payload}
		p, err := Open(want.Payload)
		switch p.Kind {
		case Character:
			got.Sheet = new(yesno.Sheet)
			*got.Sheet, err = p.Sheet()
			got.Passport = p.UID()
			if p.version < 3 {
				inEnglish(got.Sheet)
			}
		case Table:
			got.Table = new(table.Table)
			*got.Table, err = p.Table()
		case Builder:
			var i Invitation
			i, err = p.Invitation()
			got.Options, got.Campaign, got.Line = &i.Options, i.Campaign, i.Line
		case Join, Transfer, Pairing:
			var at wire.Address
			at, err = p.Address(p.Kind)
			got.Code, got.Relays = at.Code, at.Relays
		case Genre:
			var read genre.Reading
			read, err = p.Genre()
			got.Genre = genre.Write(read.Genre)
		case Adventure:
			got.Adventure, err = p.Adventure()
		}
		if err != nil || !reflect.DeepEqual(got, want) {
			gotJSON, _ := json.Marshal(got)
			wantJSON, _ := json.Marshal(want)
			t.Errorf("\n got %s, %v\nwant %s", gotJSON, err, wantJSON)
		}
	}
}

func (link frozen) writeAs(kind Kind) (string, error) {
	switch kind {
	case Character:
		return ForCharacter(*link.Sheet, link.Passport)
	case Builder:
		return ForBuilder(Invitation{Options: *link.Options, Campaign: link.Campaign, Line: link.Line})
	case Table:
		return ForTable(*link.Table)
	case Genre:
		read, _ := genre.Read(link.Genre) // One that fails gives another link.
		return ForGenre(read.Genre)
	case Adventure:
		return ForAdventure([]byte(link.Adventure))
	}
	return ForAddress(kind, wire.Address{Code: link.Code, Relays: link.Relays})
}

// The content is compared, since another release of Go may deflate it differently.
func TestTheLatestVersionIsWrittenAsItWasFrozen(t *testing.T) {
	for _, link := range frozenLinks(t, Version) {
		want, _ := Open(link.Payload)
		payload, _ := link.writeAs(want.Kind)
		got, err := Open(payload)
		if err != nil || got.version != want.version || !slices.Equal(got.content, want.content) {
			t.Errorf("got version %d, %q, %v; want %d, %q", got.version, got.content, err, want.version, want.content)
		}
	}
}

func TestASurpriseHeroFitsInAShortLink(t *testing.T) {
	const origin = 40 // Characters, as in https://a-long-name-for-site.netlify.app.
	for seed := range uint64(2000) {
		want, payload := surprise(t, seed)
		if got := origin + len("/sheet#"+payload); got > 300 {
			t.Fatalf("seed %d: got %d characters, want at most 300", seed, got)
		}
		if got, err := openSheet(payload); err != nil || !reflect.DeepEqual(got, want) {
			t.Fatalf("seed %d: got %+v, %v; want %+v", seed, got, err, want)
		}
	}
}

func TestAnyTextComesThroughAsTyped(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		typed := rapid.StringN(0, 99, -1)
		want := yesno.Sheet{
			Name:      "%" + typed.Draw(t, "name"),
			Concept:   typed.Draw(t, "concept"),
			Notes:     rapid.String().Draw(t, "notes"),
			GM:        true,
			MaxHealth: 7,
			Ability: yesno.Ability{
				Name:  rules.Own("$" + typed.Draw(t, "ability")),
				Text:  rules.Own(typed.Draw(t, "text")),
				Limit: yesno.OnceAFight,
				Bonus: 2,
			},
		}
		payload, _ := ForCharacter(want, uid)
		if got, err := openSheet(payload); err != nil || !reflect.DeepEqual(got, want) {
			t.Fatalf("got %+v, %v; want %+v", got, err, want)
		}
	})
}

func TestWhatMessagesAddIsIgnored(t *testing.T) {
	want, payload := surprise(t, 1)
	link := "https://example.org/sheet#" + payload
	for _, text := range []string{
		link + ".", "(" + link + ")", "<" + link + ">", link + "?fbclid=1#x", link + "&utm_source=a",
		link + "%29", "_" + link + "_", "My #1 hero: " + link + " have fun", link[:90] + "\r\n" + link[90:],
		"https://example.org/sheet/?ref=1#" + payload, " " + payload + "\n",
	} {
		if got, err := openSheet(text); err != nil || got.Name != want.Name {
			t.Errorf("%q: got %q, %v; want %q", text, got.Name, err, want.Name)
		}
	}
}

func TestEveryCutAndEveryAlteredLetterIsNoticed(t *testing.T) {
	_, payload := surprise(t, 2)
	for i := 1; i < len(payload); i++ {
		if _, err := openSheet(payload[:i]); !errors.Is(err, ErrCut) {
			t.Errorf("cut at %d: got %v, want %v", i, err, ErrCut)
		}
		for _, letter := range "0aZ" {
			altered := payload[:i] + string(letter) + payload[i+1:]
			_, err := openSheet(altered)
			switch {
			case altered == payload:
			case err == nil:
				t.Errorf("%c at %d: got a sheet, want a refusal", letter, i)
			case i > 5 && !errors.Is(err, ErrAltered): // The first letters give the version and the length.
				t.Errorf("%c at %d: got %v, want %v", letter, i, err, ErrAltered)
			}
		}
	}
}

// sign makes a payload with a true checksum around any body.
func sign(version int, kind Kind, body []byte) string {
	sized := append(binary.AppendUvarint(nil, uint64(len(body))), body...)
	text := strconv.Itoa(version) + string(kind) + base64.RawURLEncoding.EncodeToString(sized)
	return text + sum(text)
}

func TestRefusals(t *testing.T) {
	sheet, payload := surprise(t, 3)
	invitation, _ := ForBuilder(Invitation{})
	newer := strconv.Itoa(Version+1) + payload[1:]
	swollen := sign(Version, Character, append([]byte{deflated}, deflate.Pack(make([]byte, MaxInflated+1), nil)...))
	for text, want := range map[string]error{
		"":                                   ErrEmpty,
		"https://example.org/sheet":          ErrEmpty,
		"hello":                              ErrForeign,
		newer:                                ErrNewer,
		"https://example.org/sheet#" + newer: ErrNewer,
		invitation:                           ErrKind,
		swollen:                              ErrTooLarge,
	} {
		if _, err := openSheet(text); !errors.Is(err, want) {
			t.Errorf("%.30q: got %v, want %v", text, err, want)
		}
	}
	sheet.Stats = yesno.Ratings{1, 1, 1, 1, 1}
	cheat, _ := ForCharacter(sheet, uid)
	if _, err := openSheet(cheat); err == nil || !strings.Contains(text.Error(err), "two strong stats") {
		t.Errorf("an illegal hero: got %v, want a refusal that asks for two strong stats", err)
	}
	sheet.Notes = strings.Repeat("語", 30_000)
	if _, err := ForCharacter(sheet, uid); !errors.Is(err, ErrTooLarge) {
		t.Errorf("90 KB of notes: got %v, want %v", err, ErrTooLarge)
	}
}

// FuzzOpen also signs its input, to reach the readers behind the checksum.
func FuzzOpen(f *testing.F) {
	for _, link := range allFrozenLinks(f) {
		p, _ := Open(link.Payload)
		f.Add([]byte(link.Payload))
		f.Add(append([]byte{plain}, p.content...))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		texts := []string{string(data), sign(1, Table, data)}
		for version := 1; version <= Version; version++ {
			texts = append(texts, sign(version, Character, data), sign(version, Builder, data))
		}
		for _, text := range texts {
			p, _ := Open(text)
			if sheet, err := p.Sheet(); err == nil && sheet.Validate() != nil {
				t.Errorf("got the sheet %+v, want the refusal %v", sheet, sheet.Validate())
			}
			if got, err := p.Table(); err == nil && got.Validate() != nil {
				t.Errorf("got the table %+v, want the refusal %v", got, got.Validate())
			}
			if i, err := p.Invitation(); err == nil && i.validate() != nil {
				t.Errorf("got the invitation %+v, want the refusal %v", i, i.validate())
			}
		}
	})
}
