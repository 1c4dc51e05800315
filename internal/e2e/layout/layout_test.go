// Package layout_test holds the boundaries that docs/architecture.md draws between packages.
package layout_test

import (
	"encoding/json"
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/otys-online/otys/internal/testkit/gobuild"
)

const module = "github.com/otys-online/otys/"

// io matches what a package needs to reach a database, NATS or a service's loops.
const io = `database/sql$|modernc\.org/|github\.com/jackc/|github\.com/nats-io/|services/internal/(sqldb|bus|platform|outbox|rpc|watch)$`

// Each row forbids the packages that match from to reach those that match to, however many imports away.
var forbidden = []struct{ from, to, why string }{
	{`pkg/otys$`, `(pkg|internal|services|cmd)/|net$`, "the engine imports no other package of ours"},
	{`(pkg|examples)/`, `services/`, "a client needs none of the server"},
	{`services/\w+/internal/domain/`, io + `|services/\w+/internal/(api|store)\b`, "a domain has no I/O"},
	{`services/\w+/internal/store$`, `services/\w+/internal/api\b`, "handlers use the store, and not the other way round"},
	{`services/internal/(refusal|paging|ids|identity|clock)$`, io, "domains use these"},
	{`services/internal/`, `services/(rules|lobby|scoring|bots|notify|practice|gateway|server)\b`, "plumbing knows no service"},
	{`services/rules\b`, `services/(lobby|scoring|bots|notify|practice|gateway|server)\b`, "services talk over gRPC"},
	{`services/lobby\b`, `services/(rules|scoring|bots|notify|practice|gateway|server)\b`, "services talk over gRPC"},
	{`services/scoring\b`, `services/(rules|lobby|bots|notify|practice|gateway|server)\b`, "services talk over gRPC"},
	{`services/bots\b`, `services/(rules|lobby|scoring|notify|practice|gateway|server)\b`, "services talk over gRPC"},
	{`services/notify\b`, `services/(rules|lobby|scoring|bots|practice|gateway|server)\b`, "services talk over gRPC"},
	{`services/practice\b`, `services/(rules|lobby|scoring|bots|notify|gateway|server)\b`, "services talk over gRPC"},
	{`services/gateway\b`, `services/(rules|lobby|scoring|bots|notify|practice|server)\b`, "services talk over gRPC"},
	{`services/scoring/internal/api/directory$`, `services/scoring/internal/(api/ledger|store)$`, "a client of the lobby drives nothing"},
	{`cmd/otys$`, `internal/(testkit|e2e)/|testing$`, "the product holds no test tools"},
	{`cmd/otys/internal/term/`, `cmd/otys/internal/command/|services/`, "drawing knows no command"},
}

func root(t *testing.T) string {
	dir, err := gobuild.Root()
	if err != nil {
		t.Fatal(err)
	}
	return dir
}

// sources lists the Go files under a folder that are no tests. Reading them also tells go test when to run again.
func sources(t *testing.T, folder string) (files []string) {
	if err := filepath.WalkDir(filepath.Join(root(t), folder), func(path string, entry fs.DirEntry, err error) error {
		if err == nil && entry.Name() == "node_modules" {
			return filepath.SkipDir
		}
		if strings.HasSuffix(path, ".go") && !strings.HasSuffix(path, "_test.go") {
			files = append(files, path)
		}
		return err
	}); err != nil {
		t.Fatal(err)
	}
	return files
}

func TestNoPackageReachesWhatItMustNot(t *testing.T) {
	for _, folder := range []string{"cmd", "internal", "pkg", "services"} {
		sources(t, folder)
	}
	list := exec.Command("go", "list", "-json=ImportPath,Deps", "./...")
	list.Dir = root(t)
	output, err := list.Output()
	if err != nil {
		t.Fatal(err)
	}
	type listed struct {
		ImportPath string
		Deps       []string
	}
	var packages []listed
	for decoder := json.NewDecoder(strings.NewReader(string(output))); decoder.More(); {
		packages = append(packages, listed{})
		if err := decoder.Decode(&packages[len(packages)-1]); err != nil {
			t.Fatal(err)
		}
	}
	for _, rule := range forbidden {
		from, checked := regexp.MustCompile("^(?:"+rule.from+")"), 0
		to := regexp.MustCompile("^(?:" + rule.to + ")")
		for _, p := range packages {
			name := strings.TrimPrefix(p.ImportPath, module)
			if !from.MatchString(name) {
				continue
			}
			checked++
			for _, dep := range p.Deps {
				// The standard library has an internal/ too.
				if short, ours := strings.CutPrefix(dep, module); to.MatchString(short) && (ours || !strings.HasPrefix(dep, "internal/")) {
					t.Errorf("%s reaches %s, but %s", name, short, rule.why)
				}
			}
		}
		if checked == 0 {
			t.Errorf("no package matches %s", rule.from)
		}
	}
}

var statement = regexp.MustCompile(`\b(SELECT .+|INSERT INTO|UPDATE \w+ SET|DELETE FROM|WHERE|ORDER BY|JOIN \w+) `)

func TestAllOfAServicesSQLIsInItsStore(t *testing.T) {
	inStores := 0
	for _, path := range sources(t, "services") {
		name := filepath.ToSlash(path)
		if strings.Contains(name, "/services/internal/") || strings.Contains(name, "/services/server/") {
			continue
		}
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, parser.SkipObjectResolution)
		if err != nil {
			t.Fatal(err)
		}
		ast.Inspect(file, func(node ast.Node) bool {
			if text, ok := node.(*ast.BasicLit); ok && statement.MatchString(text.Value) {
				if strings.Contains(name, "/internal/store/") {
					inStores++
				} else {
					t.Errorf("%s has SQL: %.60s", name, text.Value)
				}
			}
			return true
		})
	}
	if inStores == 0 {
		t.Error("the test recognises no SQL")
	}
}
