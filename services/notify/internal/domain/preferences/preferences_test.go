package preferences

import (
	"testing"
	"time"

	notifyv1 "github.com/otys-online/otys/pkg/api/notify/v1"
)

func TestQuietHoursFollowTheWallClockThroughChangesOfSummerTime(t *testing.T) {
	for zone, days := range map[string][]string{
		"Europe/Amsterdam": {"2027-03-27", "2027-10-30"}, "America/New_York": {"2027-03-13", "2027-11-06"}, "America/Santiago": {"2027-04-03", "2027-09-04"},
	} {
		for _, hours := range [][2]int32{{22 * 60, 8 * 60}, {23 * 60, 150}, {23 * 60, 90}, {150, 7 * 60}, {20 * 60, 0}} {
			chosen := &notifyv1.Preferences{TimeZone: zone, QuietHours: &notifyv1.QuietHours{Enabled: true, StartMinute: hours[0], EndMinute: hours[1]}}
			for _, day := range days {
				noon, _ := time.ParseInLocation(time.DateTime, day+" 12:00:00", Zone(chosen))
				for at := noon; at.Sub(noon) < 24*time.Hour; at = at.Add(30 * time.Minute) {
					minute := int32(at.Hour()*60 + at.Minute())
					want := minute >= hours[0] && minute < hours[1] || hours[0] > hours[1] && (minute >= hours[0] || minute < hours[1])
					_, until, quiet := Quiet(chosen, at)
					// An end that does not exist, or comes twice, may be an hour off.
					off := until.Sub(time.Date(noon.Year(), noon.Month(), noon.Day()+1, 0, int(hours[1]), 0, 0, noon.Location()))
					if quiet != want || quiet && (!until.After(at) || off.Abs() > time.Hour || hours[1] >= 7*60 && off != 0) {
						t.Errorf("with %v in %s, %v is quiet: %v, until %v", hours, zone, at, quiet, until)
					}
				}
			}
		}
	}
}
