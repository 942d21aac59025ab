package play

import (
	"bytes"
	"errors"

	"yesand/app/archive"
	"yesand/app/campaign"
	"yesand/app/deflate"
	"yesand/app/exchange/backup"
	"yesand/app/exchange/zipfile"
	"yesand/app/transfer"
	"yesand/app/wire"
	"yesand/rules"
)

// ErrTooManyToSend refuses a transfer that its pictures make too large. OfferText can still send the rest.
const ErrTooManyToSend rules.Code = "play.tooManyToSend"

// maxTransfer is the most bytes that are sent. Both ends hold all of them in memory.
const maxTransfer = MaxBackupMegabytes << 20

// Offer starts sending a whole campaign, with its secrets, its pictures and the tables, to the
// first device that asks with the sender's code.
func (b Backups) Offer(id rules.ID, relays wire.Relays, progress campaign.Progress) (*transfer.Sender, error) {
	return b.offer(id, relays, packWithPictures, progress)
}

// OfferText is Offer without the pictures' files.
func (b Backups) OfferText(id rules.ID, relays wire.Relays, progress campaign.Progress) (*transfer.Sender, error) {
	return b.offer(id, relays, packText, progress)
}

func (b Backups) offer(
	id rules.ID, relays wire.Relays, pack func(Backup, campaign.Progress) ([]byte, error), progress campaign.Progress,
) (*transfer.Sender, error) {
	if err := relays.Check(); err != nil {
		return nil, err
	}
	file, err := b.One(id, progress.Part(0, 2))
	if err != nil {
		return nil, err
	}
	if len(file.Data) > maxTransfer {
		return nil, backup.ErrTooLarge
	}
	packed, err := pack(file, progress.Part(1, 2))
	if err != nil {
		return nil, err
	}
	b.g.sender = transfer.NewSender(b.g.Live.network(), relays, packed)
	return b.g.sender, nil
}

func packText(b Backup, progress campaign.Progress) ([]byte, error) {
	return deflate.Pack(b.Data, progress), nil
}

// packWithPictures gives a backup's zip, or packText if it has no picture to send.
func packWithPictures(b Backup, progress campaign.Progress) ([]byte, error) {
	size := b.pictureBytes()
	if size == 0 {
		return packText(b, progress)
	}
	const megabyte = 1 << 20
	tooMany := rules.Refuse(ErrTooManyToSend, (size+megabyte-1)/megabyte, MaxBackupMegabytes)
	if size > maxTransfer {
		return nil, tooMany
	}
	out := bytes.NewBuffer(make([]byte, 0, size+len(b.Data)+megabyte))
	packer := &backup.Packer{Out: out, Compress: true}
	packer.Zip()
	if _, err := b.pack(packer, nil, progress); err != nil {
		return nil, err
	}
	if out.Len() > maxTransfer {
		return nil, tooMany
	}
	return out.Bytes(), nil
}

// Transferring reports whether a campaign is on its way to this device or from it. A screen that
// went to sleep would cut it off.
func (b Backups) Transferring() bool {
	sender := b.g.sender
	return b.g.Inbox.Receiver() != nil || sender != nil && !sender.Closed() && !sender.Arrived()
}

// ReadSent plans the restore of a campaign that was sent. To apply it empties the Inbox.
func (b Backups) ReadSent(packed []byte, progress campaign.Progress) (*Restore, error) {
	data, err := unpackSent(packed, progress.Part(0, 2))
	if err != nil {
		return nil, err
	}
	r, err := b.Read(data, progress.Part(1, 2))
	if err != nil {
		return nil, err
	}
	if len(r.backup.Campaigns) == 0 {
		return nil, wire.ErrGarbled
	}
	r.backup.Made = 0 // A transfer leaves no file, so it is no backup.
	r.sent = true
	r.Choose(archive.Choices{})
	return r, nil
}

// unpackSent gives the backup in what was sent. Deflated JSON never starts as a zip does.
func unpackSent(packed []byte, progress campaign.Progress) ([]byte, error) {
	if zipped, _ := zipfile.Is(bytes.NewReader(packed)); zipped { // Reading from memory never fails.
		return packed, nil
	}
	data, err := deflate.Unpack(packed, maxTransfer, progress)
	switch {
	case errors.Is(err, deflate.ErrTooLong):
		return nil, wire.ErrOversized
	case err != nil:
		return nil, wire.ErrGarbled
	}
	return data, nil
}
