package wire

import (
	"crypto/aes"
	"crypto/cipher"
	"crypto/hkdf"
	"crypto/sha256"
	"encoding/hex"
	"slices"
	"strings"
	"unicode"

	"yesand/rules"
)

// Code is 80 bits, as 16 letters and digits. Whoever has it can find the devices that meet under it,
// and open the outer seal of their messages.
type Code string

// alphabet is Crockford's, which has nothing to mistake for 0 or 1.
const alphabet, codeLength = "0123456789ABCDEFGHJKMNPQRSTVWXYZ", 16

// NewCode makes a random code.
func NewCode() Code {
	random := NewSecret()
	return CodeOf(random[:])
}

// CodeOf makes a code from the hash of some bytes, so that whoever has the code can recognise them.
func CodeOf(data []byte) Code {
	hash := sha256.Sum256(data)
	code := hash[:codeLength]
	for i, b := range code {
		code[i] = alphabet[int(b)%len(alphabet)]
	}
	return Code(code)
}

// ReadCode parses a code as a player typed it, in any case and with any spacing.
func ReadCode(typed string) (Code, error) {
	var code []byte
	for _, r := range strings.NewReplacer("O", "0", "I", "1", "L", "1").Replace(strings.ToUpper(typed)) {
		switch {
		case strings.ContainsRune(alphabet, r):
			code = append(code, byte(r))
		case !unicode.IsSpace(r) && !unicode.Is(unicode.Pd, r):
			return "", rules.Refuse("wire.codeLetter", string(r))
		}
	}
	if len(code) != codeLength {
		return "", rules.Refuse("wire.codeLength", len(code))
	}
	return Code(code), nil
}

// String writes the code in four groups of four.
func (c Code) String() string {
	var groups []string
	for group := range slices.Chunk([]byte(c), 4) {
		groups = append(groups, string(group))
	}
	return strings.Join(groups, "-")
}

// Purpose keeps a table's keys apart from a transfer's.
type Purpose string

// The purposes. Their texts go into the derivation of keys, so they never change.
const (
	ForTable    Purpose = "yesand table"
	ForTransfer Purpose = "yesand transfer"
	ForPairing  Purpose = "yesand pairing"
)

// deriveKeys derives the topic that devices meet on, and the cipher of their messages.
func (c Code) deriveKeys(p Purpose) (topic string, sealer cipher.AEAD) {
	const topicSize = 16
	// None of these fails on sizes that are right.
	secret, _ := hkdf.Key(sha256.New, []byte(c), nil, string(p), topicSize+keySize)
	block, _ := aes.NewCipher(secret[topicSize:])
	sealer, _ = cipher.NewGCMWithRandomNonce(block)
	return "yesand/" + hex.EncodeToString(secret[:topicSize]), sealer
}
