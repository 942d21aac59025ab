package names

import (
	"strings"
	"sync"
)

func set(words string) func() map[string]bool {
	return sync.OnceValue(func() map[string]bool {
		all := map[string]bool{}
		for word := range strings.FieldsSeq(words) {
			all[word] = true
		}
		return all
	})
}

// small are the words that never tell one name from another: articles, joining
// words, ranks and the adjectives that go before a name.
var small = set(`a an the of and at in on by to for from with de del der di du la le van von al el
	l d les des los las un une die das dem ein eine und et y en im am au aux zum zur
	senor senora herr frau madame monsieur alte alter vieux vieille viejo vieja sankt
	old young little big great high low new last first good bad mad red black white grey green blue
	north south east west upper lower saint st mr mrs ms miss dr doctor professor sir dame lady lord
	king queen prince princess duke duchess count countess baron master mistress mother father brother
	sister aunt uncle captain major colonel general sergeant commander chief inspector detective officer`)

// everyday are names that are also common words, and so count only with a capital.
var everyday = set(`amber art ash bill bob brook chance cliff dawn drew earl faith fern frank gene glen
	grace grant guy hazel holly hope hunter iris ivy jack jade joy june kit lance lily mark max may miles
	pat pearl penny quill ray reed rich river rob robin rose ruby rusty sage sandy scout sky stone storm
	sue summer wade will wolf wren`)

// articles can be left off the start of a name.
var articles = set(`a an the le la les l el los las il lo der die das o os as`)

// functionWords are no part of a name, though a title may give them a capital.
var functionWords = set(`of and or but at in on by to for from with into out up off over under about after before
	is are was were be been has have had do does did can not no who whom whose what where when why how which
	that this it its he she they we you his her their our my your him them us me if so all one man woman`)
