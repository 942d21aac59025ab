package relay

import (
	"cmp"
	"slices"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"yesand/app/archive"
	"yesand/app/browser"
	"yesand/app/exchange/link"
	"yesand/app/text"
	"yesand/app/ui/kit"
	"yesand/app/ui/part/share"
	"yesand/app/ui/session"
	"yesand/app/wire"
)

// TypedCode is the code of a table, a transfer or a pairing, as it was typed or brought by a link.
type TypedCode struct {
	s     *session.Session
	kind  link.Kind
	typed string
	// linked is the address that a link gave.
	linked wire.Address
	// problem says why the link or the code leads nowhere.
	problem string
}

// NewTypedCode starts from a link's fragment if there is one, or else from the draft.
func NewTypedCode(s *session.Session, kind link.Kind, fragment string) *TypedCode {
	c := &TypedCode{s: s, kind: kind}
	s.AskHosting()
	if fragment != "" {
		c.readLink(fragment)
	} else {
		c.typed = s.Game.Drafts.Get(c.draftName())
	}
	return c
}

// Suggest fills in an address, unless something was typed or linked.
func (c *TypedCode) Suggest(at wire.Address) {
	if c.typed == "" && c.problem == "" {
		c.linked, c.typed = at, at.Code.String()
	}
}

// Names reports whether this is a given code.
func (c *TypedCode) Names(code wire.Code) bool { return c.typed == code.String() }

func (c *TypedCode) draftName() archive.DraftName {
	switch c.kind {
	case link.Transfer:
		return "transfer-code"
	case link.Pairing:
		return "pairing-code"
	}
	return "table-code"
}

func (c *TypedCode) set(typed string) {
	c.typed, c.problem = typed, ""
	if strings.Contains(typed, "#") {
		c.readLink(typed)
	}
	c.saveDraft()
}

// saveDraft stores a code that is half typed. A whole one is a key, and is not stored.
func (c *TypedCode) saveDraft() {
	draft := c.typed
	if _, err := wire.ReadCode(draft); err == nil || strings.Contains(draft, "#") {
		draft = ""
	}
	c.s.Game.Drafts.Set(c.draftName(), draft)
}

// readLink takes the code from a link. One that is for another screen opens it, where it too waits for a tap.
func (c *TypedCode) readLink(pasted string) {
	p, err := link.Open(pasted)
	if err != nil {
		c.problem = text.Error(err)
		return
	}
	if p.Kind != c.kind && slices.Contains([]link.Kind{link.Join, link.Transfer, link.Pairing}, p.Kind) {
		c.typed = ""
		c.s.Stage.AfterDraw(func() { c.s.Stage.Swap(share.Href(p.Kind, p.Text)) })
		return
	}
	at, err := p.Address(c.kind)
	if err != nil {
		c.problem = text.Error(err)
		return
	}
	c.linked, c.typed = at, at.Code.String()
}

// fromLink reports whether the code is still the one that a link gave.
func (c *TypedCode) fromLink() bool {
	code, err := wire.ReadCode(c.typed)
	return err == nil && code == c.linked.Code
}

// relays are where the code is looked for: on its link's, or this device's, or else the public ones.
func (c *TypedCode) relays() wire.Relays {
	if c.fromLink() {
		return c.linked.Relays
	}
	if chosen := Chosen(c.s); len(chosen) > 0 {
		return chosen
	}
	return public(c.s)
}

// Resolve gives the address that the code leads to. If it leads nowhere, the field says why.
func (c *TypedCode) Resolve() (at wire.Address, ok bool) {
	code, err := wire.ReadCode(c.typed)
	at, c.problem = wire.Address{Code: code, Relays: c.relays()}, ""
	if err == nil && len(at.Relays) == 0 {
		c.problem = text.T("Name the relay that the other device uses, or open its link.")
	} else if err := cmp.Or(err, check(c.s, at.Relays)); err != nil {
		c.problem = text.Error(err)
	}
	return at, c.problem == ""
}

// CodeField takes a typed code or a pasted link, and says which relay will be contacted.
type CodeField struct {
	app.Compo
	session.Ref
	Label string
	Code  *TypedCode
}

// Render implements app.Composer.
func (f *CodeField) Render() app.UI {
	c := f.Code
	field := &kit.Field{Label: f.Label, Placeholder: "XXXX-XXXX-XXXX-XXXX", Code: true, Class: "coded"}
	field.Value = kit.Binding{Text: c.typed, Set: c.set}
	outside := c.fromLink() && browser.IOS() && !browser.Installed()
	return kit.Stack(
		field,
		kit.If(c.problem != "", kit.Problem(c.problem)),
		kit.If(outside, kit.Hint(c.installedAdvice())),
		c.contact(),
	)
}

// installedAdvice is for a link that opened in Safari, whose storage the installed app does not share.
func (c *TypedCode) installedAdvice() string {
	switch c.kind {
	case link.Join:
		return text.T("This link opened in Safari. " +
			"If you use the installed app, type this code under “Join a table” there.")
	case link.Transfer:
		return text.T("This link opened in Safari. " +
			"If you use the installed app, type this code under “Bring a story here” there.")
	}
	return text.T("This link opened in Safari. " +
		"If you use the installed app, type this code there, under Settings, “Paired devices”.")
}

// contact says which relays will be contacted. For a typed code, the player may name others.
func (c *TypedCode) contact() app.UI {
	_, known := c.s.Hosting()
	relays := c.relays()
	switch hosts := relays.Hosts(); {
	case !c.fromLink():
		unasked := len(Chosen(c.s)) == 0 && len(relays) > 0
		if unasked {
			relays = nil
		}
		return kit.Stack(kit.If(unasked, kit.Hint(publicContact(c.s))), kit.If(known, picker(c.s, relays)))
	case arePublic(c.s, relays):
		return kit.Hint(publicContact(c.s))
	case hosts == "":
		return kit.Hint(text.T("You will contact this site’s own relay, which can read nothing of the game."))
	case len(relays) == 1:
		return kit.Hint(text.T("You will contact the relay at %s, which can read nothing of the game.", hosts))
	default:
		return kit.Hint(text.T("You will contact the relays at %s, which can read nothing of the game.", hosts))
	}
}

func publicContact(s *session.Session) string {
	return text.T("You will contact other people’s public relays (%s). "+
		"They see your network address, but none of the game.", public(s).Hosts())
}
