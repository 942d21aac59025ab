package spark

// A find is small enough to carry, so that a hero can start with one.
const finds = `
A key with its label torn off
Half of a map
A list of names with three crossed out
A child’s drawing of you
A purse of foreign money
An invitation for tomorrow night
A ring too large for any finger
A letter that was never sent
A uniform in your size
A bottle of something very old
A pass that expired yesterday
A diary with its last page missing
A tooth on a string
A receipt for an enormous sum
A box that rattles
A single glove with a burnt palm
A lamp with an hour of light left
A packet of unmarked seeds
A medal with the name filed off
A rope cut nearly through
A mask worn smooth inside
A pair of loaded dice
One dose of a rare medicine
A floor plan with an extra room
A knife wrapped in a baby’s blanket
A confession with no signature
A portrait with one face scraped away
A whistle that makes no sound
An official seal
Three days’ food neatly packed
A lock of white hair
A book hollowed out
A ticket for two
A collar with no animal in it
A note in your own handwriting
A tool made for a single job
A flag folded very small
A jar of earth from far away
A promise of payment to the bearer
A cracked lens
A song with the wrong words
A guard rota for next week
A gift still in its wrapping
A lump of something precious
A toy mended many times
A bandage hiding a message
A pair of shackles sawn open
A timepiece that runs backwards
A coat with a heavy hem
A flower fresh out of season
The key to a cipher
A very good forgery
A will with a recent change
An egg that is still warm
A mirror scratched with a date
A piece from a board game
A vial with a warning on it
A bundle of love letters
A reward notice with a familiar face
A spare part for something huge`
