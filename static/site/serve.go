package site

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"fmt"
	"io/fs"
	"mime"
	"net/http"
	"os"
	"path"
	"strings"
	"sync"
	"time"

	"github.com/BurntSushi/toml"
)

// headerRule is a [[headers]] table of netlify.toml.
type headerRule struct {
	For    string
	Values map[string]string
}

func (r headerRule) covers(path string) bool {
	if prefix, wild := strings.CutSuffix(r.For, "*"); wild {
		return strings.HasPrefix(path, prefix)
	}
	return path == r.For
}

type server struct {
	files fs.FS
	rules []headerRule
	// packed holds compressed files by their hash.
	packed sync.Map
}

// Handler serves a built site as Netlify would: with the headers that its
// config file sets, compressed, revalidated by ETag, and with the 404 page.
func Handler(dir, config string) (http.Handler, error) {
	var parsed struct{ Headers []headerRule }
	if _, err := toml.DecodeFile(config, &parsed); err != nil {
		return nil, fmt.Errorf("reading %s: %w", config, err)
	}
	return &server{files: os.DirFS(dir), rules: parsed.Headers}, nil
}

func (s *server) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	name, content, found := s.find(r.URL.Path)
	header := w.Header()
	header.Set("Content-Type", mime.TypeByExtension(path.Ext(name)))
	header.Set("Cache-Control", "public, max-age=0, must-revalidate")
	for _, rule := range s.rules {
		if rule.covers(r.URL.Path) {
			for key, value := range rule.Values {
				header.Set(key, value)
			}
		}
	}
	if !found {
		w.WriteHeader(http.StatusNotFound)
		_, _ = w.Write(content) // A client that has gone needs no answer.
		return
	}
	tag := fmt.Sprintf("%x", sha256.Sum256(content))[:16]
	header.Set("Vary", "Accept-Encoding")
	if strings.Contains(r.Header.Get("Accept-Encoding"), "gzip") && path.Ext(name) != ".png" {
		packed, known := s.packed.Load(tag)
		if !known {
			packed = Gzip(content)
			s.packed.Store(tag, packed)
		}
		content, tag = packed.([]byte), tag+"-gzip"
		header.Set("Content-Encoding", "gzip")
	}
	header.Set("ETag", `"`+tag+`"`)
	http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(content))
}

func (s *server) find(urlPath string) (name string, content []byte, found bool) {
	asked := path.Clean("/" + urlPath)[1:]
	for _, name := range []string{asked, path.Join(asked, "index.html")} {
		if content, err := fs.ReadFile(s.files, name); err == nil {
			return name, content, true
		}
	}
	content, _ = fs.ReadFile(s.files, "404.html") // Without one, the status says enough.
	return "404.html", content, false
}

// Gzip compresses at the default level, as sizes are reported.
func Gzip(content []byte) []byte {
	var packed bytes.Buffer
	w := gzip.NewWriter(&packed)
	_, _ = w.Write(content) // A bytes.Buffer takes everything.
	_ = w.Close()
	return packed.Bytes()
}
