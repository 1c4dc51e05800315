package store

import (
	"time"

	"google.golang.org/protobuf/types/known/timestamppb"
)

// A time that may be absent is stored as 0.

func optionalTime(millis int64) time.Time {
	if millis == 0 {
		return time.Time{}
	}
	return time.UnixMilli(millis)
}

func optionalStamp(millis int64) *timestamppb.Timestamp {
	if millis == 0 {
		return nil
	}
	return timestamppb.New(time.UnixMilli(millis))
}

func optionalMillis(stamp *timestamppb.Timestamp) int64 { return stamp.AsTime().UnixMilli() }
