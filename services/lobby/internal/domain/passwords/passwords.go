// Package passwords hashes passwords with argon2id, a few at a time.
package passwords

import (
	"context"
	"crypto/rand"
	"crypto/subtle"
	"encoding/base64"
	"fmt"
	"strings"
	"sync/atomic"
	"unicode/utf8"

	"golang.org/x/crypto/argon2"
	"golang.org/x/text/unicode/norm"

	"github.com/otys-online/otys/services/internal/refusal"
)

const (
	minLength = 8
	maxLength = 256

	// maxRunning keeps hashing within 38 MiB, so that a rush of sign-ins fits a small machine.
	maxRunning = 2
	// maxPending is a few seconds of work: enough for a class that signs in at once.
	maxPending = 100

	saltBytes = 16
	keyBytes  = 32

	costFormat = "m=%d,t=%d,p=%d"
)

// cost is stored with each hash, so that a later release can raise it and still check the old ones.
type cost struct {
	memoryKiB, passes uint32
	threads           uint8
}

var (
	currentCost = cost{memoryKiB: 19 * 1024, passes: 2, threads: 1}
	prefix      = fmt.Sprintf("$argon2id$v=%d$", argon2.Version)
	encoding    = base64.RawStdEncoding
)

// Hasher bounds the memory and the time that hashing takes.
type Hasher struct {
	running chan struct{}
	pending atomic.Int32
}

// NewHasher makes a Hasher. One serves a whole process.
func NewHasher() *Hasher {
	return &Hasher{running: make(chan struct{}, maxRunning)}
}

// Hash checks a new password, and returns its salted hash in the PHC string format.
func (h *Hasher) Hash(ctx context.Context, password string) (string, error) {
	if length := utf8.RuneCountInString(password); length < minLength || length > maxLength {
		return "", refusal.PasswordLength(minLength, maxLength)
	}
	salt := make([]byte, saltBytes)
	_, _ = rand.Read(salt) // It never fails.
	key, err := h.derive(ctx, password, salt, currentCost)
	if err != nil {
		return "", err
	}
	return prefix + fmt.Sprintf(costFormat, currentCost.memoryKiB, currentCost.passes, currentCost.threads) +
		"$" + encoding.EncodeToString(salt) + "$" + encoding.EncodeToString(key), nil
}

// Matches reports whether a password is the one behind a hash. No password matches the empty hash.
func (h *Hasher) Matches(ctx context.Context, hash, password string) (bool, error) {
	if hash == "" || utf8.RuneCountInString(password) > maxLength {
		return false, nil
	}
	cost, salt, want, err := parse(hash)
	if err != nil {
		return false, fmt.Errorf("reading a stored password hash: %w", err)
	}
	got, err := h.derive(ctx, password, salt, cost)
	return err == nil && subtle.ConstantTimeCompare(got, want) == 1, err
}

func (h *Hasher) derive(ctx context.Context, password string, salt []byte, c cost) ([]byte, error) {
	defer h.pending.Add(-1)
	if h.pending.Add(1) > maxPending {
		return nil, refusal.SignInBusy()
	}
	select {
	case h.running <- struct{}{}:
		defer func() { <-h.running }()
	case <-ctx.Done():
		return nil, ctx.Err()
	}
	// Keyboards differ in how they compose the same letters.
	return argon2.IDKey(norm.NFKC.Bytes([]byte(password)), salt, c.passes, c.memoryKiB, c.threads, keyBytes), nil
}

func parse(hash string) (c cost, salt, key []byte, err error) {
	rest, ok := strings.CutPrefix(hash, prefix)
	fields := strings.Split(rest, "$")
	if !ok || len(fields) != 3 {
		return c, nil, nil, fmt.Errorf("it is not of the form %sCOST$SALT$KEY", prefix)
	}
	if _, err = fmt.Sscanf(fields[0], costFormat, &c.memoryKiB, &c.passes, &c.threads); err != nil {
		return c, nil, nil, err
	}
	if salt, err = encoding.DecodeString(fields[1]); err != nil {
		return c, nil, nil, err
	}
	key, err = encoding.DecodeString(fields[2])
	return c, salt, key, err
}
