package port

import (
	"bytes"
	"io"
	"testing"

	"pgregory.net/rapid"
)

func TestTheReadBufferKeepsEveryByteInOrder(t *testing.T) {
	sizes := rapid.SampledFrom([]int{1, 9, ownBytes - 1, ownBytes, ownBytes + 1, burstBytes, burstBytes + 1})
	rapid.Check(t, func(t *rapid.T) {
		var sent []byte
		var packets []io.Reader
		for _, size := range rapid.SliceOfN(sizes, 0, 6).Draw(t, "packets") {
			for range size {
				sent = append(sent, byte(len(sent)%251))
			}
			packets = append(packets, bytes.NewReader(sent[len(sent)-size:]))
		}
		var buffer readBuffer
		var got []byte
		from, reads := io.MultiReader(packets...), rapid.SliceOfN(sizes, 1, 4).Draw(t, "reads")
		for i, err := 0, error(nil); err == nil; i++ {
			p := make([]byte, reads[i%len(reads)])
			var n int
			n, err = buffer.read(from, p)
			got = append(got, p[:n]...)
		}
		if !bytes.Equal(got, sent) || buffer.borrowed != nil {
			t.Fatalf("got %d of %d bytes; keeps a borrowed buffer: %t", len(got), len(sent), buffer.borrowed != nil)
		}
	})
}
