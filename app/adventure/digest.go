package adventure

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
)

// Digest is the same for two adventures that differ in nothing but their own ids.
type Digest string

// Digest gives the adventure's.
func (a Adventure) Digest() Digest {
	a.ID = ""
	content, _ := json.Marshal(a) // An adventure is plain data, which always encodes.
	sum := sha256.Sum256(content)
	return Digest(hex.EncodeToString(sum[:12]))
}
