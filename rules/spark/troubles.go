package spark

// A trouble is a state of affairs, where a complication is an event. It has no
// comma, so that the whole of it can name a thread.
const troubles = `
Someone got here first and used your name
The only way out has been closed
Your guide has vanished with the money
There is a price on your head
An old friend is working for the other side
The person you came to see died yesterday
A sickness is spreading and strangers get the blame
You have been followed since you set out
The food will run out in three days
A rival has a day’s start on you
Your papers are forged and not very well
The one in charge has a grudge against your family
A storm is coming that nobody is ready for
Two factions each think that you spy for the other
Something stolen has been planted in your bag
Your oldest debt has been sold to someone patient
A child has decided to come with you
The truce ends at midnight
Everyone here is keeping the same secret
Your only ally has been arrested
The message that brought you here was bait
People have been disappearing one a night
Your money is no good here
Someone you wronged has just come to power
The deadline has been brought forward
A crowd is gathering and it wants a culprit
Your old wound has opened again
The map is wrong on purpose
Someone is reading your messages
You are expected to be somebody else`
