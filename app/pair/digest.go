package pair

import (
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
)

// digest tells one value from another, in 12 characters.
type digest string

func digestOf[T any](value T) digest {
	sum := sha256.Sum256(encode(value))
	return digest(base64.RawURLEncoding.EncodeToString(sum[:9]))
}

// encode gives the JSON of one of this package's values, none of which can fail to have one.
func encode[T any](value T) []byte {
	text, _ := json.Marshal(value)
	return text
}
