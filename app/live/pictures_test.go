package live_test

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"yesand/app/engine"
	"yesand/app/live"
	"yesand/app/live/chunk"
	"yesand/app/picture"
	"yesand/rules"
)

func TestASeatFetchesWhatItsCopyNamesAndKeepsIt(t *testing.T) {
	r := newTable(t)
	old := r.gm.illustrate(2)
	for i := range 250 {
		r.gm.write(fmt.Sprint("line ", i))
	}
	mill := r.gm.draw(3, "The mill")
	r.gm.addPlace("Mill", false, mill)
	ada := r.join("Ada")
	r.pass(lull)
	r.haveIt(old, ada)
	r.haveIt(mill, ada)

	sent := r.chunksSent()
	ada = r.reload(ada)
	r.pass(lull)
	equal(t, "chunks sent after a reload", len(*sent), 0)

	must(t, ada.device.files.Delete(old.Hash))
	ada = r.reload(ada)
	r.pass(lull)
	r.haveIt(old, ada)
}

func TestWhatIsOnShowAndInSightComesFirst(t *testing.T) {
	r := newTable(t)
	var all []picture.Picture
	for range 6 {
		all = append(all, r.gm.illustrate(10))
	}
	ada := r.join("Ada")
	r.pass(time.Second / 2)
	must(t, r.gm.Live.Show(all[1].Hash))
	r.pass(moment)
	ada.Live.LookFor(all[0].Hash)
	equal(t, "how it is coming along", ada.Live.Arrival(all[0].Hash), live.Arrival{Expected: true})
	r.pass(lull)
	want := []picture.Hash{all[1].Hash, all[0].Hash, all[5].Hash, all[4].Hash, all[3].Hash, all[2].Hash}
	equal(t, "the order of arrival", ada.device.files.arrived, want)
}

func TestAFullTableCostsOneUploadAtTheRelaysPace(t *testing.T) {
	const chunks = 30
	r := newTable(t)
	var seats []*tab
	for i := range live.MaxSeats {
		seats = append(seats, r.join(strings.Repeat("a", i+1)))
	}
	r.relay.weather = weather{delay: 30 * time.Millisecond}
	sent := r.chunksSent()
	p := r.gm.illustrate(chunks)
	r.pass(time.Second)
	if most := int(time.Second / chunk.Interval); len(*sent) > most {
		t.Errorf("got %d chunks in a second, want at most %d", len(*sent), most)
	}
	seats[0].write("Meanwhile")
	r.pass(time.Second)
	equal(t, "a line written meanwhile, at another seat", seats[1].count("Meanwhile"), 1)
	equal(t, "whether the picture had all come by then", seats[1].device.has(p), false)
	r.pass(lull)
	r.haveIt(p, seats...)
	if most := chunks * 5 / 4; len(*sent) > most {
		t.Errorf("got %d chunks for 12 seats, want at most %d for a picture of %d", len(*sent), most, chunks)
	}
}

func TestASeatThatCatchesUpCostsTheOthersNothing(t *testing.T) {
	r := newTable(t)
	r.join("Ada")
	p := r.gm.illustrate(3)
	r.pass(lull)
	sent := r.chunksSent()
	bram := r.join("Bram")
	r.pass(lull)
	r.haveIt(p, bram)
	for _, c := range *sent {
		equal(t, "a chunk’s topic", c.to, string(bram.seat().Seat))
	}
}

func TestAPictureThatIsNotPublicIsNeverServed(t *testing.T) {
	hidings := map[string]func(gm *tab, p picture.Picture){
		"a secret entry": func(gm *tab, p picture.Picture) { gm.do(engine.AddPicture{Picture: p, Secret: true}) },
		"a secret place": func(gm *tab, p picture.Picture) { gm.addPlace("Crypt", true, p) },
		"a hidden place": func(gm *tab, p picture.Picture) { gm.do(engine.Hide{ID: gm.addPlace("Crypt", false, p)}) },
		"a hidden entry": func(gm *tab, p picture.Picture) {
			gm.do(engine.AddPicture{Picture: p})
			gm.Live.Host.PublicPicture(p.Hash)
			gm.do(engine.HidePicture{Entry: gm.lastEntry()})
		},
		"a withheld entry": func(gm *tab, p picture.Picture) {
			gm.addPlace("Vorlath", true, picture.Picture{})
			gm.do(engine.AddPicture{Picture: p.Described("The road to Vorlath")})
		},
		"a withheld place’s picture": func(gm *tab, p picture.Picture) {
			gm.addPlace("Vorlath", true, picture.Picture{})
			gm.addPlace("Mill", false, p.Described("The road to Vorlath"))
		},
		"a deleted entry": func(gm *tab, p picture.Picture) {
			gm.do(engine.AddPicture{Picture: p})
			gm.Live.Host.PublicPicture(p.Hash)
			gm.do(engine.DeleteEntry{Entry: gm.lastEntry()})
		},
		"a deleted place": func(gm *tab, p picture.Picture) {
			gm.do(engine.DeleteItem{ID: gm.addPlace("Mill", false, p)})
		},
		"another story’s": func(*tab, picture.Picture) {},
	}
	for name, hide := range hidings {
		t.Run(name, func(t *testing.T) {
			r := newTable(t)
			ada := r.join("Ada")
			sent := r.chunksSent()
			p := r.gm.draw(2, "")
			hide(r.gm, p)
			r.pass(lull)
			says(t, "showing it", r.gm.Live.Show(p.Hash), live.ErrSecretPicture)
			r.askFor(p, ada.seat().Seat)

			// A seat that knows the hash can put it in the public story, but has no file to send.
			ada.do(engine.AddPicture{Picture: p})
			ada.do(engine.SetPicture{ID: ada.Live.Hero(), Picture: p})
			r.pass(lull)
			r.agree(ada)
			r.gm = r.reload(r.gm)
			r.pass(lull)
			r.askFor(p, ada.seat().Seat)
			equal(t, "chunks sent", len(*sent), 0)
		})
	}
}

func TestASecretsHashIsInNoMessage(t *testing.T) {
	r := newTable(t)
	p := r.gm.draw(1, "")
	r.overhear(func(to string, data []byte) {
		if bytes.Contains(data, []byte(p.Hash)) {
			t.Fatalf("got the secret’s hash in a message to %s, want none: %s", to, data)
		}
	})
	r.gm.addPlace("Crypt", true, p)
	r.gm.do(engine.AddPicture{Picture: p, Secret: true})
	r.gm.Live.ChangeHostSession(func(session *live.HostSession) { session.Show(p.Hash) })
	r.agree(r.join("Ada"))
}

func TestAPictureThatIsAlsoPublicIsServedWithItsPublicDescription(t *testing.T) {
	r := newTable(t)
	ada := r.join("Ada")
	p := r.gm.draw(2, "The way in is under the altar")
	r.gm.addPlace("Crypt", true, p)
	must(t, r.gm.Live.PublishAndShow(p))
	r.pass(lull)
	r.haveIt(p, ada)
	equal(t, "what is on show", ada.Live.Showing().Picture, p.Described(""))
	equal(t, "the player’s world", len(ada.State().World), 0)
}

func TestServingStopsWhenAPictureIsHidden(t *testing.T) {
	r := newTable(t)
	r.join("Ada")
	sent := r.chunksSent()
	r.gm.illustrate(20)
	r.pass(time.Second / 2)
	r.gm.do(engine.HidePicture{Entry: r.gm.lastEntry()})
	before := len(*sent)
	r.pass(lull)
	equal(t, "whether it had begun", before > 0, true)
	equal(t, "chunks sent", len(*sent), before)

	r.gm.illustrate(1)
	r.gm.device.files.onGet = func() { r.gm.do(engine.HidePicture{Entry: r.gm.lastEntry()}) }
	r.pass(lull)
	equal(t, "chunks sent, with one hidden while its file was read", len(*sent), before)
}

func TestOnlyASeatIsServed(t *testing.T) {
	r := newTable(t)
	ada, guest := r.join("Ada"), r.knock(heroGuest("Bram"))
	r.gm.Live.ChangeHostSession(func(session *live.HostSession) { session.Remove(ada.seat().Seat, "Ada") })
	sent := r.chunksSent()
	p := r.gm.illustrate(1)
	for _, asker := range []rules.ID{ada.seat().Seat, guest.seat().Seat} {
		r.askFor(p, asker)
	}
	equal(t, "chunks sent", len(*sent), 0)
}

func TestAFileIsStoredOnlyIfItHasItsHash(t *testing.T) {
	r := newTable(t)
	ada := r.join("Ada")
	r.gm.device.files.damages = true
	sent, p := r.chunksSent(), r.gm.illustrate(2)
	r.pass(lull)
	equal(t, "whether a damaged file was stored", ada.device.has(p), false)
	equal(t, "whether it was sent", len(*sent) >= 2, true)
	r.gm.device.files.damages = false
	r.pass(2 * lull)
	r.haveIt(p, ada)
}

func TestAPictureThatCannotComeSaysWhyAndHoldsUpNoOther(t *testing.T) {
	r := newTable(t)
	ada := r.join("Ada")
	older, lost := r.gm.illustrate(1), r.gm.illustrate(1)
	must(t, r.gm.device.files.Delete(lost.Hash))
	r.pass(lull)
	r.haveIt(older, ada)
	says(t, "a file that the GM has lost", ada.Live.Arrival(lost.Hash).Problem, chunk.ErrNotSent)

	ada.device.files.full = true
	third := r.gm.illustrate(1)
	r.pass(lull)
	says(t, "a file with no room", ada.Live.Arrival(third.Hash).Problem, picture.ErrFull)
	ada.device.files.full = false
	r.pass(lull)
	r.haveIt(third, ada)

	r.gm.close()
	r.pass(moment)
	says(t, "with the GM away", ada.Live.Arrival(lost.Hash).Problem, live.ErrPictureWithGM)
}

func TestAPlayersPicturesReachEveryone(t *testing.T) {
	r := newTable(t)
	ada, bram := r.join("Ada"), r.join("Bram")
	portrait := ada.draw(20, "Ada")
	ada.do(engine.SetPicture{ID: ada.Live.Hero(), Picture: portrait})
	drawing := ada.illustrate(2)
	ada.write("Meanwhile")
	r.pass(moment)
	equal(t, "a line written after them", bram.count("Meanwhile"), 1)
	equal(t, "whether the GM expects the file", r.gm.Live.Arrival(portrait.Hash).Expected, true)

	r.pass(time.Second)
	ada.close()
	r.gm = r.reload(r.gm)
	r.pass(lull)
	says(t, "with the player away", r.gm.Live.Arrival(portrait.Hash).Problem, live.ErrPictureWithPlayer)
	ada = ada.device.open()
	r.pass(lull)
	r.haveIt(portrait, r.gm, bram)
	r.haveIt(drawing, r.gm, bram)
	equal(t, "files still owed", len(r.gm.Live.HostSession().Owed), 0)
	r.agree(ada, bram)
}

func TestAHeroBringsTheirPortrait(t *testing.T) {
	r := newTable(t)
	bram, ada := r.join("Bram"), r.device("Ada").open()
	ada.do(engine.AddCharacter{Sheet: *heroGuest("Ada").Sheet, Portrait: ada.draw(2, "Ada")})
	hero := ada.State().NewestCharacter()
	portrait := ada.State().PictureOf(hero.ID)
	must(t, ada.Live.RequestSeat(r.address(), live.HeroGuest(hero)))
	r.pass(moment)
	r.letIn()
	r.pass(lull)
	equal(t, "the portrait at another seat", bram.State().PictureOf(ada.Live.Hero()), portrait)
	r.haveIt(portrait, r.gm, bram)
}

func TestWhatASeatMayDoWithPictures(t *testing.T) {
	r := newTable(t)
	ada, bram := r.join("Ada"), r.join("Bram")
	r.gm.addPlace("Vorlath", true, picture.Picture{})
	p := ada.draw(1, "Ada of Vorlath")
	says(t, "another’s portrait", ada.Send(engine.SetPicture{ID: bram.Live.Hero(), Picture: p}), live.ErrNotYours)
	says(t, "a secret", ada.Send(engine.AddPicture{Picture: p, Secret: true}), live.ErrGMOnly)
	says(t, "the cover", ada.Send(engine.SetCover{Picture: p}), live.ErrGMOnly)
	ada.do(engine.SetPicture{ID: ada.Live.Hero(), Picture: p})
	r.pass(moment)
	equal(t, "what a player is told who happens on a secret’s name", worded(ada.device.told), nil)

	r.pass(lull)
	for range live.MaxOwed + 1 {
		unsent := ada.illustrate(1)
		must(t, ada.device.files.Delete(unsent.Hash))
		r.pass(moment)
	}
	equal(t, "entries struck out", len(ada.Live.Struck()), 1)
	equal(t, "files owed", len(r.gm.Live.HostSession().Owed), live.MaxOwed)
}

func TestAPlayersOtherStoriesStayOnTheirDevice(t *testing.T) {
	r := newTable(t)
	ada := r.join("Ada")
	private, lost := ada.draw(1, ""), r.gm.draw(1, "")
	var mentioned []picture.Hash
	r.overhear(func(to string, data []byte) {
		if m, err := chunk.Decode(data); err == nil && to == "gm" && (m.IsRequest() || len(m.Data) > 0) {
			mentioned = append(mentioned, m.Hash)
		}
	})
	ada.Live.LookFor(lost.Hash)
	r.say(string(ada.seat().Seat), chunk.Message{Hash: private.Hash, Want: []int{0}}.Encode())
	r.pass(lull)
	equal(t, "files asked for or sent", mentioned, nil)
	equal(t, "whether another story’s picture is expected", ada.Live.Arrival(lost.Hash).Expected, false)
}

func TestPicturesArriveInAnyWeather(t *testing.T) {
	t.Parallel()
	for seed := range *evenings {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			e := newEvening(t, seed, 2, 2)
			var secrets []picture.Hash
			e.overhear(func(to string, data []byte) {
				if slices.ContainsFunc(secrets, func(h picture.Hash) bool { return bytes.Contains(data, []byte(h)) }) {
					t.Fatalf("got a secret’s hash in a message to %s, want none", to)
				}
			})
			for range 40 {
				secrets = append(secrets, e.pictureStep()...)
				e.pass(time.Duration(e.luck.IntN(3000)) * time.Millisecond)
			}
			e.gm = e.use(e.gm.device)
			for _, d := range e.players {
				e.use(d)
			}
			e.pass(12 * lull)
			equal(t, "pictures that the GM lacks", len(e.gm.lacking()), 0)
			e.relay.weather = fair
			e.pass(lull)
			for _, d := range e.players {
				equal(t, "pictures that "+d.name+" lacks", len(e.use(d).lacking()), 0)
				equal(t, "what is on show to "+d.name, e.use(d).Live.Showing(), e.gm.Live.Showing())
			}
		})
	}
}

// pictureStep does something with a picture, or has a mishap. It gives any that is a secret.
func (e *evening) pictureStep() (secrets []picture.Hash) {
	chunks := 1 + e.luck.IntN(12)
	e.gm = e.use(e.gm.device)
	switch e.luck.IntN(6) {
	case 0:
		must(e.t, e.gm.Live.Show(e.gm.illustrate(chunks).Hash))
	case 1:
		p := e.gm.draw(chunks, "")
		e.gm.do(engine.AddPicture{Picture: p, Secret: true})
		return []picture.Hash{p.Hash}
	case 2:
		e.use(anyOf(e.luck, e.players...)).illustrate(chunks)
	case 3:
		t := e.use(anyOf(e.luck, e.players...))
		t.do(engine.SetPicture{ID: t.Live.Hero(), Picture: t.draw(chunks, "")})
	default:
		e.mishap()
	}
	return nil
}
