package link

// ForAdventure makes the payload that shares an adventure. Its content is the JSON of the adventure's file.
func ForAdventure(file []byte) (string, error) {
	var w writer
	w.text(string(file))
	return pack(Adventure, w)
}

// Adventure gives the JSON of a shared adventure, for package adventurefile to read.
func (p Payload) Adventure() (string, error) {
	r := p.read(Adventure)
	file := r.text()
	return file, r.end()
}
