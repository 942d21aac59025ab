package more

import "yesand/app/ui/kit"

// Keys is the dialog that lists the keyboard's shortcuts.
func Keys() kit.Sheet {
	return kit.Sheet{Title: "Keys", Body: kit.Stack(
		kit.Grid("Keyboard shortcuts", []string{"Key", "What it does"},
			[]string{"1 to 9", "Roll a row. On a sheet or the Hero tab, 1 to 5 roll the stats and the rest the skills"},
			[]string{"0", "Roll the d10 for the odds; again to go on"},
			[]string{"Q", "Type a question; Enter leaves the field"},
			[]string{"B", "Switch “Yes is bad”"},
			[]string{"I", "Spark an idea"},
			[]string{"W", "Write what happens; Ctrl+Enter adds it"},
			[]string{"A", "In a fight, attack; again to apply the result"},
			[]string{"/", "Search the journal"},
			[]string{"Ctrl+Z", "Undo; with Shift, redo"},
			[]string{"?", "Show this list"},
		),
		kit.Hint("Tab reaches everything else, and Esc closes a dialog. On a Mac, ⌘ stands for Ctrl."),
	)}
}
