package spark

const people = `
A guard who is counting the days until they can leave
A healer who has run out of something vital
A trader with one thing that is not for sale
A child who saw all of it
An official who has never once bent a rule
A guide who is lost and hiding it well
An old rival, fallen on hard times
A messenger with two messages that disagree
A performer who hears everything backstage
A thief trying to put something back
An expert whom nobody believes any more
An heir who wants none of it
A cook who really runs the place
A deserter who still keeps the uniform clean
A believer having a first doubt
A mender who cannot leave a broken thing alone
A host who is far too glad to see you
A hunter who has grown fond of the quarry
An apprentice covering for an absent master
A traveller who knows you by another name`

const places = `
A crossing where everyone has to wait
A market that packs up at a signal
A fine home with one room kept locked
A lookout with a view of the wrong thing
A workshop left in the middle of a job
A shrine that somebody still tends
A way in that is meant for deliveries
A wreck that people have made a home of
A garden where nothing should be able to grow
An archive in an order only one person knows
A border marked by very little
A hall laid out for guests who never came
A tunnel with a warm draught
The last place to buy anything for days
A burial ground with one new marker
A hideout that the whole district knows about
A stretch of road that the locals go around
A prison with its doors standing open
A high place that sways in the wind
A waterside where lost things wash up`

const complications = `
Someone arrives much too early
The person you need has just left, in a hurry
Two promises fall due at once
You are mistaken for somebody important
The way back is no longer there
An ally wants something different after all
Somebody else is after the same thing
The weather, or the mood, turns ugly
What you were told was true, but is out of date
A bystander insists on helping
The price has doubled since this morning
Something you carry is recognised
The lights go out
An old debt finds you here
The one in charge is replaced
It is a holiday, and everything is shut
Your enemy asks for your help
Somebody is hurt, and it cannot wait
There are two of them, and they look alike
It has all gone well, and that was someone’s plan`
