package deploy_test

import (
	"encoding/json"
	"io"
	"net/http"
	"os"
	"regexp"
	"strings"
	"testing"

	"go.yaml.in/yaml/v3"

	"github.com/otys-online/otys/internal/testkit/binarytest"
	"github.com/otys-online/otys/internal/testkit/freeport"
)

func read(t *testing.T, path string) []byte {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

// get returns the body of a 200 answer, and otherwise "".
func get(url string) string {
	response, err := http.Get(url)
	if err != nil {
		return ""
	}
	defer response.Body.Close()
	body, _ := io.ReadAll(response.Body)
	if response.StatusCode != http.StatusOK {
		return ""
	}
	return string(body)
}

// queries lists the expressions of the dashboard and the alerts.
func queries(t *testing.T) (expressions []string) {
	var dashboard struct {
		Panels []struct{ Targets []struct{ Expr string } }
	}
	var alerts struct {
		Groups []struct{ Rules []struct{ Expr string } }
	}
	if err := json.Unmarshal(read(t, "monitoring/dashboard.json"), &dashboard); err != nil {
		t.Fatal(err)
	}
	if err := yaml.Unmarshal(read(t, "monitoring/alerts.yaml"), &alerts); err != nil {
		t.Fatal(err)
	}
	for _, panel := range dashboard.Panels {
		for _, target := range panel.Targets {
			expressions = append(expressions, target.Expr)
		}
	}
	for _, rule := range alerts.Groups[0].Rules {
		expressions = append(expressions, rule.Expr)
	}
	return expressions
}

func TestTheDashboardAndAlertsNameOnlyMetricsThatExist(t *testing.T) {
	address := freeport.Address()
	binarytest.Serve(t, "--metrics-listen", address).FinishRatedGame()
	scraped := get("http://" + address + "/metrics")

	selector := regexp.MustCompile(`(otys_\w+)(?:\{(method="[^"]*")\})?`)
	for _, expression := range queries(t) {
		selectors := selector.FindAllStringSubmatch(expression, -1)
		if len(selectors) == 0 {
			t.Errorf("%q names none of our metrics", expression)
		}
		for _, found := range selectors {
			name, label := found[1], found[2]
			if !regexp.MustCompile(`(?m)^` + name + `[{ ].*` + regexp.QuoteMeta(label)).MatchString(scraped) {
				t.Errorf("the server has no series %s", strings.TrimSpace(name+" "+label))
			}
		}
	}
}
