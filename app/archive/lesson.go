package archive

// Lessons is a set of the games' ideas, each of which is explained once.
type Lessons uint8

// The lessons. Their values are stored, and must not change.
const (
	ButLesson Lessons = 1 << iota
	AndLesson
	DoOverLesson
	D10Lesson
)
