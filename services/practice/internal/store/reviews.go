package store

import (
	"bytes"
	"compress/gzip"
	"context"
	"database/sql"
	"errors"
	"io"
	"time"

	"google.golang.org/protobuf/proto"

	botsv1 "github.com/otys-online/otys/pkg/api/bots/v1"
	"github.com/otys-online/otys/services/internal/sqldb"
)

func dayOf(t time.Time) int64 { return t.Unix() / (24 * 60 * 60) }

// Review returns a stored review, or nil, and notes that it was used.
func Review(ctx context.Context, q sqldb.Querier, id string, now time.Time) (*botsv1.GetReviewResponse, error) {
	var used int64
	var packed []byte
	err := q.QueryRow(ctx, "SELECT used, review FROM reviews WHERE id = $1", id).Scan(&used, &packed)
	if errors.Is(err, sql.ErrNoRows) {
		return nil, nil
	}
	if err == nil && used < dayOf(now) {
		_, err = q.Exec(ctx, "UPDATE reviews SET used = $1 WHERE id = $2", dayOf(now), id)
	}
	review := &botsv1.GetReviewResponse{}
	if err == nil {
		err = unpack(packed, review)
	}
	return review, during(err, "read a review")
}

// FinishReview stores a review, and takes its game out of the queue.
func FinishReview(ctx context.Context, tx *sqldb.Tx, id string, review *botsv1.GetReviewResponse, now time.Time) error {
	packed, err := pack(review)
	if err == nil {
		_, err = tx.Exec(ctx, "INSERT INTO reviews (id, used, review) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING", id, dayOf(now), packed)
	}
	if err != nil {
		return during(err, "store a review")
	}
	return DropQueuedReview(ctx, tx, id)
}

// TrimReviews deletes some of the reviews that were used longest ago, if there are more than are to be kept.
func TrimReviews(ctx context.Context, q sqldb.Querier, keep, batch int) error {
	_, err := q.Exec(ctx, "DELETE FROM reviews WHERE id IN (SELECT id FROM reviews ORDER BY used DESC LIMIT $1 OFFSET $2)", batch, keep)
	return during(err, "delete old reviews")
}

// pack compresses a review, most of which is positions that hardly differ.
func pack(review *botsv1.GetReviewResponse) ([]byte, error) {
	plain, err := proto.Marshal(review)
	if err != nil {
		return nil, err
	}
	var packed bytes.Buffer
	writer := gzip.NewWriter(&packed)
	_, err = writer.Write(plain)
	err = errors.Join(err, writer.Close())
	return packed.Bytes(), err
}

func unpack(packed []byte, review *botsv1.GetReviewResponse) error {
	reader, err := gzip.NewReader(bytes.NewReader(packed))
	if err != nil {
		return err
	}
	plain, err := io.ReadAll(reader)
	if err != nil {
		return err
	}
	return proto.Unmarshal(plain, review)
}
