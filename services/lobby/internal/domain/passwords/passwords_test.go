package passwords

import (
	"context"
	"encoding/hex"
	"errors"
	"testing"

	"golang.org/x/crypto/argon2"

	"github.com/otys-online/otys/services/internal/refusal"
)

func TestAHashWithAnotherCostStillMatches(t *testing.T) {
	salt := []byte("sixteen bytes...")
	key := argon2.IDKey([]byte("deep blue water"), salt, 1, 64, 2, keyBytes)
	hash := "$argon2id$v=19$m=64,t=1,p=2$" + encoding.EncodeToString(salt) + "$" + encoding.EncodeToString(key)
	for password, want := range map[string]bool{"deep blue water": true, "deep blue waters": false, "": false} {
		if got, err := NewHasher().Matches(t.Context(), hash, password); got != want || err != nil {
			t.Errorf("%q matches: %t, %v", password, got, err)
		}
	}
	if _, err := NewHasher().Matches(t.Context(), hex.EncodeToString(key), "deep blue water"); err == nil {
		t.Error("a damaged hash gave no error")
	}
}

func TestHashingWaitsItsTurnAndShedsTheRest(t *testing.T) {
	hasher := NewHasher()
	for range maxRunning {
		hasher.running <- struct{}{}
	}
	ctx, cancel := context.WithCancel(t.Context())
	outcomes := make(chan error)
	for range maxPending + 1 {
		go func() {
			_, err := hasher.Hash(ctx, "deep blue water")
			outcomes <- err
		}()
	}
	if err := <-outcomes; refusal.Reason(err) != "SIGN_IN_BUSY" {
		t.Errorf("the one too many got %v", err)
	}
	cancel()
	for range maxPending {
		if err := <-outcomes; !errors.Is(err, context.Canceled) {
			t.Errorf("one who gave up waiting got %v", err)
		}
	}
}
