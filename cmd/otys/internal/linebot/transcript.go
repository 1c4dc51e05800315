package linebot

import (
	"bytes"
	"encoding/json"
	"io"
	"time"
)

// Transcript writes down the lines that pass between otys and one copy of a program. A nil one writes nothing.
type Transcript struct {
	// Out gets one Write for each line. It must report its own failures, since a game goes on without it.
	Out  io.Writer
	Copy int
}

type transcriptLine struct {
	Time    time.Time       `json:"time"`
	Copy    int             `json:"copy"`
	Sent    json.RawMessage `json:"sent,omitempty"`
	Printed string          `json:"printed,omitempty"`
}

func (t *Transcript) sent(lines []byte) {
	for line := range bytes.Lines(lines) {
		t.write(transcriptLine{Sent: line})
	}
}

func (t *Transcript) printed(line string) { t.write(transcriptLine{Printed: line}) }

func (t *Transcript) write(line transcriptLine) {
	if t != nil {
		line.Time, line.Copy = time.Now().UTC(), t.Copy
		_ = json.NewEncoder(t.Out).Encode(line)
	}
}
