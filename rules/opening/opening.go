// Package opening tells a dealt story's cards as a paragraph and a first question. It knows no
// language: the sentences, and which words may go where in them, are data that Read is given.
package opening

import (
	"slices"
	"strings"
	"unicode/utf8"
)

// MaxQuestion is the length of the longest first question.
const MaxQuestion = 69

// Cards are the texts to tell. They may be anything that a player types, and any may be blank.
type Cards struct {
	Hero     string `json:"hero,omitempty"`
	Concept  string `json:"concept,omitempty"`
	Place    string `json:"place,omitempty"`
	Goal     string `json:"goal,omitempty"`
	Trouble  string `json:"trouble,omitempty"`
	Opponent string `json:"opponent,omitempty"`
	Wants    string `json:"wants,omitempty"`
}

// Language is the openings of one language.
type Language struct {
	slots  map[string]slot
	shapes []shape
	// plain has the lines that are used where a shape's own cannot hold the cards.
	plain shape
}

// shape is one way to tell the cards.
type shape struct {
	name  string
	lines []line
}

// line is one or more sentences about a topic, with slots in braces.
type line struct {
	topic topic
	text  string
}

// topic is what a line is about. An opening has one line on each.
type topic string

const questionTopic topic = "question"

// paragraphTopics are those that every shape tells, in an order of its own.
var paragraphTopics = []topic{"hero", "place", "goal", "trouble", "opponent"}

// Shapes names the shapes. A shape's number is its place here, and other numbers wrap round.
func (l Language) Shapes() []string {
	names := make([]string, len(l.shapes))
	for i, s := range l.shapes {
		names[i] = s.name
	}
	return names
}

func (l Language) shape(number int) shape {
	n := len(l.shapes)
	return l.shapes[(number%n+n)%n]
}

// Paragraph tells the cards in one of the shapes.
func (l Language) Paragraph(shape int, cards Cards) string {
	told := l.paragraphLines(shape, cards)
	return strings.Join(slices.DeleteFunc(told, func(line string) bool { return line == "" }), " ")
}

// paragraphLines tells each topic in turn. One with nothing to tell has an empty line.
func (l Language) paragraphLines(number int, cards Cards) (told []string) {
	s := l.shape(number)
	for _, about := range s.topics() {
		told = append(told, l.tell(s, about, cards))
	}
	return told
}

// Question suggests a first thing to ask, about the goal or the trouble. A yes is good news.
func (l Language) Question(shape int, cards Cards) string {
	return l.tell(l.shape(shape), questionTopic, cards)
}

// topics lists those of a shape's paragraph, in order.
func (s shape) topics() (topics []topic) {
	for _, line := range s.lines {
		if line.topic != questionTopic && !slices.Contains(topics, line.topic) {
			topics = append(topics, line.topic)
		}
	}
	return topics
}

// tell gives the first line on a topic that can hold the cards, or "" if none can.
func (l Language) tell(s shape, about topic, cards Cards) string {
	for _, line := range slices.Concat(s.lines, l.plain.lines) {
		if line.topic != about {
			continue
		}
		told, fits := l.fill(line.text, cards)
		tooLong := about == questionTopic && utf8.RuneCountInString(told) > MaxQuestion
		if fits && !tooLong {
			return told
		}
	}
	return ""
}

// fill puts the cards in a line's slots, and reports whether they all fit. Braces on a card stay as text.
func (l Language) fill(text string, cards Cards) (string, bool) {
	var told strings.Builder
	for {
		before, name, after, found := cutSlot(text)
		told.WriteString(before)
		if !found {
			return told.String(), true
		}
		words, fits := l.words(name, cards)
		if !fits {
			return "", false
		}
		if EndsSentence(words) {
			// The card's own ending takes the place of the line's, and no sentence can go on after it.
			stop, size := utf8.DecodeRuneInString(after)
			if !isFullStop(stop) {
				return "", false
			}
			after = after[size:]
		}
		told.WriteString(words)
		text = after
	}
}

// cutSlot cuts a line around its first slot.
func cutSlot(text string) (before, name, after string, found bool) {
	before, rest, found := strings.Cut(text, "{")
	name, after, _ = strings.Cut(rest, "}")
	return before, name, after, found
}
