package play

import (
	"io"

	"yesand/app/adventure"
	"yesand/app/campaign"
	"yesand/app/exchange/adventurefile"
	"yesand/app/exchange/backup"
	"yesand/app/exchange/export"
	"yesand/app/exchange/link"
	"yesand/app/exchange/zipfile"
	"yesand/app/text"
)

// AdventureLink gives the payload of a link that holds an adventure, but none of its pictures' files.
func AdventureLink(a adventure.Adventure) (string, error) {
	return link.ForAdventure(adventurefile.Write(a))
}

// WriteAdventure writes an adventure's file: a zip with its pictures, or JSON if it has none. It refuses to
// write one that could not be opened.
func (g *Game) WriteAdventure(a adventure.Adventure, out io.Writer, progress campaign.Progress) (BackupFile, error) {
	json := adventurefile.Write(a)
	if _, err := adventurefile.Read(string(json)); err != nil {
		return BackupFile{}, err
	}
	counted := &countingWriter{Writer: out}
	packer := &backup.Packer{Out: counted, Made: g.Now(), Compress: true, JSONName: adventurefile.JSONName}
	source, hashes := pictureSource{store: g.Pictures()}, campaign.PicturesIn(a)
	for i, hash := range hashes {
		progress.Report(i, len(hashes))
		if _, err := source.addTo(packer, hash); err != nil {
			return BackupFile{}, err
		}
		if counted.bytes+len(json) > (adventurefile.MaxZipMegabytes-1)<<20 { // The rest is for the zip's list.
			return BackupFile{}, adventurefile.ErrZipTooLarge
		}
	}
	file := BackupFile{Name: export.FileName(a.Title, "-adventure.json"), MediaType: "application/json"}
	if packer.Zipped() {
		file.Name, file.MediaType = export.FileName(a.Title, "-adventure.zip"), zipfile.MediaType
	}
	file.Pictures = packer.Pictures()
	if lacking := len(hashes) - file.Pictures; lacking > 0 {
		file.Unsaved = text.N("The file lacks %d picture that is missing or unreadable on this device.",
			"The file lacks %d pictures that are missing or unreadable on this device.", lacking)
	}
	return file, packer.Finish(json, func(int, int) { progress.Pause() })
}

// countingWriter counts the bytes that pass through it.
type countingWriter struct {
	io.Writer
	bytes int
}

func (w *countingWriter) Write(data []byte) (int, error) {
	w.bytes += len(data)
	return w.Writer.Write(data)
}
