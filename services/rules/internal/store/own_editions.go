package store

import (
	"context"
	"strings"
	"time"

	"google.golang.org/protobuf/proto"

	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/services/internal/sqldb"
)

// KeptVersions is how many chosen versions of an edition stay, beside the draft's and the shared one. Each try against
// a bot chooses one, and an evening of those must not push out the version that a league plays.
const KeptVersions = 50

// OwnEdition is a person's edition.
type OwnEdition struct {
	*rulesv1.OwnEdition
	OwnerID, RequestID string
	// SharedConfirmed has the pieces that were confirmed when it was last shared.
	SharedConfirmed []string
	// PlayJSON is the content to store under PlayName. It is never read back, and nil leaves the versions alone.
	PlayJSON []byte
}

const selectOwnEditions = "SELECT owner_id, request_id, content, play_name, shared_name, shared_confirmed FROM own_editions "

func scanOwnEdition(row sqldb.Row) (*OwnEdition, error) {
	own := &OwnEdition{OwnEdition: &rulesv1.OwnEdition{}}
	var content []byte
	var playName, sharedName, confirmed string
	if err := row.Scan(&own.OwnerID, &own.RequestID, &content, &playName, &sharedName, &confirmed); err != nil {
		return nil, err
	}
	err := proto.Unmarshal(content, own.OwnEdition)
	own.PlayName, own.SharedPlayName, own.SharedConfirmed = playName, sharedName, strings.Fields(confirmed)
	return own, err
}

// OwnEdition reads anyone's edition.
func (s *Store) OwnEdition(ctx context.Context, id string) (*OwnEdition, error) {
	own, err := scanOwnEdition(s.db.QueryRow(ctx, selectOwnEditions+"WHERE id = $1", id))
	return own, failed(err, "load a person's edition")
}

// OwnEditions reads a person's editions, the last changed first.
func (s *Store) OwnEditions(ctx context.Context, ownerID string) ([]*OwnEdition, error) {
	return ownEditions(ctx, s.db, ownerID)
}

func ownEditions(ctx context.Context, q sqldb.Querier, ownerID string) ([]*OwnEdition, error) {
	all, err := sqldb.Collect(ctx, q, scanOwnEdition, selectOwnEditions+"WHERE owner_id = $1 ORDER BY updated DESC, id", ownerID)
	return all, failed(err, "list the editions of", ownerID)
}

// PutOwnEdition shows decide all of a person's editions, and stores the changed or new one that it returns.
// If decide refuses, that is returned as it is.
func (s *Store) PutOwnEdition(ctx context.Context, ownerID string, decide func([]*OwnEdition) (*OwnEdition, error)) (own *OwnEdition, err error) {
	err = s.db.Tx(ctx, func(tx *sqldb.Tx) error {
		all, err := ownEditions(ctx, tx, ownerID)
		if err != nil {
			return err
		}
		if own, err = decide(all); err != nil {
			return err
		}
		return failed(putOwnEdition(ctx, tx, own), "store an edition of", ownerID)
	})
	return own, err
}

func putOwnEdition(ctx context.Context, tx *sqldb.Tx, own *OwnEdition) error {
	content, err := proto.Marshal(own.OwnEdition)
	if err != nil {
		return err
	}
	updated := own.GetUpdateTime().AsTime().UnixMilli()
	if _, err := tx.Exec(ctx, `
		INSERT INTO own_editions (id, owner_id, request_id, content, updated, play_name, shared_name, shared_confirmed)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8)
		ON CONFLICT (id) DO UPDATE SET content = excluded.content, updated = excluded.updated, play_name = excluded.play_name,
			shared_name = excluded.shared_name, shared_confirmed = excluded.shared_confirmed`,
		own.Id, own.OwnerID, own.RequestID, content, updated, own.PlayName, own.SharedPlayName, strings.Join(own.SharedConfirmed, "\n")); err != nil {
		return err
	}
	if own.PlayJSON != nil {
		if _, err := tx.Exec(ctx, "INSERT INTO edition_versions (play_name, edition_id, json, chosen) VALUES ($1, $2, $3, 0) ON CONFLICT DO NOTHING",
			own.PlayName, own.Id, string(own.PlayJSON)); err != nil {
			return err
		}
	}
	// Somebody may have the shared version on their screen when the next is shared.
	if _, err := tx.Exec(ctx, "UPDATE edition_versions SET chosen = $2 WHERE play_name = $1 AND chosen = 0", own.SharedPlayName, updated); err != nil {
		return err
	}
	_, err = tx.Exec(ctx, `
		DELETE FROM edition_versions WHERE edition_id = $1 AND play_name <> $2 AND play_name <> $3 AND play_name NOT IN (
			SELECT play_name FROM edition_versions WHERE edition_id = $1 AND chosen > 0 ORDER BY chosen DESC LIMIT $4)`,
		own.Id, own.PlayName, own.SharedPlayName, KeptVersions)
	return err
}

// EditionVersion reads the content of a person's edition by its play name.
func (s *Store) EditionVersion(ctx context.Context, playName string) ([]byte, error) {
	text, err := sqldb.Value[string](s.db.QueryRow(ctx, "SELECT json FROM edition_versions WHERE play_name = $1", playName))
	return []byte(text), failed(err, "load a version of an edition")
}

// ChooseEditionVersion makes a version outlive its owner's next changes.
func (s *Store) ChooseEditionVersion(ctx context.Context, playName string, now time.Time) error {
	_, err := s.db.Exec(ctx, "UPDATE edition_versions SET chosen = $2 WHERE play_name = $1", playName, now.UnixMilli())
	return failed(err, "keep a version of an edition")
}

// DeleteOwnEdition deletes an edition with its versions, if it is that person's.
func (s *Store) DeleteOwnEdition(ctx context.Context, ownerID, id string) error {
	return s.dropVersions(ctx, "DELETE FROM own_editions", "owner_id = $1 AND id = $2", ownerID, id)
}

// EraseOwnEditions deletes all of a person's editions.
func (s *Store) EraseOwnEditions(ctx context.Context, ownerID string) error {
	return s.dropVersions(ctx, "DELETE FROM own_editions", "owner_id = $1", ownerID)
}

// WithholdOwnEditions leaves a person only their drafts: nothing is shared, and no table can choose a version.
func (s *Store) WithholdOwnEditions(ctx context.Context, ownerID string) error {
	return s.dropVersions(ctx, "UPDATE own_editions SET play_name = '', shared_name = '', shared_confirmed = ''", "owner_id = $1", ownerID)
}

// dropVersions deletes the versions of the editions that meet a condition, and then runs a statement on those editions.
func (s *Store) dropVersions(ctx context.Context, statement, condition string, args ...any) error {
	return failed(s.db.Tx(ctx, func(tx *sqldb.Tx) error {
		_, err := tx.Exec(ctx, "DELETE FROM edition_versions WHERE edition_id IN (SELECT id FROM own_editions WHERE "+condition+")", args...)
		if err == nil {
			_, err = tx.Exec(ctx, statement+" WHERE "+condition, args...)
		}
		return err
	}), "take a person's editions out of use")
}
