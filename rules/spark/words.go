package spark

// Any action should read well before any theme.
const actions = `
Abandon|Accuse|Admit|Ambush|Avenge|Awaken|Bargain for|Betray|Borrow|Break
Bury|Carry|Celebrate|Challenge|Chase|Claim|Confess|Copy|Corrupt|Covet
Defend|Defy|Deliver|Demand|Deny|Destroy|Disguise|Divide|Doubt|Dread
Endure|Escape|Exchange|Expose|Fake|Feed|Follow|Forbid|Forget|Forgive
Gamble|Gather|Guard|Haunt|Heal|Hide|Hoard|Honour|Hunt|Imitate
Inherit|Interrupt|Invite|Judge|Lose|Lure|Map|Measure|Mend|Mistake
Mock|Mourn|Name|Neglect|Offer|Outgrow|Outwit|Overhear|Poison|Postpone
Promise|Provoke|Question|Ransom|Rebuild|Refuse|Release|Remember|Replace|Rescue
Return|Risk|Sacrifice|Seek|Sell|Serve|Share|Silence|Smuggle|Spare
Steal|Summon|Surrender|Tame|Test|Trap|Unearth|Wait for|Warn of|Witness`

const themes = `
an alliance|ambition|an animal|an apology|an arrival|authority|a bargain|beauty|a birthright|a border
a burden|a ceremony|a child|comfort|a crime|a crowd|a cure|a custom|the dark|the dead
a debt|a departure|a disguise|a door|a dream|a duty|an enemy|the evidence|exile|faith
fame|family|a favour|fear|a feast|fire|a fortune|freedom|a friend|a gift
grief|a grudge|guilt|the harvest|home|hope|hunger|an illness|innocence|an invention
a journey|justice|a key|knowledge|the law|a leader|a legend|a lie|love|loyalty
luck|a machine|a map|a memory|mercy|a message|a mistake|a monster|an oath|an omen
an outsider|the past|peace|a plan|power|pride|a prisoner|a refuge|a reputation|a rival
a ruin|a rumour|a secret|a shortcut|a signal|a song|a storm|a stranger|supplies|a teacher
time|a tool|a trade|a trail|the truth|war|water|a weapon|the wild|a wound`

const descriptors = `
Abandoned|Ancient|Anxious|Bare|Battered|Bitter|Blazing|Borrowed|Brittle|Buried
Calm|Careless|Charming|Cheap|Cluttered|Cold|Colossal|Cramped|Crooked|Crowded
Damp|Dazzling|Delicate|Desperate|Distant|Drowsy|Dusty|Eager|Echoing|Elegant
Empty|Exhausted|Faded|False|Familiar|Festive|Fierce|Flooded|Forbidden|Foreign
Formal|Fragrant|Fresh|Gaudy|Generous|Gentle|Grim|Guarded|Half-finished|Handmade
Heavy|Hidden|Hollow|Humble|Humming|Hungry|Immaculate|Lavish|Lonely|Lopsided
Loud|Lucky|Makeshift|Misplaced|Muffled|Narrow|Overgrown|Pale|Patched|Patient
Playful|Precious|Proud|Restless|Rotten|Sacred|Scarred|Scorched|Sealed|Sharp
Shifting|Shy|Silent|Slippery|Smoky|Solemn|Stolen|Stubborn|Sweet|Tangled
Tiny|Towering|Trembling|Uncanny|Unlucky|Warm|Watchful|Weathered|Wild|Young`

const names = `
Abeni|Anselm|Asha|Bao|Bastian|Brigid|Calla|Cosmo|Dara|Dov
Eamon|Elke|Esi|Fen|Fiora|Gideon|Greta|Hana|Hollis|Idris
Ilse|Ines|Jarek|Jun|Kaveh|Kit|Leander|Lupe|Mabry|Mirembe
Nadim|Nell|Noor|Odile|Osric|Paloma|Pell|Quill|Rafi|Runa
Saskia|Sunil|Tadeo|Teodora|Ulla|Vashti|Wen|Xavi|Yusra|Zoltan`
