package env

import (
	"bytes"
	"encoding/binary"
	"io"
	"slices"
	"strings"
	"testing"

	"github.com/otys-online/otys/pkg/otys"
)

// The tests of sdk/python play whole batches. These hold the bytes to docs/env.md.

func frame(text string, actions ...uint32) []byte {
	head, _ := binary.Append(nil, binary.LittleEndian, []uint32{uint32(len(text)), uint32(4 * len(actions))})
	whole, _ := binary.Append(append(head, text...), binary.LittleEndian, actions)
	return whole
}

func TestEachFrameGetsOneReplyWithItsArrays(t *testing.T) {
	var out bytes.Buffer
	cmd := Command()
	cmd.SetIn(bytes.NewReader(slices.Concat(
		frame(`{"op": "batch", "size": 2, "players": 3, "seeds": [1]}`), frame(`nonsense`, 1), frame(`{"op": "advance"}`, 64),
		frame(`{"op": "advance"}`, 64, 79), frame(`{"op": "advance"}`, 64, 65), frame(`{"op": "extract", "rows": [1]}`),
	)))
	cmd.SetOut(&out)
	cmd.SetArgs([]string{"--binary"})
	if err := cmd.ExecuteContext(t.Context()); err != nil {
		t.Fatal(err)
	}
	const batchBytes = 2 * (3*4 + 1 + 1 + 85 + 1159)
	var data [][]byte
	for _, want := range []struct {
		text   string
		length uint32
	}{
		{`{"ended":0}`, batchBytes}, {"BAD_REQUEST", 0}, {"4 bytes of data for each of 2 games", 0},
		{"game 1 of the batch: action 79 (skip) is illegal: play a key first", 0}, {`{"ended":0}`, batchBytes}, {`{"games":[{"game":1,`, 1159},
	} {
		text, length := binary.LittleEndian.Uint32(out.Next(4)), binary.LittleEndian.Uint32(out.Next(4))
		if got := string(out.Next(int(text))); !strings.Contains(got, want.text) || length != want.length {
			t.Fatalf("got %s with %d bytes, want %s with %d", got, length, want.text, want.length)
		}
		data = append(data, out.Next(int(length)))
	}
	if !bytes.HasSuffix(data[4], data[5]) || out.Len() != 0 {
		t.Errorf("the last row's observation is not that of its game, or %d bytes follow the replies", out.Len())
	}
}

func TestInputThatIsNoFrameEndsTheProgram(t *testing.T) {
	for input, want := range map[string]string{
		`{"op": "info"}` + "\n":              "lines of JSON go without --binary",
		string(frame(`{"op": "info"}`)[:12]): "unexpected EOF",
	} {
		if err := newSession(otys.DefaultEdition()).serveFrames(strings.NewReader(input), io.Discard); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %s", input, err, want)
		}
	}
}

func TestPrestigeStopsAt255OnlyInBytes(t *testing.T) {
	s := newSession(otys.DefaultEdition())
	ask(t, s, `{"op": "deal", "seeds": [1]}`)
	s.games[1].state.Boards[1].Prestige = 300
	if got := part(ask(t, s, `{"op": "observe", "games": [1]}`).Games[0], "board1.prestige"); got[0] != 300 {
		t.Errorf("JSON has %v", got)
	}
	s.binary = true
	ask(t, s, `{"op": "observe", "games": [1]}`)
	if got := s.data[boardStart(1)+1]; got != 255 {
		t.Errorf("the byte is %d", got)
	}
}

func BenchmarkDescribeBatch(b *testing.B) {
	s := newSession(otys.DefaultEdition())
	s.binary = true
	ask(b, s, `{"op": "batch", "size": 256, "seeds": [1]}`)
	for range 100 {
		ask(b, s, `{"op": "advise", "bot": "random"}`)
		s.answer([]byte(`{"op": "advance"}`), slices.Clone(s.data))
	}
	for b.Loop() {
		s.data = s.data[:0]
		s.describeBatch()
	}
	b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(256*b.N), "ns/game")
}
