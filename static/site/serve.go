package site

import (
	"bytes"
	"fmt"
	"io/fs"
	"mime"
	"net/http"
	"os"
	"path"
	"strconv"
	"strings"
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
}

// Handler serves a built site as Netlify would: with the headers that its
// config file sets, compressed, revalidated by ETag, and with the 404 page.
func Handler(dir, config string) (http.Handler, error) {
	rules, err := readRules(config)
	allowRelay(rules, BuiltRelay(dir))
	return &server{files: os.DirFS(dir), rules: rules}, err
}

func readRules(config string) ([]headerRule, error) {
	var parsed struct{ Headers []headerRule }
	if _, err := toml.DecodeFile(config, &parsed); err != nil {
		return nil, fmt.Errorf("reading %s: %w", config, err)
	}
	return parsed.Headers, nil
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
	tag := tagOf(content)
	header.Set("Vary", "Accept-Encoding")
	if coding := accepted(r.Header.Get("Accept-Encoding")); coding != "" && path.Ext(name) != ".png" {
		content = packed(content, tag, coding)
		tag += "-" + coding + strconv.Itoa(len(content))
		header.Set("Content-Encoding", coding)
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
