package rules

// ID identifies something a player made, whatever it is later renamed to.
type ID string

// Validate accepts up to 64 ASCII letters, digits and hyphens, which are safe
// in storage keys, links and element ids.
func (id ID) Validate() error {
	if id == "" || len(id) > 64 {
		return Refusef("%.70q is not a usable id.", id)
	}
	for _, c := range []byte(id) {
		letter := c|0x20 >= 'a' && c|0x20 <= 'z'
		if !letter && c != '-' && (c < '0' || c > '9') {
			return Refusef("%q is not a usable id.", id)
		}
	}
	return nil
}
