package ui

import "yesand/app/text"

// What the pages' heads and the manifest say of the app, for search engines and install prompts.
const (
	Description   text.Message = "Oracle, character sheets and journal for RPGSolo and YES/NO Dice RPG. Works offline."
	NarrowPicture text.Message = "A story and its dice on one screen"
	WidePicture   text.Message = "The story beside the Likelihood table"
)
