package archive

import (
	"slices"

	"yesand/rules"
)

// Theme is the player's choice of colours.
type Theme string

// The themes. The zero Theme follows the system.
const (
	SystemTheme Theme = ""
	LightTheme  Theme = "light"
	DarkTheme   Theme = "dark"
)

// TextSize is how much larger than the browser's own the player wants text.
type TextSize string

// The text sizes.
const (
	UsualText   TextSize = ""
	LargeText   TextSize = "large"
	LargerText  TextSize = "larger"
	LargestText TextSize = "largest"
)

// TextSizes lists them, from the smallest.
var TextSizes = []TextSize{UsualText, LargeText, LargerText, LargestText}

// Settings are the player's choices across all campaigns.
type Settings struct {
	Theme     Theme    `json:"theme,omitempty"`
	TextSize  TextSize `json:"textSize,omitempty"`
	OwnDice   bool     `json:"ownDice,omitempty"`
	KeepAwake bool     `json:"keepAwake,omitempty"`
	Vibrate   bool     `json:"vibrate,omitempty"`
}

// Validate refuses an unknown theme or text size.
func (s Settings) Validate() error {
	if s.Theme != SystemTheme && s.Theme != LightTheme && s.Theme != DarkTheme {
		return rules.Refuse("archive.badTheme", string(s.Theme))
	}
	if !slices.Contains(TextSizes, s.TextSize) {
		return rules.Refuse("archive.badTextSize", string(s.TextSize))
	}
	return nil
}
