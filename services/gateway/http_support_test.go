package gateway_test

import (
	"encoding/binary"
	"encoding/json"
	"io"
	"net/http"
	"strings"
	"testing"

	"google.golang.org/grpc"
)

const (
	createGuest    = "/otys.lobby.v1.AccountService/CreateGuest"
	getSession     = "/otys.lobby.v1.AccountService/GetSession"
	signOut        = "/otys.lobby.v1.AccountService/SignOut"
	listMatches    = "/otys.rules.v1.MatchService/ListMatches"
	getMatch       = "/otys.rules.v1.MatchService/GetMatch"
	getLeaderboard = "/otys.scoring.v1.ScoringService/GetLeaderboard"
	watchMatch     = "/otys.rules.v1.MatchService/WatchMatch"
	watchTurns     = "/otys.rules.v1.MatchService/WatchTurns"
)

type headers map[string]string

// answer is a whole HTTP response.
type answer struct {
	status  int
	header  http.Header
	cookies []*http.Cookie
	body    string
}

func send(t *testing.T, method, url string, body io.Reader, with headers) answer {
	t.Helper()
	request := must(http.NewRequestWithContext(t.Context(), method, url, body))
	for name, value := range with {
		request.Header.Set(name, value)
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	return answer{response.StatusCode, response.Header, response.Cookies(), string(must(io.ReadAll(response.Body)))}
}

func post(t *testing.T, url, body string, with headers) answer {
	t.Helper()
	return send(t, http.MethodPost, url, strings.NewReader(body), with)
}

func get(t *testing.T, url string, with headers) answer {
	t.Helper()
	return send(t, http.MethodGet, url, nil, with)
}

// field follows a path of names into the JSON body, and returns nil where there is nothing.
func (a answer) field(path ...string) any {
	var value any
	_ = json.Unmarshal([]byte(a.body), &value)
	for _, name := range path {
		if list, ok := value.([]any); ok && len(list) > 0 {
			value = list[0]
		}
		object, _ := value.(map[string]any)
		value = object[name]
	}
	return value
}

func (a answer) want(t *testing.T, status int, reason string) {
	t.Helper()
	if got, _ := a.field("details", "debug", "reason").(string); a.status != status || got != reason {
		t.Errorf("got %d %.300s, want %d with the reason %q", a.status, a.body, status, reason)
	}
}

// enveloped frames a message as streams and gRPC-Web do.
func enveloped(message string) string {
	return string(binary.BigEndian.AppendUint32([]byte{0}, uint32(len(message)))) + message
}

func readEnvelope(t *testing.T, from io.Reader) answer {
	t.Helper()
	var prefix [5]byte
	must(io.ReadFull(from, prefix[:]))
	message := make([]byte, binary.BigEndian.Uint32(prefix[1:]))
	must(io.ReadFull(from, message))
	return answer{body: string(message)}
}

// endOf reads a stream up to its error.
func endOf[T any](stream grpc.ServerStreamingClient[T]) error {
	for {
		if _, err := stream.Recv(); err != nil {
			return err
		}
	}
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
