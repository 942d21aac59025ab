package backup

import (
	"errors"
	"io"
	"maps"
	"path"
	"slices"
	"strings"

	"yesand/app/campaign"
	"yesand/app/exchange/zipfile"
	"yesand/app/picture"
	"yesand/rules"
)

// Why a zip is no backup.
const (
	ErrNoneInZip    rules.Code = "backup.noneInZip"
	ErrSeveralInZip rules.Code = "backup.severalInZip"
)

// File is a backup as it is saved: its JSON alone, or a zip of that and the pictures. Only a zip's list
// of files is in memory, and the rest is read when it is asked for. The zero File has no pictures.
type File struct {
	source zipfile.Source
	// json is nil unless the file is a zip.
	json     *zipfile.Entry
	pictures map[picture.Hash]zipfile.Entry
	others   []string
}

// OpenFile tells the two forms apart by their first bytes. In a zip it goes by the files' own names,
// whatever folders they are in, since a player may have unpacked it and zipped it again.
func OpenFile(source zipfile.Source) (File, error) {
	f := File{source: source}
	zipped, err := zipfile.Is(source)
	if err != nil || !zipped {
		return f, err
	}
	entries, err := zipfile.List(source)
	if err != nil {
		return File{}, err
	}
	f.json, err = findJSON(entries)
	if err != nil {
		return File{}, err
	}
	f.pictures = map[picture.Hash]zipfile.Entry{}
	for _, e := range entries {
		name, _, _ := strings.Cut(baseName(e), ".")
		if hash := picture.Hash(name); hash.Validate() == nil {
			f.pictures[hash] = e
		} else if e != *f.json {
			f.others = append(f.others, e.Path)
		}
	}
	return f, nil
}

func baseName(e zipfile.Entry) string { return strings.ToLower(path.Base(e.Path)) }

// findJSON picks the file with the name that we give it, or else the only JSON.
func findJSON(entries []zipfile.Entry) (*zipfile.Entry, error) {
	var named, others []zipfile.Entry
	for _, e := range entries {
		if baseName(e) == jsonName {
			named = append(named, e)
		} else if path.Ext(baseName(e)) == ".json" {
			others = append(others, e)
		}
	}
	if named == nil {
		named = others
	}
	switch len(named) {
	case 0:
		return nil, ErrNoneInZip
	case 1:
		return &named[0], nil
	}
	return nil, ErrSeveralInZip
}

// Zipped reports whether the file is a zip.
func (f File) Zipped() bool { return f.json != nil }

// Others are the paths of whatever a zip holds that is no part of a backup.
func (f File) Others() []string { return f.others }

// TextSize is the size of the JSON in bytes, which is known without reading it.
func (f File) TextSize() int64 {
	if f.Zipped() {
		return int64(f.json.Size())
	}
	return f.source.Size()
}

// NamedAsBackup reports whether the file is a zip whose JSON has a backup's name.
func (f File) NamedAsBackup() bool { return f.Zipped() && baseName(*f.json) == jsonName }

// Text reads the JSON, for Read.
func (f File) Text(progress campaign.Progress) (string, error) {
	data, err := f.readJSON(progress)
	if err != nil {
		return "", err
	}
	return Text(data, progress)
}

func (f File) readJSON(progress campaign.Progress) ([]byte, error) {
	const limit = MaxMegabytes << 20
	if f.Zipped() {
		data, err := f.json.Read(limit, func(int, int) { progress.Pause() })
		if errors.Is(err, zipfile.ErrFileTooLarge) {
			return nil, ErrTooLarge
		}
		return data, err
	}
	if f.source.Size() > limit {
		return nil, ErrTooLarge
	}
	data := make([]byte, f.source.Size())
	n, err := f.source.ReadAt(data, 0)
	if err != nil && !errors.Is(err, io.EOF) {
		return nil, err
	}
	return data[:n], nil
}

// Pictures lists the hashes of the pictures that the file claims to hold, in order.
func (f File) Pictures() []picture.Hash { return slices.Sorted(maps.Keys(f.pictures)) }

// Has reports whether the file claims to hold a picture.
func (f File) Has(hash picture.Hash) bool {
	_, has := f.pictures[hash]
	return has
}

// PictureSize is a picture's size in bytes, or 0 if the file lacks it.
func (f File) PictureSize(hash picture.Hash) int {
	if !f.Has(hash) {
		return 0
	}
	return f.pictures[hash].Size()
}

// ErrBadPicture says that a picture in a backup is damaged, or is not what its name says.
const ErrBadPicture rules.Code = "backup.badPicture"

// Picture reads one and checks it against its hash. It fails with picture.ErrMissing, with
// ErrBadPicture, or with whatever kept the file from being read.
func (f File) Picture(hash picture.Hash) ([]byte, error) {
	if !f.Has(hash) {
		return nil, picture.ErrMissing
	}
	data, err := f.pictures[hash].Read(picture.MaxStoredBytes, nil)
	switch {
	case errors.Is(err, zipfile.ErrDamaged), errors.Is(err, zipfile.ErrFileTooLarge):
		return nil, ErrBadPicture
	case err != nil:
		return nil, err
	case picture.CheckFile(hash, data) != nil:
		return nil, ErrBadPicture
	}
	return data, nil
}
