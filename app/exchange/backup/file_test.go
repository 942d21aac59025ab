package backup_test

import (
	"archive/zip"
	"bytes"
	"errors"
	"strings"
	"testing"
	"time"

	"yesand/app/exchange/backup"
	"yesand/app/picture"
	"yesand/app/picture/picturetest"
)

const zippedJSON = `{"format":"yesand-backup"}`

var zippedPicture, zippedFile = picturetest.Draw(1, "")

// zipOf zips names and contents, in turn, as a desktop does: deflated, with the sizes after each file.
func zipOf(files ...string) []byte {
	var out bytes.Buffer
	w := zip.NewWriter(&out)
	for i := 0; i < len(files); i += 2 {
		body, _ := w.Create(files[i]) // A buffer takes every write.
		_, _ = body.Write([]byte(files[i+1]))
	}
	_ = w.Close()
	return out.Bytes()
}

func packed() []byte {
	var out bytes.Buffer
	p := backup.Packer{Out: &out, Made: time.Unix(1_800_000_000, 0)}
	_ = p.Add(zippedPicture.Hash, zippedFile) // A buffer takes every write.
	_ = p.Finish([]byte(zippedJSON), nil)
	return out.Bytes()
}

func resaved() map[string][]byte {
	name, file := string(zippedPicture.Hash)+".png", string(zippedFile)
	return map[string][]byte{
		"as we write it": packed(),
		"by macOS": zipOf(
			"My story/", "", "My story/.DS_Store", "x", "__MACOSX/My story/._.DS_Store", "x",
			"My story/backup.json", zippedJSON, "__MACOSX/My story/._backup.json", "x",
			"My story/pictures/", "", "My story/pictures/"+name, file, "__MACOSX/My story/pictures/._"+name, "x"),
		"by Windows": zipOf(
			"Zo\x89/Zo\x89/backup.json", zippedJSON, "Zo\x89/Zo\x89/pictures/"+name, file,
			"Zo\x89/Zo\x89/pictures/Thumbs.db", "x", "Zo\x89/desktop.ini", "x"),
		"by PowerShell": zipOf(`story\`, "", `story\backup.json`, zippedJSON, `story\pictures\`+name, file),
		"by zip -r .":   zipOf("./backup.json", zippedJSON, "../pictures/"+name, file),
		"by hand":       zipOf("Our story.JSON", "\ufeff"+zippedJSON, strings.ToUpper(name), file),
	}
}

func TestAZipThatWasUnpackedAndZippedAgainReadsTheSame(t *testing.T) {
	for how, data := range resaved() {
		f, err := backup.OpenFile(bytes.NewReader(data))
		if err != nil {
			t.Fatalf("%s: got %v, want a backup", how, err)
		}
		text, err := f.Text(nil)
		if text != zippedJSON || f.Others() != nil || len(f.Pictures()) != 1 {
			t.Errorf("%s: got %q, %v, the pictures %q and the others %q, want the JSON and one picture",
				how, text, err, f.Pictures(), f.Others())
		}
		if file, err := f.Picture(zippedPicture.Hash); !bytes.Equal(file, zippedFile) {
			t.Errorf("%s: got %d bytes and %v, want the picture", how, len(file), err)
		}
	}
}

func TestAZipThatIsNoOneBackupIsRefused(t *testing.T) {
	for want, data := range map[error][]byte{
		backup.ErrNoneInZip:    zipOf("story.md", "# Once"),
		backup.ErrSeveralInZip: zipOf("a/backup.json", zippedJSON, "b/backup.json", zippedJSON),
		backup.ErrTooLarge:     zipOf("backup.json", strings.Repeat(" ", backup.MaxMegabytes<<20+1)),
	} {
		f, err := backup.OpenFile(bytes.NewReader(data))
		if err == nil {
			_, err = f.Text(nil)
		}
		if !errors.Is(err, want) {
			t.Errorf("got %v, want %v", err, want)
		}
	}
}

func TestOnlyAPictureWithItsOwnHashIsRead(t *testing.T) {
	const drawing = `<svg xmlns="http://www.w3.org/2000/svg"/>`
	tooLarge := string(zippedFile) + strings.Repeat("\x00", picture.MaxStoredBytes)
	for hash, file := range map[picture.Hash]string{
		zippedPicture.Hash:               string(zippedFile) + "x",
		picture.HashOf([]byte(drawing)):  drawing,
		picture.HashOf([]byte(tooLarge)): tooLarge,
	} {
		f, err := backup.OpenFile(bytes.NewReader(zipOf("backup.json", zippedJSON, string(hash)+".png", file)))
		if err == nil {
			_, err = f.Picture(hash)
		}
		if !errors.Is(err, backup.ErrBadPicture) {
			t.Errorf("%.20q: got %v, want %v", file, err, backup.ErrBadPicture)
		}
	}
}

// FuzzOpenFile also copies what it can read, as an update of the linked file does.
func FuzzOpenFile(f *testing.F) {
	f.Add(file(f, "v3.zip"))
	for _, data := range resaved() {
		f.Add(data)
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		file, err := backup.OpenFile(bytes.NewReader(data))
		if err != nil {
			return
		}
		_, _ = file.Text(nil) // It may refuse, but not panic.
		var out bytes.Buffer
		packer := backup.Packer{Out: &out}
		var sound []picture.Hash
		for _, hash := range file.Pictures() {
			_ = packer.Keep(hash, file) // A picture that it refuses must not be sound, which is checked below.
			if read, err := file.Picture(hash); err == nil && picture.HashOf(read) != hash {
				t.Fatalf("got a picture with the hash %s, want %s", picture.HashOf(read), hash)
			} else if err == nil {
				sound = append(sound, hash)
			}
		}
		if err := packer.Finish([]byte(zippedJSON), nil); err != nil {
			t.Fatalf("got %v, want a copy", err)
		}
		copied, _ := backup.OpenFile(bytes.NewReader(out.Bytes())) // One that fails has no pictures.
		for _, hash := range sound {
			if _, err := copied.Picture(hash); err != nil {
				t.Fatalf("got %v from the copy, want the picture %s", err, hash)
			}
		}
	})
}
