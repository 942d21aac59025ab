package backup

import (
	"cmp"
	"errors"
	"io"
	"path"
	"time"

	"yesand/app/campaign"
	"yesand/app/exchange/zipfile"
	"yesand/app/picture"
	"yesand/rules"
)

// The names within a backup's zip.
const jsonName, pictureFolder = "backup.json", "pictures/"

// The most pictures that one backup holds. Both leave room within the limits of a zip for the JSON, and
// for what a desktop adds when it zips the files again.
const (
	MaxPictures         = 10_000
	MaxPictureMegabytes = 1900
)

// ErrTooManyPictures refuses to make a backup that could not be restored.
const ErrTooManyPictures rules.Code = "backup.tooManyPictures"

// Packer writes a backup's file: first its pictures, one at a time, and then its JSON. With no
// picture the file is the JSON alone. The JSON comes last so that the start of a file that is kept up to
// date stays the same, and a synced folder has little to upload.
type Packer struct {
	Out  io.Writer
	Made time.Time
	// Compress deflates a zip's JSON, which takes time.
	Compress bool
	// JSONName is the name of a zip's JSON, if that is not a backup.
	JSONName string

	zip             *zipfile.Writer
	pictures, bytes int
}

// Zip makes the file a zip, even if it gets no picture.
func (p *Packer) Zip() {
	if p.zip == nil {
		p.zip = zipfile.NewWriter(p.Out, p.Made)
	}
}

// Zipped reports whether the file is a zip.
func (p *Packer) Zipped() bool { return p.zip != nil }

// Pictures counts those that it has written.
func (p *Packer) Pictures() int { return p.pictures }

// Add writes a picture that has been checked.
func (p *Packer) Add(hash picture.Hash, file []byte) error {
	p.Zip()
	p.zip.Store(pictureFolder+string(hash)+picture.FormatOf(file).Extension(), file)
	return p.count(len(file))
}

// Keep writes a picture that another backup has, without unpacking or checking it. It fails with
// ErrBadPicture if the picture cannot be found there, and the Packer can then go on.
func (p *Packer) Keep(hash picture.Hash, from File) error {
	p.Zip()
	entry := from.pictures[hash]
	err := p.zip.Copy(pictureFolder+string(hash)+path.Ext(baseName(entry)), entry)
	switch {
	case errors.Is(err, zipfile.ErrDamaged):
		return ErrBadPicture
	case err != nil:
		return err
	}
	return p.count(entry.Size())
}

func (p *Packer) count(size int) error {
	p.pictures++
	p.bytes += size
	if p.pictures > MaxPictures || p.bytes > MaxPictureMegabytes<<20 {
		return ErrTooManyPictures
	}
	return nil
}

// Finish writes the JSON, and ends the file.
func (p *Packer) Finish(json []byte, progress campaign.Progress) error {
	switch {
	case p.zip == nil:
		_, err := p.Out.Write(json)
		return err
	case p.Compress:
		p.zip.Deflate(cmp.Or(p.JSONName, jsonName), json, progress)
	default:
		p.zip.Store(cmp.Or(p.JSONName, jsonName), json)
	}
	return p.zip.Close()
}
