package serve

import (
	"errors"
	"strconv"
	"strings"
	"time"
)

const day = 24 * time.Hour

// days is a flag for a long time, which takes "90d" as well as "36h".
type days struct{ value *time.Duration }

func (d days) Type() string { return "duration" }

func (d days) String() string {
	if *d.value == 0 {
		return "0"
	}
	if *d.value%day == 0 {
		return strconv.Itoa(int(*d.value/day)) + "d"
	}
	return d.value.String()
}

func (d days) Set(text string) error {
	if number, inDays := strings.CutSuffix(text, "d"); inDays {
		if count, err := strconv.ParseUint(number, 10, 16); err == nil {
			*d.value = time.Duration(count) * day
			return nil
		}
	}
	duration, err := time.ParseDuration(text)
	if err != nil || duration < 0 {
		return errors.New("give a time such as 90d or 36h")
	}
	*d.value = duration
	return nil
}
