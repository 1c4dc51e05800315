package export

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"slices"
	"unicode/utf8"

	"github.com/gofrs/flock"

	"github.com/otys-online/otys/internal/feed"
	"github.com/otys-online/otys/internal/spreadsheet"
	scoringv1 "github.com/otys-online/otys/pkg/api/scoring/v1"
)

// tailBytes of a file hold its last lines, however long their records are.
const tailBytes = 4 << 20

// format is a way to write entries as lines.
type format interface {
	// heading comes before the first entry.
	heading() string
	// opening is how every such file begins, after its byte order mark.
	opening() string
	appendEntry(to []byte, entry *scoringv1.FeedEntry) ([]byte, error)
	// parse reads a line after the heading, and reports whether it is one that appendEntry writes.
	parse(text []byte) (_ line, ok bool)
}

// mark tells an entry from every other, also of other servers.
type mark struct {
	cursor  feed.Cursor
	matchID string
	// finished is in seconds. A match that was running in a backup ends again after the restore, maybe under the same number.
	finished int64
}

func markOf(entry *scoringv1.FeedEntry) mark {
	cursor, _ := feed.ParseCursor(entry.GetCursor()) // The server wrote it.
	return mark{cursor, entry.GetMatchId(), entry.GetFinishTime().GetSeconds()}
}

type line struct {
	mark
	endsEntry, isResult, hasRecord bool
}

// precedes is false for lines that have been sorted, or that lack the end of an entry. Going on from the last line of
// such a file would repeat or drop some.
func (l line) precedes(next line) bool {
	if l.endsEntry {
		return l.cursor.Compare(next.cursor) < 0
	}
	return l.mark == next.mark
}

// dataSet is a file that is all its own state: its last whole entry says where to go on.
type dataSet struct {
	file   *os.File
	lock   *flock.Flock
	format format
	// last is the last whole entry, which ends at size. What follows that was cut short.
	last  mark
	size  int64
	added int
}

// openDataSet changes nothing in a file that exists.
func openDataSet(path string, form format, records bool) (*dataSet, error) {
	file, err := os.OpenFile(path, os.O_RDWR|os.O_CREATE, 0o666)
	if err != nil {
		return nil, err
	}
	d := &dataSet{file: file, lock: flock.New(path + ".lock"), format: form}
	if err := d.takeLock(); err != nil {
		return nil, errors.Join(err, file.Close())
	}
	if err := d.findEnd(records); err != nil {
		return nil, errors.Join(err, d.close())
	}
	return d, nil
}

func (d *dataSet) takeLock() error {
	if info, err := d.file.Stat(); err != nil || !info.Mode().IsRegular() {
		return errors.Join(err, fmt.Errorf("%s is not an ordinary file", d.file.Name()))
	}
	locked, err := d.lock.TryLock()
	if err == nil && !locked {
		return fmt.Errorf("another otys export is writing %s", d.file.Name())
	}
	return err
}

func (d *dataSet) findEnd(records bool) error {
	info, err := d.file.Stat()
	if err != nil {
		return err
	}
	foreign := fmt.Errorf("%s is not as otys export writes it, or another program has changed it; name a new file", d.file.Name())
	opening := []byte(d.format.opening())
	start, err := d.read(0, min(info.Size(), int64(len(spreadsheet.ByteOrderMark)+len(opening))))
	if err != nil {
		return err
	}
	// It may have been cut short even there.
	if bare := withoutMark(start); !bytes.HasPrefix(bare, opening) && !bytes.HasPrefix(opening, bare) && !bytes.HasPrefix([]byte(d.format.heading()), start) {
		return foreign
	}
	from := max(0, info.Size()-tailBytes)
	tail, err := d.read(from, info.Size())
	if err != nil {
		return err
	}
	// later is the line below. newest is the last result that is whole.
	var later, newest *line
	end := info.Size()
	for _, text := range slices.Backward(slices.Collect(bytes.Lines(tail))) {
		lineEnd, whole := end, bytes.HasSuffix(text, []byte("\n"))
		end -= int64(len(text))
		text = withoutMark(text)
		if !whole || end == from && from > 0 || len(text) == 0 || bytes.Equal(text, opening) {
			continue
		}
		found, ok := d.format.parse(text)
		if !ok || !utf8.Valid(text) || later != nil && !found.precedes(*later) {
			return foreign
		}
		if later = &found; found.endsEntry && d.size == 0 {
			d.last, d.size = found.mark, lineEnd
		}
		if d.size > 0 && found.isResult && newest == nil {
			newest = &found
		}
	}
	if newest != nil {
		return d.checkRecords(newest.hasRecord, records)
	}
	if d.size == 0 && from > 0 {
		return foreign
	}
	return nil
}

func (d *dataSet) checkRecords(has, wanted bool) error {
	switch {
	case has && !wanted:
		return fmt.Errorf("%s has records; add --records to go on with it", d.file.Name())
	case wanted && !has:
		return fmt.Errorf("%s has no records; leave out --records to go on with it, or name a new file", d.file.Name())
	}
	return nil
}

// withoutMark drops the byte order mark, and the space around a line.
func withoutMark(text []byte) []byte {
	return bytes.TrimSpace(bytes.TrimPrefix(text, []byte(spreadsheet.ByteOrderMark)))
}

func (d *dataSet) read(from, to int64) ([]byte, error) {
	data := make([]byte, to-from)
	_, err := d.file.ReadAt(data, from)
	return data, err
}

// add writes entries in place of whatever was cut short.
func (d *dataSet) add(entries []*scoringv1.FeedEntry) (err error) {
	var data []byte
	if d.size == 0 {
		data = []byte(d.format.heading())
	}
	last := d.last
	for _, entry := range entries {
		if data, err = d.format.appendEntry(data, entry); err != nil {
			return err
		}
		last = markOf(entry)
	}
	if err := d.file.Truncate(d.size); err != nil {
		return err
	}
	if _, err := d.file.WriteAt(data, d.size); err != nil {
		return err
	}
	d.last, d.size, d.added = last, d.size+int64(len(data)), d.added+len(entries)
	return nil
}

func (d *dataSet) close() error {
	err := errors.Join(d.file.Sync(), d.file.Close(), d.lock.Close())
	_ = os.Remove(d.lock.Path()) // One that is left behind stops nobody.
	return err
}
