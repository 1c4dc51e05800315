package mail

import (
	"testing"
	"time"
	_ "time/tzdata"
)

func TestADigestComesOnceADayAlsoWhenTheClocksChange(t *testing.T) {
	zone, err := time.LoadLocation("Europe/Amsterdam")
	if err != nil {
		t.Fatal(err)
	}
	for hour := range 24 {
		settings := Settings{DigestHour: hour}
		_, due := settings.DigestTimes(time.Date(2027, time.January, 1, 12, 0, 0, 0, time.UTC), zone)
		for range 365 {
			last, next := settings.DigestTimes(due, zone)
			if gap := next.Sub(due); !last.Equal(due) || gap < 23*time.Hour || gap > 25*time.Hour {
				t.Fatalf("at %v, the last is %v and the next %v", due, last, next)
			}
			due = next
		}
	}
}
