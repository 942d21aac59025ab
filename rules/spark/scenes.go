package spark

// An alteration changes the scene that a player expected, and an interruption
// takes its place.
const alterations = `
Someone is here who should not be
The one you came for is not alone
You are too early
You are just too late
The place is far busier than you expected
The place is deserted
They knew that you were coming
Something important is missing
The mood is the opposite of what you expected
There is a quarrel going on
Someone else is in charge today
It has been moved somewhere less safe
The price has gone up
A celebration is in full swing
The usual way in is shut
Someone has searched the place already
You are taken for someone else
Everyone is packing to leave
A rival got here first
There is less time than you thought`

const interruptions = `
A stranger stops you with an urgent request
The way there is blocked
You are recognised on the way
Someone runs past with others close behind
A message turns you round
You find that you are being followed
The weather drives you to shelter
You come upon the end of a fight
An official has questions for you
Something of yours is stolen
A cry for help comes from close by
You take a wrong turning, and see too much
An old debt is called in
A fire breaks out nearby
Someone collapses in front of you
A crowd sweeps you along with it
A parcel is pushed into your hands
Your transport fails halfway
An alarm is raised, and not for you
A friend turns up with bad news`
