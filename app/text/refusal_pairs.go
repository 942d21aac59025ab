package text

import "yesand/rules"

// pairRefusals are those of paired devices.
var pairRefusals = map[rules.Code]Message{
	"pair.badName":     "Give this device a name of up to %d characters.",
	"pair.bothPaired":  "Each of these two is paired with other devices already. Unpair one of them first.",
	"pair.codeExpired": "This code has expired. Make a new one.",
	"pair.codeUsed":    "This code has been used. Make a new one on the other device.",
	"pair.noAnswer":    "No device answers to this code. Check it, and that it is still on the other screen.",
	"pair.notStored":   "The other device could not save the pairing. Its storage may be full.",
	"pair.notTaken":    "The other device could not save some changes. Open Paired devices there to see why.",
	"pair.ownCode":     "This code was made in this browser. Use it on your other device.",
	"pair.tooLarge":    "Something is too large to send. Bring it over in a backup.",
	"pair.tooMany":     "No more than five devices can be paired. Unpair one first.",
}
