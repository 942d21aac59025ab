package browser

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"yesand/rules"
)

// File is a named piece of content that enters or leaves the app.
type File struct {
	Name, Type string
	Data       []byte
	// parts stand in for Data in a file that a BlobWriter made.
	parts []any
}

func (f File) value() app.Value {
	parts := f.parts
	if parts == nil {
		parts = []any{arrayOf(f.Data)}
	}
	return app.Window().Get("File").New(parts, f.Name, map[string]any{"type": f.Type})
}

// ErrNeedsTap says that the share sheet opens only straight after a tap.
const ErrNeedsTap rules.Code = "browser.needsTap"

// ErrCancelled says that the player closed the share sheet.
const ErrCancelled rules.Code = "browser.cancelled"

// Save hands the file to the player. Downloads fail in an installed iOS app, so
// iOS gets the share sheet; Chromium will not share these types, so all others
// get a download.
func (f File) Save(done func(error)) {
	if IOS() && f.CanShare() {
		f.Share(done)
		return
	}
	starter().Call("download", f.value())
	done(nil)
}

func (f File) shareData() map[string]any { return map[string]any{"files": []any{f.value()}} }

// CanShare reports whether the system has a share sheet that may take the file.
func (f File) CanShare() bool {
	return navigator().Get("canShare").Truthy() && navigator().Call("canShare", f.shareData()).Truthy()
}

// Share opens the share sheet with the file.
func (f File) Share(done func(error)) {
	await(navigator().Call("share", f.shareData()), func(failure app.Value, ok bool) {
		switch {
		case ok:
			done(nil)
		case failure.Get("name").String() == "AbortError":
			done(ErrCancelled)
		default:
			done(ErrNeedsTap)
		}
	})
}

// ReadFile reads the file chosen in the event's field, if it has at most limit
// megabytes. It empties the field, so that the same file can be chosen again.
func (e Event) ReadFile(limit int, done func(File, error)) {
	field := e.target()
	if field.Get("files").Length() == 0 {
		return
	}
	chosen := field.Get("files").Index(0)
	f := File{Name: chosen.Get("name").String()}
	if chosen.Get("size").Float() > float64(limit<<20) {
		field.Set("value", "")
		done(f, rules.Refuse("browser.fileTooLarge", f.Name, limit))
		return
	}
	await(chosen.Call("arrayBuffer"), func(buffer app.Value, ok bool) {
		field.Set("value", "")
		if !ok {
			done(f, rules.Refuse("browser.fileUnread", f.Name))
			return
		}
		f.Data = bytesOf(buffer)
		done(f, nil)
	})
}

// CanShare reports whether the system has a share sheet.
func CanShare() bool { return navigator().Get("share").Truthy() }

// Share opens the system's share sheet with a link.
func Share(title, link string) {
	await(navigator().Call("share", map[string]any{"title": title, "url": link}), func(app.Value, bool) {})
}

// ShareText opens the system's share sheet with a text.
func ShareText(title, text string) {
	await(navigator().Call("share", map[string]any{"title": title, "text": text}), func(app.Value, bool) {})
}
