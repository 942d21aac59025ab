package journalfile

import (
	"cmp"
	"regexp"
	"strings"

	"yesand/app/campaign"
	"yesand/app/exchange/charset"
	"yesand/app/picture"
	"yesand/rules"
)

// Why a file is not a journal.
const (
	ErrAdventure rules.Code = "journalfile.adventure"
	ErrBackup    rules.Code = "journalfile.backup"
	ErrPicture   rules.Code = "journalfile.picture"
	ErrNUL       rules.Code = "journalfile.nul"
	ErrNotText   rules.Code = "journalfile.notText"
)

// sniffed is how many bytes at a file's start tell its kind.
const sniffed = 512

var (
	adventureField = regexp.MustCompile(`"format":\s*"yesand-adventure"`)
	// backupField is in every backup and raw data file, though a tool may have sorted it to the end.
	backupField = regexp.MustCompile(`"format":\s*"yesand-`)
	svgStart    = regexp.MustCompile(`^(<\?xml[^>]*>\s*)?<svg\b`)
	// documentStart opens the documents that are written as text, but not to be read so.
	documentStart = regexp.MustCompile(`(?i)^(%PDF-|\{\\rtf|<!doctype html|<html\b|<\?xml\b)`)
)

// decode gives a file's text, and whether that had to be read as Windows-1252.
func decode(data []byte, progress campaign.Progress) (text string, western bool, err error) {
	if len(data) > MaxMegabytes<<20 {
		return "", false, tooLarge(data)
	}
	text, err = charset.DecodeLong(data, progress.Pause)
	if err != nil {
		if isPicture(data) {
			return "", false, ErrPicture
		}
		text, western = charset.DecodeWestern(data), true
	}
	switch wrong := wrongText(text); {
	case wrong != nil:
		return "", false, wrong
	case strings.ContainsRune(text, 0):
		return "", false, ErrNUL
	case strings.Count(text, "\n") > MaxLines:
		return "", false, rules.Refuse("journalfile.tooManyLines", MaxLines)
	}
	return withPlainMarks(text), western, nil
}

// hardMark finds a line's opening marks where a no-break space follows them, as it does in text that was
// copied from a web page, or typed with Option still held after "#".
var hardMark = regexp.MustCompile(`(?m)^(?:[> ]*>|[> ]*(?:#{1,6}|[-*+]|\d{1,9}[.)]))\x{a0}`)

// withPlainMarks puts an ordinary space there, without which Markdown sees no heading or list.
func withPlainMarks(text string) string {
	const hardSpace = "\u00a0"
	if !strings.Contains(text, hardSpace) {
		return text
	}
	return hardMark.ReplaceAllStringFunc(text, func(mark string) string {
		return strings.TrimSuffix(mark, hardSpace) + " "
	})
}

// tooLarge refuses a file for its size, unless its start shows that it is no journal anyway.
func tooLarge(data []byte) error {
	if isPicture(data) {
		return ErrPicture
	}
	return cmp.Or(wrongText(string(data[:sniffed])), rules.Refuse("journalfile.tooLarge", MaxMegabytes))
}

// isPicture reports whether a file that is not Unicode text starts as a picture does.
func isPicture(data []byte) bool {
	format := picture.Inspect(data[:min(len(data), sniffed)]).Format
	return format != "" && format != picture.SVG
}

// wrongText refuses a text that is some other program's data, or the app's own.
func wrongText(text string) error {
	text = strings.TrimSpace(text)
	start := text[:min(len(text), sniffed)]
	switch {
	case strings.HasPrefix(start, "{") && adventureField.MatchString(text):
		return ErrAdventure
	case strings.HasPrefix(start, "{") && backupField.MatchString(text):
		return ErrBackup
	case svgStart.MatchString(start):
		return ErrPicture
	case documentStart.MatchString(start):
		return ErrNotText
	}
	return nil
}
