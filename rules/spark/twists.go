package spark

// Each twist finishes the sentence that its outcome begins.

const costs = `
…it takes far longer than you had
…somebody sees you do it
…something you rely on breaks
…you now owe a favour
…it will not last
…you leave a trace behind
…it uses up the last of something
…you are hurt, though not badly
…an ally thinks less of you
…you get only the half that matters least
…it makes a great deal of noise
…someone else pays for it
…you have to leave something here
…it will never work a second time
…you give away more than you meant to
…another person gets the credit
…it puts you in an awkward spot
…there is a condition attached
…you are worn out afterwards
…you learn something you would rather not know`

const silverLinings = `
…you see exactly what went wrong
…nobody notices that you tried
…you spot another way
…someone admires the attempt
…it buys you a little time
…you come away with something useful
…you overhear a name
…it will be easier next time
…you end up somewhere safer
…your opponent shows a weakness
…you are told who could help
…it costs you nothing
…it draws attention from a friend
…you find signs that someone was here first
…a danger passes you by
…you can rule one thing out
…you are offered something smaller
…the other side is just as stuck
…someone now feels that they owe you
…what you wanted turns out to have been a trap`

const bonuses = `
…it takes no time at all
…you leave no trace
…someone worth knowing is impressed
…there is more of it than you hoped
…it solves a second problem too
…you learn a secret on the way
…an opponent loses their nerve
…you are offered help without asking
…it will keep working from now on
…you find something that was lost
…you end up just where you want to be
…word of it travels ahead of you
…you see trouble coming in good time
…an ally takes heart
…you have something left over
…a shortcut opens
…an old debt is forgiven
…the blame falls elsewhere
…you get a moment to rest
…you understand, at last, what this is about`

const setbacks = `
…the alarm is raised
…you lose something you will need
…that way is now closed for good
…you are hurt in the attempt
…someone you trusted steps away
…they know your face now
…you are cut off from the others
…there is far less time than you thought
…the blame lands on you
…an enemy gains what you were after
…a bystander is dragged into it
…your secret is out
…something worse has been woken
…you are cornered
…the price goes up
…you come away believing something false
…a safe place is safe no longer
…you have insulted the wrong person
…an earlier success comes undone
…someone has been waiting for you to try`
