package season

import (
	"strings"
	"testing"
	"time"
)

func TestAt(t *testing.T) {
	club := []string{"2026-09-15", "2027-01-10", "2027-08-31"}
	for _, test := range []struct {
		months             int
		starts             []string
		moment, start, end string
	}{
		{3, nil, "2026-12-31T23:59:59Z", "2026-10-01", "2027-01-01"},
		{3, nil, "2027-01-01T00:00:00Z", "2027-01-01", "2027-04-01"},
		{3, nil, "2027-01-01T00:30:00+01:00", "2026-10-01", "2027-01-01"},
		{12, nil, "1999-06-01T00:00:00Z", "1999-01-01", "2000-01-01"},
		{3, club, "2026-09-14T12:00:00Z", "2026-06-15", "2026-09-15"},
		{3, club, "2026-01-01T12:00:00Z", "2025-12-15", "2026-03-15"},
		{3, club, "2026-09-15T00:00:00Z", "2026-09-15", "2027-01-10"},
		{3, club, "2027-07-01T00:00:00Z", "2027-01-10", "2027-08-31"},
		{3, club, "2027-12-01T00:00:00Z", "2027-11-30", "2028-02-29"},
	} {
		calendar, err := NewCalendar(test.months, test.starts)
		if err != nil {
			t.Fatal(err)
		}
		moment, err := time.Parse(time.RFC3339, test.moment)
		if err != nil {
			t.Fatal(err)
		}
		got := calendar.At(moment)
		if got.ID() != test.start || got.End.Format(time.DateOnly) != test.end {
			t.Errorf("%s: got %v, want %s to %s", test.moment, got, test.start, test.end)
		}
	}
}

func TestNewCalendarNamesWhatIsWrong(t *testing.T) {
	for _, test := range []struct {
		months int
		starts []string
		want   string
	}{
		{0, nil, "from 1 to 120 months"},
		{3, []string{"1 May"}, `"1 May" is not a day`},
		{3, []string{"2027-05-01", "2027-05-01"}, "does not come after"},
	} {
		if _, err := NewCalendar(test.months, test.starts); err == nil || !strings.Contains(err.Error(), test.want) {
			t.Errorf("got %v, want %q", err, test.want)
		}
	}
}
