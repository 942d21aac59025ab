package rules

import "fmt"

// Refusal is an error written as a whole sentence for the player.
type Refusal string

func (r Refusal) Error() string { return string(r) }

// Refusef formats a Refusal.
func Refusef(format string, args ...any) error {
	return Refusal(fmt.Sprintf(format, args...))
}
