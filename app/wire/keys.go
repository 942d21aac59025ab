package wire

import (
	"crypto/aes"
	"crypto/cipher"
	"crypto/ecdh"
	"crypto/ed25519"
	"crypto/hkdf"
	"crypto/rand"
	"crypto/sha256"
	"encoding/base64"
	"slices"
)

const keySize = 32

// Secret is 256 random bits, from which a Cipher or an Identity is derived. Keep it only with
// store.SetPrivate.
type Secret [keySize]byte

// NewSecret makes a random secret.
func NewSecret() (s Secret) {
	_, _ = rand.Read(s[:]) // It never fails.
	return s
}

// IsZero reports whether there is no secret.
func (s Secret) IsZero() bool { return s == Secret{} }

// Derive gives a secret for one use, which tells nothing of this one or of those for other uses.
func (s Secret) Derive(use string) Secret {
	derived, _ := hkdf.Key(sha256.New, s[:], nil, use, keySize) // It fails only on a size that is wrong.
	return Secret(derived)
}

// MarshalText implements encoding.TextMarshaler.
func (s Secret) MarshalText() ([]byte, error) { return encodeKey(s[:]), nil }

// UnmarshalText implements encoding.TextUnmarshaler.
func (s *Secret) UnmarshalText(text []byte) error { return decodeKey(s[:], text) }

// Cipher is AES-256-GCM, with a random nonce for each message.
type Cipher struct{ aead cipher.AEAD }

// Cipher gives the cipher that has the secret for its key.
func (s Secret) Cipher() Cipher {
	// Neither fails on a key of this size.
	block, _ := aes.NewCipher(s[:])
	aead, _ := cipher.NewGCMWithRandomNonce(block)
	return Cipher{aead}
}

// Seal encrypts a message. It opens only with the same context, such as its topic, which is not sent.
func (c Cipher) Seal(message []byte, context string) []byte {
	return c.aead.Seal(nil, nil, message, []byte(context))
}

// Open decrypts a message, and reports false if it has another key or context, or was altered.
func (c Cipher) Open(sealed []byte, context string) (message []byte, ok bool) {
	message, err := c.aead.Open(nil, nil, sealed, []byte(context))
	return message, err == nil
}

// PublicKey is an Ed25519 key, and then an X25519 key.
type PublicKey [2 * keySize]byte

// IsZero reports whether there is no key.
func (p PublicKey) IsZero() bool { return p == PublicKey{} }

// MarshalText implements encoding.TextMarshaler.
func (p PublicKey) MarshalText() ([]byte, error) { return encodeKey(p[:]), nil }

// UnmarshalText implements encoding.TextUnmarshaler.
func (p *PublicKey) UnmarshalText(text []byte) error { return decodeKey(p[:], text) }

// Verify gives the message within what Identity.Sign made, and reports false unless this key's
// owner signed it in that context.
func (p PublicKey) Verify(signed []byte, context string) (message []byte, ok bool) {
	if len(signed) < ed25519.SignatureSize {
		return nil, false
	}
	signature, message := signed[:ed25519.SignatureSize], signed[ed25519.SignatureSize:]
	if !ed25519.Verify(p[:keySize], digest(message, context), signature) {
		return nil, false
	}
	return message, true
}

// Identity is the private keys of one party.
type Identity struct {
	Public   PublicKey
	signing  ed25519.PrivateKey
	agreeing *ecdh.PrivateKey
}

// Identity derives a party's keys. That takes milliseconds, so keep the result.
func (s Secret) Identity() Identity {
	signingSeed, agreeingSeed := s.Derive("yesand Ed25519"), s.Derive("yesand X25519")
	signing := ed25519.NewKeyFromSeed(signingSeed[:])
	agreeing, _ := ecdh.X25519().NewPrivateKey(agreeingSeed[:]) // Any 32 bytes are a key.
	public := slices.Concat(signing[ed25519.SeedSize:], agreeing.PublicKey().Bytes())
	return Identity{PublicKey(public), signing, agreeing}
}

// Sign gives a signature and then the message. The context, such as a topic, is signed but not sent.
func (id Identity) Sign(message []byte, context string) []byte {
	return append(ed25519.Sign(id.signing, digest(message, context)), message...)
}

// Shared gives the secret that only this party and a peer can work out. What is sealed with it is
// for the peer's eyes alone, and proves to them who sent it. It fails on a key that nobody can own.
func (id Identity) Shared(peer PublicKey) (Secret, error) {
	theirs, _ := ecdh.X25519().NewPublicKey(peer[keySize:]) // Any 32 bytes are a key.
	agreed, err := id.agreeing.ECDH(theirs)
	if err != nil {
		return Secret{}, ErrGarbled
	}
	both := []string{string(id.Public[:]), string(peer[:])}
	slices.Sort(both)
	return Secret(agreed).Derive("yesand-pairwise" + both[0] + both[1]), nil
}

// digest is what a signature covers.
func digest(message []byte, context string) []byte {
	ofContext, ofMessage := sha256.Sum256([]byte(context)), sha256.Sum256(message)
	return slices.Concat(ofContext[:], ofMessage[:])
}

func encodeKey(key []byte) []byte { return base64.RawURLEncoding.AppendEncode(nil, key) }

func decodeKey(key, text []byte) error {
	decoded, err := base64.RawURLEncoding.AppendDecode(nil, text)
	if err != nil || len(decoded) != len(key) {
		return ErrGarbled
	}
	copy(key, decoded)
	return nil
}
