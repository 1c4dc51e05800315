package refusal

import (
	"strings"
	"testing"

	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"
)

func TestArgumentsStayText(t *testing.T) {
	err := build(codes.NotFound, "NO_NAME", "no {name} on level {level}", "name", "{level} %s \xff", "level", 2)
	if got, want := status.Convert(err).Message(), "no {level} %s  on level 2"; got != want || Reason(err) != "NO_NAME" {
		t.Errorf("got %q (%s), want %q", got, Reason(err), want)
	}
	long := build(codes.NotFound, "NO_NAME", "{name}", "name", strings.Repeat("é", 100_000))
	if got := status.Convert(long).Message(); got != strings.Repeat("é", 100)+"…" {
		t.Errorf("a long argument came back as %d bytes", len(got))
	}
}

func TestAWaitIsWordedForPeople(t *testing.T) {
	for seconds, want := range map[int]string{1: "a second", 30: "30 seconds", 713: "12 minutes", 86400: "24 hours"} {
		if got := status.Convert(TooManyChanges(seconds)).Message(); !strings.HasSuffix(got, "try again in "+want) {
			t.Errorf("got %q, want %s", got, want)
		}
	}
}
