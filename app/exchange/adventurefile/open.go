package adventurefile

import (
	"errors"
	"io"
	"path"
	"regexp"
	"strings"

	"yesand/app/adventure"
	"yesand/app/campaign"
	"yesand/app/exchange/backup"
	"yesand/app/exchange/charset"
	"yesand/app/exchange/zipfile"
	"yesand/rules"
)

// JSONName is the name of the JSON in a zip, which is otherwise laid out as a backup's is.
const JSONName = "adventure.json"

// MaxZipMegabytes bounds a file with pictures, packed or unpacked.
const MaxZipMegabytes = 200

// ErrZipTooLarge refuses to read a larger one, or to write it.
const ErrZipTooLarge rules.Code = "adventurefile.zipTooLarge"

// jsonStart matches the start of a JSON object, perhaps in a code fence or cut short, and no template's braces.
var jsonStart = regexp.MustCompile("^\\s*(```(json)?\\s*)?\\{\\s*(\"|$)")

// Claims reports whether a file is for Open, by its name or its start. Any other may be Markdown.
func Claims(name string, source zipfile.Source) bool {
	extension := strings.ToLower(path.Ext(name))
	zipped, err := zipfile.Is(source)
	return zipped || err != nil || extension == ".json" || extension == ".zip" || jsonStart.MatchString(start(source))
}

// start gives the first words of a text file, or "" if it cannot be read.
func start(source zipfile.Source) string {
	data := make([]byte, 512)
	n, err := source.ReadAt(data, 0)
	if err != nil && !errors.Is(err, io.EOF) {
		return ""
	}
	return charset.DecodeWestern(data[:n])
}

// Open reads an adventure's file: its JSON alone, or a zip of that and its pictures. The pictures stay in the
// backup.File until they are asked for. A file that is too large is refused unread.
func Open(source zipfile.Source, progress campaign.Progress) (adventure.Adventure, backup.File, error) {
	file, err := backup.OpenFile(source)
	if err == nil {
		err = checkSize(file, source)
	}
	var text string
	if err == nil {
		text, err = file.Text(progress)
	}
	if err != nil {
		return adventure.Adventure{}, backup.File{}, reword(err)
	}
	a, err := Read(text)
	return a, file, err
}

// checkSize tells a backup, which may well be too large, from an adventure that is.
func checkSize(file backup.File, source zipfile.Source) error {
	unpacked := file.TextSize()
	for _, hash := range file.Pictures() {
		unpacked += int64(file.PictureSize(hash))
	}
	longText := file.TextSize() > MaxMegabytes<<20
	switch {
	case file.NamedAsBackup(), longText && strings.Contains(start(source), backup.Format):
		return ErrBackup
	case longText:
		return ErrTooLarge
	case max(source.Size(), unpacked) > MaxZipMegabytes<<20:
		return ErrZipTooLarge
	}
	return nil
}

// reword gives an adventure's refusal in place of one that speaks of a backup.
func reword(err error) error {
	switch {
	case errors.Is(err, backup.ErrCut):
		return ErrCut
	case errors.Is(err, backup.ErrNoneInZip):
		return rules.Refuse("adventurefile.noneInZip")
	case errors.Is(err, backup.ErrSeveralInZip):
		return rules.Refuse("adventurefile.severalInZip")
	case errors.Is(err, zipfile.ErrTooLarge):
		return ErrZipTooLarge
	}
	return err
}
