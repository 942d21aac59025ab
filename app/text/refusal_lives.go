package text

import "yesand/rules"

// liveRefusals word the refusals of live tables and transfers.
var liveRefusals = map[rules.Code]Message{
	"live.away":    "The GM is away. Your rolls and writing wait here, and are sent when they are back.",
	"live.backlog": "Too much is waiting for the GM. Nothing more can be added until it has reached them.",
	"live.busy":    "Your last tap is still on its way to the GM.",
	"live.closed": "The GM has closed the live table, or given it a new code. " +
		"Play goes on when they open it again, or when you join with the new code.",
	"live.full":   "This live table is full: it has 12 seats. Ask the GM to remove one.",
	"live.gMOnly": "At a live table, only the GM can do that.",
	"live.keyless": "This app was updated, so scan or type the GM’s code once more. " +
		"Your story is kept, with all that is waiting to be sent.",
	"live.later":         "The GM’s device cannot save just now.",
	"live.misfit":        "The sheet changed before the roll arrived, so its dice no longer fit. Roll again.",
	"live.mustRollAgain": "%s rolled on a sheet that has since changed, and must roll again.",
	"live.needsGM":       "That needs the GM, who cannot be reached just now. Try it again later.",
	"live.noAnswer": "No live table answers to this code. " +
		"Check the code, and that the GM has it open on their screen.",
	"live.noRoom": "This device has entries that the live table has lost, and no room to set them aside. " +
		"It will follow the GM again once you make room, under Stories.",
	"live.notYourTurn":       "It is not your turn.",
	"live.notYours":          "That is not your hero. Only their player and the GM can do that.",
	"live.overtaken":         "Another roll came first, so the token was not spent.",
	"live.passed":            "The fight moved on before that turn arrived.",
	"live.pictureNotSent":    "The GM’s device has not sent this picture yet.",
	"live.pictureWithGM":     "This picture will come when the GM can be reached again.",
	"live.pictureWithPlayer": "This picture is still on its player’s device.",
	"live.secretPicture":     "The players may not see this picture. Reveal it first.",
	"live.tooManyOwed":       "%d of this player’s pictures have yet to reach the GM. Add this one when they have.",
	"play.noTable":           "Start a live table first.",
	"live.removed":           "The GM has removed you. Ask them to let you back in, or leave the live table.",
	"live.tooManySeats":      "A live table has at most %d seats. Remove one first.",
	"long.whisper":           "A whisper can have at most %[1]d characters; this has %[2]d.",
	"whisper.backlog":        "%d whispers are still waiting to be delivered. Send this one when they have been.",
	"whisper.empty":          "Write a line or add a picture first.",
	"whisper.noRoom":         "This device has no room to keep the whisper, so it was not sent.",
	"whisper.nobody":         "The seat is no longer at the live table, so nothing more can be whispered.",
	"live.watching":          "This device only watches the live table.",

	"play.codeReplaced": "This live table has a new code since the app was updated. " +
		"Each player scans it once more, and takes their seat back when you let them in.",

	"live.atDoor":       "You are at the door of a live table. Play goes on once you are let in, or stop asking.",
	"live.awayWatching": "The GM is away. This screen catches up when they are back.",
	"live.backAtDoor":   "You are at the door again. Play goes on when the GM lets you in.",
	"live.declined":     "The GM has said no to this. You keep your seat as it was.",
	"live.offline": "This device cannot reach the live table. " +
		"Your rolls and writing wait here, and are sent when it can.",
	"live.offlineWatching": "This device cannot reach the live table. It catches up when it can.",
	"live.turnedAway":      "The GM has turned you away. If that was a slip, they can allow you back under Invite.",

	"wire.badRelay": "A relay’s address looks like wss://relay.example.org/mqtt. Check it and try again.",
	"wire.blocked": "The browser would block the relay at %s, because its address starts with ws://. " +
		"Use one that starts with wss://.",
	"wire.codeLength":    "A code has 16 letters and digits, and this has %d. Check it and try again.",
	"wire.codeLetter":    "No code has “%s” in it. Check it against the other screen.",
	"wire.clientRefused": "The relay at %s turned this app away. It must speak MQTT 3.1.1. Choose another relay.",
	"wire.loginNeeded": "The relay at %s wants a user name and password. " +
		"Enter them with its address, or open a link that carries them.",
	"wire.loginRefused":  "The relay at %s refused the user name and password. Check them, or ask for a new link.",
	"wire.longLogin":     "A relay’s user name and password may each be up to %d bytes long.",
	"wire.noUser":        "A relay’s password needs a user name too.",
	"wire.noneReachable": "None of the relays can be reached: %s. The app keeps trying.",
	"wire.tooManyRelays": "Up to %d relays can be used at once.",
	"wire.topicsRefused": "The relay at %s does not allow topics under yesand/. Allow them, or choose another relay.",
	"wire.garbled":       "A message was garbled.",
	"wire.newer": "The other device runs a newer version of Yes, And. " +
		"Reload this page to update it, then try again.",
	"wire.older": "The other device runs an older version of Yes, And. " +
		"Ask for it to be reloaded, which updates it.",
	"wire.oversized": "A message was too large.",
	"wire.ownUnreachable": "This site’s own relay cannot be reached. " +
		"Check the connection and the address; the app keeps trying.",
	"wire.unreachable": "The relay at %s cannot be reached. " +
		"Check the connection and the address; the app keeps trying.",

	"transfer.noSender": "No device answers to this code. " +
		"Check the code, and keep “Continue on another device” open on the other screen.",
	"transfer.taken": "This code has been used by another device. Send the story again for a new one.",
}
