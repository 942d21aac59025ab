package tablefile

// Document is all the tables that a text holds.
type Document struct {
	// Name is that of their collection, and Credit the source's credit and licence.
	Name, Credit string
	// Tables come in the text's order. If there are several, each has a name of its
	// own, and calls between them go by those names.
	Tables []Reading
	// Notes name whatever was left out that belongs to no one table.
	Notes []string
	// Choices name the sound ways to read the text, if there are several. The first
	// is taken unless Hints.Choice says otherwise.
	Choices []string
}

// ReadAll is the one way in for a text of tables. It calls step now and then, which
// may pause it.
func ReadAll(text string, hints Hints, step func()) (Document, error) {
	step()
	r, err := Read(text, hints)
	return Document{Tables: []Reading{r}}, err
}
