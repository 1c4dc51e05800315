package access

import (
	"bufio"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"
	"google.golang.org/grpc/metadata"
	"google.golang.org/protobuf/encoding/protojson"
	"google.golang.org/protobuf/types/dynamicpb"

	"github.com/otys-online/otys/internal/testkit/servertest"
	"github.com/otys-online/otys/services/server"
)

// description is the OpenAPI file that a server has.
type description struct {
	Paths map[string]map[string]struct {
		Parameters []struct{ Name string }
	}
	schemas *jsonschema.Compiler
}

func fetchDescription(t *testing.T, s *servertest.Server) *description {
	_, text := ask(t.Context(), t, http.MethodGet, s.URL+"/openapi.json", "")
	d, whole := &description{schemas: jsonschema.NewCompiler()}, map[string]any{}
	for _, into := range []any{d, &whole} {
		if err := json.Unmarshal([]byte(text), into); err != nil {
			t.Fatal(err)
		}
	}
	// The file leaves room for the fields of later releases. This one must have none that it does not name.
	for _, schema := range whole["components"].(map[string]any)["schemas"].(map[string]any) {
		schema.(map[string]any)["additionalProperties"] = false
	}
	d.schemas.AssertFormat()
	if err := d.schemas.AddResource("otys:openapi", whole); err != nil {
		t.Fatal(err)
	}
	return d
}

// check holds JSON to the schema at some place in the file.
func (d *description) check(t *testing.T, text string, place ...string) {
	t.Helper()
	pointer := "otys:openapi#"
	for _, step := range append(place, "schema") {
		pointer += "/" + strings.ReplaceAll(step, "/", "~1")
	}
	schema, err := d.schemas.Compile(pointer)
	if err != nil {
		t.Fatalf("%v, for %.300s", err, text)
	}
	value, err := jsonschema.UnmarshalJSON(strings.NewReader(text))
	if err == nil {
		err = schema.Validate(value)
	}
	if err != nil {
		t.Errorf("%v, in %.300s", err, text)
	}
}

// ask makes a request as the context's caller, and returns the reply, or a stream's first line.
func ask(ctx context.Context, t *testing.T, method, address, body string) (_ reply, text string) {
	t.Helper()
	request, err := http.NewRequestWithContext(ctx, method, address, strings.NewReader(body))
	if err != nil {
		t.Fatal(err)
	}
	sent, _ := metadata.FromOutgoingContext(ctx)
	request.Header["Authorization"] = sent.Get("authorization")
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	got := reply{response.StatusCode, response.Header.Get("Content-Type"), response.Header.Get("Cache-Control")}
	lines := bufio.NewReader(response.Body)
	for got.mediaType == "application/x-ndjson" {
		if text, _ = lines.ReadString('\n'); text != "\n" {
			return got, text
		}
	}
	all, err := io.ReadAll(lines)
	if err != nil {
		t.Fatal(err)
	}
	return got, string(all)
}

type reply struct {
	status             int
	mediaType, caching string
}

// flatten writes JSON as the parameters of a URL.
func flatten(into url.Values, name string, value any) {
	switch value := value.(type) {
	case map[string]any:
		for field, inner := range value {
			flatten(into, strings.TrimPrefix(name+"."+field, "."), inner)
		}
	case []any:
		for _, item := range value {
			flatten(into, name, item)
		}
	default:
		into.Add(name, fmt.Sprint(value))
	}
}

// If this fails after a change in proto/, run "make generate".
func TestTheOpenAPIFileIsTrueToEveryCall(t *testing.T) {
	t.Parallel()
	s := servertest.Start(t, allowOwnAddress, withMail(t), func(config *server.Config) { config.Bots.Effort = 100 })
	d := fetchDescription(t, s)
	callers, public := []who{guest, organiser, bot, operator}, map[string]bool{}
	for _, row := range access {
		path := "/otys." + row.method
		if row.allowed == services {
			continue
		}
		public[path] = true
		t.Run(row.method, func(t *testing.T) {
			scene := newScene(t, s, callers[slices.IndexFunc(callers, func(caller who) bool { return row.allowed&caller != 0 })])
			// The server also takes other spellings than the one that the file gives.
			message := dynamicpb.NewMessage(methods()[row.method].Input())
			if err := protojson.Unmarshal([]byte(scene.fill(row.request)), message); err != nil {
				t.Fatal(err)
			}
			request := protojson.Format(message)
			try := func(ctx context.Context, method, query, body string) reply {
				t.Helper()
				got, text := ask(ctx, t, strings.ToUpper(method), s.URL+path+query, body)
				if got.status == http.StatusOK {
					d.check(t, text, "paths", path, method, "responses", strconv.Itoa(got.status), "content", got.mediaType)
				} else {
					d.check(t, text, "components", "responses", "Refusal", "content", got.mediaType)
				}
				return got
			}
			d.check(t, request, "paths", path, "post", "requestBody", "content", "application/json")
			if got := try(scene.ctx, "post", "", request); got.status != http.StatusOK {
				t.Errorf("its POST gave %d", got.status)
			}

			query := url.Values{}
			get, described := d.Paths[path]["get"]
			if described {
				fields, _ := jsonschema.UnmarshalJSON(strings.NewReader(request))
				flatten(query, "", fields)
			}
			for name := range query {
				if !slices.Contains(get.Parameters, struct{ Name string }{name}) {
					t.Errorf("its GET lacks the parameter %s", name)
				}
			}
			if got := try(scene.ctx, "get", "?"+query.Encode(), ""); (got.status == http.StatusOK) != described || !strings.Contains(got.caching, "no-store") {
				t.Errorf("its GET with a token gave %v; described: %t", got, described)
			}
			// An id of a match or a table, or a link's code, may be a secret.
			secret := slices.ContainsFunc(get.Parameters, func(parameter struct{ Name string }) bool {
				return slices.Contains([]string{"matchId", "line.matchId", "tableId", "code", "id", "hash"}, parameter.Name)
			})
			if got := try(t.Context(), "get", "?"+query.Encode(), ""); secret && strings.Contains(got.caching, "public") {
				t.Error("a shared cache may keep what a secret gave")
			}
		})
	}
	for path := range d.Paths {
		if !public[path] {
			t.Errorf("%s is described, and is not public", path)
		}
	}
}
