//go:build !js

package e2e

import (
	"net/http"
	"testing"

	"yesand/app/e2e/drive"
	"yesand/static/relay"
)

// asPhone has a profile's browser name itself as a phone's.
const asPhone = `Object.defineProperty(navigator, "userAgent", { value: navigator.userAgent + " Mobile" })`

func openPhone(t *testing.T, origin, path string) *drive.Tab {
	t.Helper()
	tab := chromium.Profile(t, origin)
	tab.Inject(asPhone)
	tab.Open(path)
	return tab
}

// awaitSync waits until each device is "level", "behind" or, given "", not paired.
func awaitSync(want string, tabs ...*drive.Tab) {
	for _, tab := range tabs {
		tab.Wait(drive.JS("(document.documentElement.dataset.sync ?? '') === %s", want))
	}
}

// closeApp leaves the app for a page of the site that does not run it.
func closeApp(tab *drive.Tab) { tab.Load("/web/icon.svg") }

func TestTwoDevicesPairKeepInStepAndUnpair(t *testing.T) {
	t.Parallel()
	laptop := openDevice(t, siteWith(t, mosquittoRelay(t)), "/journal")
	write(laptop, "Written at home.")
	laptop.Tap("More", "Stories*", "New story")
	laptop.Fill("Story name", "Diary")
	laptop.Tap("Create", "More", "Stories*", "Pair a device", "Keep a story to this device", "Diary")

	phone := openPhone(t, laptop.Origin, "/join")
	phone.Fill("Table code", laptop.Value("Pairing link"))
	phone.Holds("This device’s name", "Phone")
	awaitSync("", laptop, phone)
	phone.Tap("Pair")
	laptop.See("dialog", "Paired with Phone")
	laptop.Tap("Done")
	laptop.See(".subtitle", "In step with Phone")
	phone.Tap("More", "Stories*")
	phone.See(".subtitle", "In step with Laptop")
	phone.Miss(".shelf", "Diary")
	phone.Tap("My story*", "Journal")
	phone.See("article", "Written at home.")

	laptop.Tap("My story*")
	laptop.Fill("Question", "Is the ferry late?")
	laptop.Tap("Likely*", "More", "Random tables*", "New table")
	laptop.Fill("Rows", "d2 Weather\n1 fog\n2 hail")
	laptop.Tap("Save table", "Journal")
	addPicture(laptop, "coast.png", asPNG(coastline(400, 300, 1)))
	phone.See("main", "Is the ferry late?")
	phone.Wait("document.querySelector('article img')?.naturalWidth > 0")
	phone.Tap("More", "Random tables*")
	phone.See("main", "Weather")
	awaitSync("level", laptop, phone)

	closeApp(phone)
	write(laptop, "Written while the phone slept.")
	laptop.Tap("More", "Stories*")
	laptop.See(".subtitle", "Changes are on their way to Phone")
	awaitSync("behind", laptop)
	closeApp(laptop)
	phone.Open("/journal")
	phone.See("main", "Written while the phone slept.")

	laptop.Open("/campaigns")
	laptop.Tap("Manage My story*", "Delete")
	phone.See(".banners", "“My story” was deleted on another device. It is in Recently deleted.")
	phone.Tap("See it")
	phone.Wait("drive.find('Bring back My story*')")
	awaitSync("level", laptop, phone)

	laptop.Tap("In step with Phone", "Unpair Phone", "Unpair")
	awaitSync("", laptop, phone)
	phone.Tap("Bring back My story*")
	phone.Inject(`window.WebSocket = function () { throw new Error("an unpaired device opened a socket") }`)
	phone.Open("/campaigns")
	phone.Tap("My story*", "Journal")
	write(phone, "Written alone.")
}

func TestTwoLaptopsAreToldApartAndFollowAReplace(t *testing.T) {
	t.Parallel()
	origin := drive.Serve(t, relay.Beside(online(t), embeddedRelay(t), "")).URL
	first := openDevice(t, origin, "/characters")
	buildMara(first, "Mara")
	earlier := backupOf(first)
	first.Tap("Paired devices*", "Pair a device")
	second := openDevice(t, origin, first.Value("Pairing link"))
	second.Tap("Pair")
	first.See("dialog", "Paired with Laptop (2)")
	first.Tap("Done")
	awaitSync("level", first, second)

	closeApp(second)
	setConcept(first, "Smuggler")
	first.Tap("More", "Settings*", "Paired devices*")
	first.See("main", "Laptop (2)")
	choose(first, earlier)
	first.Tap("Other ways to restore", "Replace mine")
	first.See("main", "Your paired devices will follow.")
	inspect(t, first, "pair-replace")
	second.Open("/characters")
	second.See("main", "Smuggler")
	first.Tap("Restore")
	second.See(".banners", "was replaced on another device")
	second.Miss("main", "Smuggler")
	inspect(t, second, "pair-replaced")
	second.Tap("See it")
	second.See("main", "replaced by a restore")
	awaitSync("level", first, second)
	first.Tap("Heroes")
	first.Miss("main", "Smuggler")
}

// TestTourOfPairedDevices inspects the screens of pairing.
func TestTourOfPairedDevices(t *testing.T) {
	t.Parallel()
	pairTour(t, online(t), func(tab *drive.Tab, stop string) { inspect(t, tab, stop) })
}

func pairTour(t *testing.T, site http.Handler, look lookAt) {
	origin := drive.Serve(t, relay.Beside(site, embeddedRelay(t), "")).URL
	laptop := openDevice(t, origin, "/campaigns")
	laptop.Tap("Read a sample", "More", "Settings*", "Paired devices*")
	look(laptop, "pair-none")
	laptop.Tap("Pair a device")
	link := laptop.Value("Pairing link")
	look(laptop, "pair-offer")

	phone := openPhone(t, origin, "/receive")
	phone.Fill("Transfer code", laptop.Text(".table-code"))
	phone.Tap("Receive it")
	phone.Wait("drive.find('Pair a device with it')")
	look(phone, "pair-wrong-place")
	phone.Tap("Pair a device with it")
	phone.Wait(drive.JS("location.href === %s", link))
	look(phone, "pair-link")
	phone.Tap("Pair")
	laptop.Wait("drive.find('Done')")
	look(laptop, "pair-done")
	laptop.Tap("Done")
	awaitSync("level", laptop, phone)
	look(phone, "pair-level")
	phone.Tap("More", "Stories*")
	look(phone, "pair-shelf")
	phone.Tap("Manage The Last*")
	look(phone, "pair-story-menu")

	closeApp(phone)
	laptop.Tap("Journal")
	addPicture(laptop, "coast.png", asPNG(coastline(400, 300, 1)))
	laptop.Tap("More", "Save and share*", "Paired devices*")
	awaitSync("behind", laptop)
	look(laptop, "pair-behind")
	laptop.Tap("Unpair*")
	look(laptop, "pair-unpair")
}
