package remote

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/url"
	"os"
	"regexp"
	"strconv"
	"strings"

	"github.com/spf13/cobra"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"

	"github.com/otys-online/otys/internal/gamefile"
	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/pkg/client"
)

// RecordHelp explains the argument of a command that reads a record.
const RecordHelp = `FILE may be - for standard input. In its place, give a finished MATCH's id, or a link to it, which also names
the server.`

var (
	// madeID is an id as the server makes them. Anything else may be a mistyped file's name.
	madeID = regexp.MustCompile(`^[a-z2-7]{16}$`)
	// hostLike tells a link's server from a folder, as in games/match/1.json.
	hostLike = regexp.MustCompile(`:\d+$|^[\w-]+(\.[\w-]+)+$`)
	// linkQuery ends where a fragment or the text around a link begins.
	linkQuery = regexp.MustCompile(`\?[\w=&%+,.-]*`)
)

// PositionIn reads the position that a link to a replay opens at: a number of the game's moves, and others that were tried from there.
func PositionIn(link string) (moves int, tried []string, found bool) {
	query, _ := url.ParseQuery(strings.Trim(linkQuery.FindString(link), "?.,"))
	moves, err := strconv.Atoi(query.Get("move"))
	tried = strings.FieldsFunc(query.Get("line"), func(r rune) bool { return r == ',' })
	return moves, tried, err == nil && namesMatch(link)
}

// FindRecord returns the arguments for gamefile's loaders, given a file, or a match's id or link. A file wins over a
// match of the same name. A record is open to whoever has its id, so no token is sent.
func (s *Server) FindRecord(cmd *cobra.Command, named string) (path string, stdin io.Reader, _ error) {
	if !namesMatch(named) {
		return named, cmd.InOrStdin(), nil
	}
	id, err := s.Locate(named)
	if err != nil {
		return "", nil, err
	}
	session, err := s.Open(cmd.Context(), client.Config{})
	if err != nil {
		return "", nil, err
	}
	defer session.Close()
	record, err := fetchRecord(cmd.Context(), session.Client, id)
	return gamefile.StandardInput, strings.NewReader(record), err
}

func namesMatch(named string) bool {
	server, id := parseLink(named)
	switch {
	case strings.Contains(named, "://"), strings.Contains(server, "://"):
	case strings.HasSuffix(named, ".json"), !madeID.MatchString(id), server != "" && !hostLike.MatchString(server):
		return false
	}
	_, err := os.Stat(named)
	return err != nil
}

// fetchRecord also takes the id of a match's table, whose link is the one that players pass around.
func fetchRecord(ctx context.Context, c *client.Client, id string) (string, error) {
	reply, err := c.Matches.GetRecord(ctx, &rulesv1.GetRecordRequest{MatchId: id})
	if status.Code(err) != codes.NotFound {
		return reply.GetRecord(), err
	}
	found, err := c.Tables.GetTable(ctx, &lobbyv1.GetTableRequest{TableId: id})
	switch {
	case status.Code(err) == codes.NotFound:
		return "", fmt.Errorf("%s has no match %q, and there is no such file", c.URL(), id)
	case err != nil:
		return "", err
	case found.GetTable().GetMatchId() == "":
		return "", errors.New("no match has begun at that table")
	}
	reply, err = c.Matches.GetRecord(ctx, &rulesv1.GetRecordRequest{MatchId: found.GetTable().GetMatchId()})
	return reply.GetRecord(), err
}
