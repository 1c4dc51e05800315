package records

import (
	"context"
	"crypto/sha256"

	lru "github.com/hashicorp/golang-lru/v2"
	"golang.org/x/sync/semaphore"

	"github.com/otys-online/otys/internal/gamefile"
)

const cachedGames = 64

// Reader reads one record at a time, so that large uploads cannot take every core, and remembers the latest.
type Reader struct {
	reading *semaphore.Weighted
	games   *lru.Cache[[sha256.Size]byte, *gamefile.Game]
}

// NewReader returns a reader that remembers nothing yet.
func NewReader() *Reader {
	games, _ := lru.New[[sha256.Size]byte, *gamefile.Game](cachedGames) // It fails only for a size below 1.
	return &Reader{reading: semaphore.NewWeighted(1), games: games}
}

// Read is the function Read. The game is shared, so nobody may change it.
func (r *Reader) Read(ctx context.Context, text []byte) (*gamefile.Game, error) {
	key := sha256.Sum256(text)
	if game, ok := r.games.Get(key); ok {
		return game, nil
	}
	if err := r.reading.Acquire(ctx, 1); err != nil {
		return nil, err
	}
	defer r.reading.Release(1)
	game, err := Read(text)
	if err == nil {
		r.games.Add(key, game)
	}
	return game, err
}
