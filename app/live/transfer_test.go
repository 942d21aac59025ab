package live_test

import (
	"encoding/hex"
	"testing"
	"time"

	"yesand/app/archive"
	"yesand/app/campaign"
	"yesand/app/deflate"
	"yesand/app/engine"
	"yesand/app/exchange/backup"
	"yesand/app/live"
	"yesand/app/play"
	"yesand/app/transfer"
	"yesand/app/wire"
	"yesand/rules/table"
)

func (t *tab) offer() *transfer.Sender {
	sender, err := t.Backups.Offer(t.Campaigns.Open().ID, wire.RelaysAt("/mqtt"), nil)
	must(t.device.room.t, err)
	return sender
}

// spool is a device's IndexedDB.
type spool struct {
	data    []byte
	failure error
}

func (s *spool) Put(data []byte) error {
	if s.failure == nil {
		s.data = data
	}
	return s.failure
}

func (s *spool) Get() []byte { return s.data }
func (s *spool) Clear()      { s.data = nil }

func (t *tab) fetch(at wire.Address) *transfer.Receiver {
	must(t.device.room.t, t.Inbox.Fetch(at))
	return t.Inbox.Receiver()
}

func (t *tab) restoreArrival() {
	plan, err := t.Backups.ReadSent(t.Inbox.Waiting(), nil)
	must(t.device.room.t, err)
	must(t.device.room.t, plan.Apply(nil))
}

// sendTo moves the open campaign to another device, and gives its fate there.
func (t *tab) sendTo(other *tab) archive.RestoreAction {
	r := t.device.room
	r.t.Helper()
	sender := t.offer()
	defer sender.Close()
	other.fetch(sender.Address)
	r.pass(3 * time.Minute)
	equal(r.t, "the percent that the sender shows", sender.Percent(), 100)
	plan, err := other.Backups.ReadSent(other.Inbox.Waiting(), nil)
	must(r.t, err)
	action := plan.Plan().Campaigns[0].Action
	must(r.t, plan.Apply(nil))
	return action
}

func kept(t *tab) (n int) {
	for _, l := range t.Campaigns.List() {
		if !l.Deleted {
			n++
		}
	}
	return n
}

func TestATransferSurvivesBadWeather(t *testing.T) {
	t.Parallel()
	for seed := range uint64(12) {
		r := newRoom(t, seed)
		r.gm.do(engine.SaveSecretNote{Note: campaign.SecretNote{Text: "The duke did it."}})
		for range 8 {
			noise := make([]byte, 20_000)
			for i := range noise {
				noise[i] = byte(r.luck.Uint32())
			}
			r.gm.write(hex.EncodeToString(noise))
		}
		r.relay.weather = stormy
		r.clock.After(time.Second, func() { r.relay.restart(3 * time.Second) })
		phone := r.device("phone").open()
		equal(t, "the fate", r.gm.sendTo(phone), archive.Add)
		equal(t, "the state", phone.State(), r.gm.State())
		sameStory(t, "the phone", phone.entries(), r.gm.entries())
	}
}

func TestACampaignThatOnlyGrewIsUpdatedAndLeavesNoCopyInTheBin(t *testing.T) {
	r := newRoom(t, 1)
	laptop, phone := r.gm, r.device("phone").open()
	laptop.write("On the laptop.")
	laptop.sendTo(phone)
	equal(t, "the fate of the same again", laptop.sendTo(phone), archive.Skip)
	phone.write("On the train.")
	equal(t, "the fate", phone.sendTo(laptop), archive.Merge)
	equal(t, "campaigns", len(laptop.Campaigns.List()), 1)
	sameStory(t, "the laptop", laptop.entries(), phone.entries())
}

func TestACampaignThatDivergedIsMerged(t *testing.T) {
	for _, played := range []engine.Action{engine.Write{Text: "Here."}, engine.PickSecret{On: true}} {
		r := newRoom(t, 1)
		laptop, phone := r.gm, r.device("phone").open()
		laptop.write("On the laptop.")
		laptop.sendTo(phone)
		laptop.do(played)
		phone.write("There.")
		phone.write("And further.")
		equal(t, "the fate", phone.sendTo(laptop), archive.Merge)
		equal(t, "the fate on the way back", laptop.sendTo(phone), archive.Merge)
		equal(t, "campaigns", kept(laptop), 1)
		equal(t, "the state", phone.State(), laptop.State())
		sameStory(t, "the laptop", laptop.entries(), phone.entries())
	}
}

func TestATransfersCodeServesOneReceiver(t *testing.T) {
	r := newRoom(t, 1)
	r.gm.write("Once.")
	at := r.gm.offer().Address
	r.pass(moment)
	r.device("first").open().fetch(at)
	r.pass(moment)
	late := r.device("second").open()
	second := late.fetch(at)
	stranger := r.device("stranger").open().fetch(wire.Address{Code: wire.NewCode(), Relays: at.Relays})
	r.pass(lull)
	says(t, "the second receiver’s trouble", second.Problem(), transfer.ErrTaken)
	equal(t, "bytes for the second receiver", len(late.Inbox.Waiting()), 0)
	says(t, "the trouble of a wrong code", stranger.Problem(), transfer.ErrNoSender)
}

func TestATransferNamesANewerOrOlderAppAtBothEnds(t *testing.T) {
	r := newRoom(t, 1)
	r.gm.write("Once.")
	sender := r.gm.offer()
	_, sealer := wire.NewSealer(sender.Code, wire.ForTransfer, live.MaxHostMessage)
	asVersions(r, sealer, wire.Version+1, wire.Version-1)
	receiver := r.device("phone").open().fetch(sender.Address)
	r.pass(lull)
	says(t, "the sender’s trouble", sender.Problem(), wire.ErrNewer)
	says(t, "the receiver’s trouble", receiver.Problem(), wire.ErrOlder)
}

func TestWhatIsSentMustBeACampaign(t *testing.T) {
	r := newRoom(t, 1)
	tooLong := make([]byte, play.MaxBackupMegabytes<<20+1)
	weather := table.List("Weather", []string{"Sun", "Rain"})
	weather.ID = "weather"
	noCampaign := backup.Write(archive.Archive{Tables: table.Library{weather}}, nil)
	for i, packed := range [][]byte{
		nil,
		[]byte("not deflated"),
		deflate.Pack([]byte("{}"), nil),
		deflate.Pack(noCampaign, nil),
		deflate.Pack(tooLong, nil),
	} {
		if _, err := r.gm.Backups.ReadSent(packed, nil); err == nil {
			t.Errorf("sample %d: got no error, want a refusal", i)
		}
	}
}

func TestAReceivedCampaignOutlivesAReload(t *testing.T) {
	r := newRoom(t, 1)
	r.gm.write("Once.")
	phone, sender := r.device("phone"), r.gm.offer()
	first := phone.open()
	first.fetch(sender.Address)
	equal(t, "both ends are transferring", r.gm.Backups.Transferring() && first.Backups.Transferring(), true)
	r.pass(lull)
	equal(t, "the sender says it has arrived", sender.Arrived(), true)
	equal(t, "either end is transferring", r.gm.Backups.Transferring() || first.Backups.Transferring(), false)

	first.dead = true
	reloaded := phone.open()
	r.pass(moment)
	reloaded.restoreArrival()
	r.pass(moment)
	sameStory(t, "the phone", reloaded.entries(), r.gm.entries())
	equal(t, "bytes left waiting", len(phone.spool.data)+len(reloaded.Inbox.Waiting()), 0)
}

func TestACampaignThatCannotBeSpooledArrivesOnlyOnceItIsRestored(t *testing.T) {
	r := newRoom(t, 1)
	r.gm.write("Once.")
	phone, sender := r.device("phone"), r.gm.offer()
	phone.spool.failure = archive.ErrFull
	first := phone.open()
	first.fetch(sender.Address)
	r.pass(lull)
	equal(t, "the sender says it has arrived", sender.Arrived(), false)

	first.dead = true
	reloaded := phone.open()
	reloaded.fetch(sender.Address) // The code still serves this device.
	r.pass(lull)
	reloaded.restoreArrival()
	r.pass(lull)
	equal(t, "the sender says it has arrived", sender.Arrived(), true)
}
