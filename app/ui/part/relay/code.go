package relay

import (
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"yesand/app/archive"
	"yesand/app/exchange/link"
	"yesand/app/text"
	"yesand/app/ui/kit"
	"yesand/app/ui/session"
	"yesand/app/wire"
)

// TypedCode is the code of a table or a transfer, as it was typed or brought by a link.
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

// Names reports whether this is a given code.
func (c *TypedCode) Names(code wire.Code) bool { return c.typed == code.String() }

func (c *TypedCode) draftName() archive.DraftName {
	if c.kind == link.Transfer {
		return "transfer-code"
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

func (c *TypedCode) readLink(pasted string) {
	p, err := link.Open(pasted)
	if err != nil {
		c.problem = text.Error(err)
		return
	}
	at, err := p.Address(c.kind)
	if err != nil {
		c.problem = text.Error(err)
		return
	}
	c.linked, c.typed = at, at.Code.String()
}

// Resolve gives the address that the code leads to. If it leads nowhere, the field says why.
func (c *TypedCode) Resolve() (at wire.Address, ok bool) {
	c.problem = ""
	switch code, err := wire.ReadCode(c.typed); {
	case err != nil:
		c.problem = text.Error(err)
	case code == c.linked.Code:
		at = c.linked
	case len(Chosen(c.s)) == 0:
		c.problem = text.T("Name the relay that the other device uses, or open its link.")
	default:
		at = wire.Address{Code: code, Relays: Chosen(c.s)}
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
	var through app.UI = &Picker{Ref: f.Ref}
	if code, _ := wire.ReadCode(c.typed); code != "" && code == c.linked.Code {
		contact := text.T("You will contact this site’s own relay, which can read nothing of the game.")
		if host := c.linked.Relays.Hosts(); host != "" {
			contact = text.T("You will contact the relay at %s, which can read nothing of the game.", host)
		}
		through = kit.Hint(contact)
	}
	return kit.Stack(field, kit.If(c.problem != "", kit.Problem(c.problem)), through)
}
