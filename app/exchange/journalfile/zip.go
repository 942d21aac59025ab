package journalfile

import (
	"path"
	"slices"
	"strings"

	"yesand/app/campaign"
	"yesand/app/exchange/export"
	"yesand/app/exchange/zipfile"
	"yesand/app/picture"
	"yesand/rules"
)

// File is a journal, with the zip that holds its pictures if it came in one.
type File struct {
	Journal
	pictures map[picture.Hash]zipfile.Entry
}

// Open reads a text file, or a zip that holds one note.
func Open(name string, source zipfile.Source, progress campaign.Progress) (File, error) {
	zipped, err := zipfile.Is(source)
	if err != nil {
		return File{}, err
	}
	if zipped {
		return openZip(source, progress)
	}
	// One byte past the limit is enough to have the file refused.
	data := make([]byte, min(source.Size(), MaxMegabytes<<20+1))
	if n, err := source.ReadAt(data, 0); n < len(data) {
		return File{}, err
	}
	j, err := Read(name, data, nil, progress)
	return File{Journal: j}, err
}

func openZip(source zipfile.Source, progress campaign.Progress) (File, error) {
	files, err := zipfile.List(source)
	if err != nil {
		return File{}, err
	}
	note, err := onlyNote(files)
	if err != nil {
		return File{}, err
	}
	if note.Size() > MaxMegabytes<<20 {
		return File{}, rules.Refuse("journalfile.tooLarge", MaxMegabytes)
	}
	written, err := note.Read(MaxMegabytes<<20, progress)
	if err != nil {
		return File{}, err
	}
	folder := newFolder(files, path.Dir(note.Path), progress)
	j, err := Read(note.Path, written, folder.find, progress)
	return File{Journal: j, pictures: folder.byHash}, err
}

// Picture unpacks the file of one of the journal's pictures.
func (f File) Picture(hash picture.Hash) ([]byte, error) {
	file, found := f.pictures[hash]
	if !found {
		return nil, picture.ErrMissing
	}
	return file.Read(picture.MaxStoredBytes, nil)
}

// onlyNote finds a zip's Markdown file. It passes over the hidden folders that Obsidian keeps.
func onlyNote(files []zipfile.Entry) (zipfile.Entry, error) {
	named := func(extension string) []zipfile.Entry {
		return slices.DeleteFunc(slices.Clone(files), func(f zipfile.Entry) bool {
			return strings.Contains("/"+f.Path, "/.") || !strings.EqualFold(path.Ext(f.Path), extension)
		})
	}
	switch notes := named(".md"); {
	case len(notes) == 1:
		return notes[0], nil
	case len(notes) > 1:
		return zipfile.Entry{}, rules.Refuse("journalfile.manyNotes", len(notes))
	case len(named(".json")) == 1 && strings.EqualFold(path.Base(named(".json")[0].Path), "adventure.json"):
		return zipfile.Entry{}, ErrAdventure
	case len(named(".json")) == 1:
		return zipfile.Entry{}, ErrBackup
	}
	return zipfile.Entry{}, ErrNotText
}

// folder finds the pictures beside a note. It takes only those that the app exported, since any other
// may be of any size, and may say where it was taken.
type folder struct {
	files    map[string]zipfile.Entry
	base     string
	progress campaign.Progress
	// seen has each path that has been unpacked, with no picture if its file will not do.
	seen   map[string]picture.Picture
	byHash map[picture.Hash]zipfile.Entry
}

func newFolder(files []zipfile.Entry, base string, progress campaign.Progress) *folder {
	f := &folder{files: map[string]zipfile.Entry{}, base: base, progress: progress}
	f.seen, f.byHash = map[string]picture.Picture{}, map[picture.Hash]zipfile.Entry{}
	for _, file := range files {
		f.files[file.Path] = file
	}
	return f
}

func (f *folder) find(address string) (picture.Picture, bool) {
	file, found := f.files[path.Join(f.base, address)]
	if !found {
		return picture.Picture{}, false
	}
	if _, seen := f.seen[file.Path]; !seen {
		f.seen[file.Path] = f.inspect(file)
	}
	return f.seen[file.Path], !f.seen[file.Path].IsZero()
}

func (f *folder) inspect(file zipfile.Entry) picture.Picture {
	f.progress.Pause()
	data, err := file.Read(picture.MaxStoredBytes, nil)
	hash, header := picture.HashOf(data), picture.Inspect(data)
	exported := strings.HasSuffix(file.Path, export.AttachmentPath(hash, header.Format))
	if err != nil || !exported || picture.CheckFile(hash, data) != nil {
		return picture.Picture{}
	}
	f.byHash[hash] = file
	return picture.Picture{Hash: hash, Width: header.Size.Width, Height: header.Size.Height}
}
