//go:build !js

package e2e

import (
	"testing"

	"yesand/app/e2e/drive"
)

// offerCampaign makes a code for the campaign called "My story".
func offerCampaign(from *drive.Tab) {
	from.Tap("More", "Stories*", "Manage My story*", "Save and share", "Continue on another device*", "Make a code")
	from.Count(".table-code", 1)
}

func TestACampaignGoesToAnotherDeviceAndBack(t *testing.T) {
	t.Parallel()
	const secret = "Pell rows for the Margrave."
	laptop := openDevice(t, siteWith(t, embeddedRelay(t)), "/party")
	keepSecret(laptop, "Note", secret)
	laptop.Tap("Journal")
	write(laptop, "Written at home.")
	offerCampaign(laptop)
	phone := openDevice(t, laptop.Origin, laptop.Value("Transfer link"))
	phone.Tap("Receive it", "Restore", "Heroes", "Run a game", "Just the party*")
	phone.See("main", secret)
	laptop.See("dialog", "It has arrived")
	laptop.Tap("Done")

	phone.Tap("Journal")
	write(phone, "Written on the train.")
	offerCampaign(phone)
	laptop.Open("/receive")
	laptop.Fill("Transfer code", phone.Text(".table-code"))
	laptop.Tap("Receive it")
	laptop.See("main", "merges with", "1 new entry")
	laptop.Tap("Restore", "Journal")
	laptop.See("article", "Written at home. Written on the train.")
	laptop.Tap("More", "Stories*")
	laptop.Count("[aria-label^=Manage]", 1)
}

func TestATransferKeepsBothScreensAwakeAndOutlivesAReload(t *testing.T) {
	t.Parallel()
	const countLocks = `window.locks = window.granted = 0;
		navigator.wakeLock.request = async () => (locks++, granted++, { release: () => locks-- })`
	laptop := openDevice(t, siteWith(t, embeddedRelay(t)), "/journal")
	laptop.Exec(countLocks)
	write(laptop, "Written at home.")
	offerCampaign(laptop)
	laptop.Wait("locks === 1")
	phone := openDevice(t, laptop.Origin, laptop.Value("Transfer link"))
	phone.Exec(countLocks)
	phone.Tap("Receive it")
	laptop.See("dialog", "It has arrived")
	laptop.Wait("locks === 0")
	phone.Wait("granted > 0 && locks === 0")
	laptop.Tap("Done")

	phone.Open("/")
	phone.Tap("See it", "Restore")
	phone.Wait("drive.find('Go to Play')")
	phone.Open("/journal")
	phone.See("article", "Written at home.")
	phone.Count(".banner", 0)

	offerCampaign(laptop)
	phone.Open(laptop.Value("Transfer link"))
	phone.Tap("Receive it")
	laptop.See("dialog", "It has arrived")
	phone.Wait("drive.find('Restore')")
	phone.Tap("Cancel", "Journal")
	phone.Count(".banner", 0)
}
