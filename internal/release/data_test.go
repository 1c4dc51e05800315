package release_test

import (
	"encoding/json"
	"flag"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"
	"google.golang.org/protobuf/encoding/protojson"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protoreflect"

	"github.com/otys-online/otys/internal/testkit/servertest"
	"github.com/otys-online/otys/internal/testkit/testclock"
	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	scoringv1 "github.com/otys-online/otys/pkg/api/scoring/v1"
	"github.com/otys-online/otys/pkg/otys"
	"github.com/otys-online/otys/services/server"
	"github.com/otys-online/otys/services/server/backup"
)

var newFolder = flag.String("write-data", "", "write this release's data folder as testdata/`NAME`")

const password = "a long enough password"

// corrections mend the wrong results in a release's stored replies.
var corrections = map[string]*strings.Replacer{
	// The rating that a player began with counts for their highest.
	"format-1": strings.NewReplacer(`"peakRating":1157`, `"peakRating":1200`),
}

// manifest says what is in a stored data folder.
type manifest struct {
	Time                         time.Time
	MemberID, MemberName         string
	GuestToken                   string
	Finished, Running, OpenTable string
	Record                       string
	// View and Profile are replies of that release, as JSON.
	View, Profile json.RawMessage
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestTheDataOfEveryReleaseOpensAndItsGameFinishes(t *testing.T) {
	if *newFolder != "" {
		writeData(t, filepath.Join("testdata", *newFolder))
	}
	releases, err := os.ReadDir("testdata")
	check(t, err)
	for _, release := range releases {
		t.Run(release.Name(), func(t *testing.T) {
			dir := filepath.Join("testdata", release.Name())
			text, err := os.ReadFile(filepath.Join(dir, "manifest.json"))
			check(t, err)
			var m manifest
			if correction, ok := corrections[release.Name()]; ok {
				text = []byte(correction.Replace(string(text)))
			}
			check(t, json.Unmarshal(text, &m))

			folder := backup.Place{DataDir: t.TempDir()}
			check(t, os.CopyFS(folder.DataDir, os.DirFS(filepath.Join(dir, "data"))))
			m.verify(t, folder)
			restored := backup.Place{DataDir: t.TempDir(), DatabaseURL: servertest.Database(t)}
			check(t, backup.Restore(t.Context(), filepath.Join(dir, "backup.zip"), restored))
			m.verify(t, restored)
		})
	}
}

func (m manifest) verify(t *testing.T, place backup.Place) {
	s := servertest.Start(t, func(config *server.Config) {
		config.NATS.Listen, config.NATS.Password = "127.0.0.1:0", password
		config.DataDir, config.DatabaseURL = place.DataDir, place.DatabaseURL
		config.Clock.(*testclock.Clock).Set(m.Time.Add(time.Minute))
	})
	signedIn, err := s.Accounts.SignIn(t.Context(), &lobbyv1.SignInRequest{Name: m.MemberName, Password: password})
	check(t, err)
	member := servertest.Player{ID: m.MemberID, Ctx: servertest.WithToken(t.Context(), signedIn.Token)}

	profile, err := s.Scoring.GetProfile(t.Context(), &scoringv1.GetProfileRequest{AccountId: m.MemberID})
	check(t, err)
	wantAllOf(t, m.Profile, profile)
	running, err := s.Matches.GetMatch(member.Ctx, &rulesv1.GetMatchRequest{MatchId: m.Running})
	check(t, err)
	wantAllOf(t, m.View, running)

	record, err := s.Matches.GetRecord(t.Context(), &rulesv1.GetRecordRequest{MatchId: m.Finished})
	check(t, err)
	if replay(t, record.Record) != replay(t, m.Record) {
		t.Error("the finished match has another end")
	}
	fed, err := s.Feed.ListFeed(t.Context(), &scoringv1.ListFeedRequest{Records: true})
	check(t, err)
	if len(fed.Entries) != 1 || fed.Entries[0].Cursor != "1" || fed.Entries[0].Record != record.Record || !fed.Entries[0].Rated {
		t.Errorf("the feed has %v", fed)
	}
	s.PlayOut(member, m.Running)
	s.AwaitRatedGames(member, 2)
	joined, err := s.Tables.JoinTable(servertest.WithToken(t.Context(), m.GuestToken), &lobbyv1.JoinTableRequest{TableId: m.OpenTable})
	if err != nil || joined.Table.MatchId == "" {
		t.Errorf("the guest's joining the open table gave %v, %v", joined, err)
	}
	wantResultEvents(t, s, m.Running)
}

// wantResultEvents waits until both streams have the end of a match.
func wantResultEvents(t *testing.T, s *servertest.Server, matchID string) {
	conn, err := nats.Connect(s.Addresses.NATS, nats.UserInfo("subscriber", password))
	check(t, err)
	defer conn.Close()
	streams, err := jetstream.New(conn)
	check(t, err)
	for _, stream := range []string{"OTYS", "OTYS_RESULTS"} {
		consumer, err := streams.CreateConsumer(t.Context(), stream, jetstream.ConsumerConfig{FilterSubject: "otys.match." + matchID + ".finished"})
		check(t, err)
		_, err = consumer.Next(jetstream.FetchMaxWait(time.Minute))
		check(t, err)
	}
}

func replay(t *testing.T, text string) otys.State {
	record, err := otys.ParseRecord([]byte(text))
	check(t, err)
	end, err := record.Replay(nil)
	check(t, err)
	return end
}

// wantAllOf compares a reply with an old one, which may lack fields that have been added since.
func wantAllOf(t *testing.T, oldJSON []byte, reply proto.Message) {
	t.Helper()
	old := reply.ProtoReflect().New()
	check(t, protojson.Unmarshal(oldJSON, old.Interface()))
	if !holds(reply.ProtoReflect(), old) {
		t.Errorf("the reply was\n%v\nand is\n%v", old.Interface(), reply)
	}
}

func holds(now, old protoreflect.Message) (same bool) {
	same = true
	old.Range(func(field protoreflect.FieldDescriptor, was protoreflect.Value) bool {
		switch is := now.Get(field); {
		case field.Message() == nil || field.IsMap():
			same = is.Equal(was)
		case field.IsList():
			same = is.List().Len() == was.List().Len()
			for i := 0; same && i < was.List().Len(); i++ {
				same = holds(is.List().Get(i).Message(), was.List().Get(i).Message())
			}
		default:
			same = holds(is.Message(), was.Message())
		}
		return same
	})
	return same
}

// writeData leaves a member with a rating, a timed game in an edition whose file has gone, a guest and an open table.
func writeData(t *testing.T, dir string) {
	check(t, os.Mkdir(dir, 0o755)) // A release's data is never written again.
	s := servertest.Start(t)
	components := otys.DefaultEdition().Components
	components.Name, components.TargetPrestige = "short", 14
	edition, err := json.Marshal(components)
	check(t, err)
	editionFile := filepath.Join(s.Config.DataDir, server.EditionsDir, "short.json")
	check(t, os.WriteFile(editionFile, edition, 0o600))

	member, guest := s.Guest("Дайвер"), s.Guest("visitor")
	_, err = s.Accounts.SetPassword(member.Ctx, &lobbyv1.SetPasswordRequest{Password: password})
	check(t, err)
	m := manifest{Time: s.Clock.Now(), MemberID: member.ID, MemberName: member.Name, GuestToken: guest.Token}
	m.Finished = s.PlayOut(member, s.StartBotMatch(member)).MatchId
	s.AwaitRatedGames(member, 1)
	record, err := s.Matches.GetRecord(t.Context(), &rulesv1.GetRecordRequest{MatchId: m.Finished})
	check(t, err)

	table, err := s.Tables.CreateTable(member.Ctx, &lobbyv1.CreateTableRequest{Players: 2, Bots: []string{"medium"}, Rated: true, Options: &rulesv1.MatchOptions{
		Edition: "short", DesignerVariant: true, TimeControl: &rulesv1.TimeControl{BankSeconds: 600, IncrementSeconds: 10},
	}})
	check(t, err)
	view, err := s.PlayUntil(member.Ctx, table.Table.MatchId, func(v *rulesv1.View) bool { return v.Seq > 40 && len(v.LegalMoves) > 0 })
	check(t, err)
	open, err := s.Tables.CreateTable(member.Ctx, &lobbyv1.CreateTableRequest{Players: 2})
	check(t, err)
	profile, err := s.Scoring.GetProfile(t.Context(), &scoringv1.GetProfileRequest{AccountId: member.ID})
	check(t, err)
	m.Record, m.Running, m.OpenTable = record.Record, view.MatchId, open.Table.Id
	m.View, m.Profile = []byte(protojson.Format(&rulesv1.GetMatchResponse{View: view})), []byte(protojson.Format(profile))

	s.Stop()
	check(t, os.Remove(editionFile))
	check(t, backup.Write(t.Context(), backup.Place{DataDir: s.Config.DataDir}, filepath.Join(dir, "backup.zip")))
	check(t, os.CopyFS(filepath.Join(dir, "data"), os.DirFS(s.Config.DataDir)))
	text, err := json.Marshal(m)
	check(t, err)
	check(t, os.WriteFile(filepath.Join(dir, "manifest.json"), text, 0o644))
}
