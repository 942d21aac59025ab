// Package http stands in for net/http when the wasm is built.
//
// go-app keeps its server in the package that runs in the browser, so every app
// imports net/http, whose initialisers keep TLS, HTTP/2 and their tables alive.
// This declares just what that server mentions. The browser never calls it, and
// should go-app come to need more, the build fails.
package http

import (
	"errors"
	"io"
	"net/url"
)

// The statuses that go-app's server answers with.
const (
	StatusOK                  = 200
	StatusNotModified         = 304
	StatusNotFound            = 404
	StatusInternalServerError = 500
)

type (
	// Handler is net/http's.
	Handler interface {
		ServeHTTP(ResponseWriter, *Request)
	}

	// ResponseWriter is net/http's.
	ResponseWriter interface {
		io.Writer
		Header() Header
		WriteHeader(status int)
	}

	// Header is the part of net/http's that go-app uses.
	Header interface {
		Get(key string) string
		Set(key, value string)
	}

	// Request is the part of net/http's that go-app uses.
	Request struct {
		URL    *url.URL
		Header Header
		Host   string
		TLS    *struct{}
	}

	// Response is the part of net/http's that go-app uses.
	Response struct {
		StatusCode int
		Header     Header
		Body       io.ReadCloser
	}

	// Dir is net/http's.
	Dir string
)

// Get always fails.
func Get(string) (*Response, error) { return nil, errors.ErrUnsupported }

// NotFound answers 404.
func NotFound(w ResponseWriter, _ *Request) { w.WriteHeader(StatusNotFound) }

// FileServer has no files to serve.
func FileServer(Dir) Handler { return nil }
