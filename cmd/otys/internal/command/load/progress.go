package load

import (
	"fmt"
	"io"

	"github.com/otys-online/otys/cmd/otys/internal/term/console"
)

// progress is a line that a terminal shows in place, and a log gets again and again.
type progress struct {
	out     io.Writer
	inPlace bool
}

func newProgress(out io.Writer) progress {
	_, inPlace := console.Terminal(out)
	return progress{out: out, inPlace: inPlace}
}

func (p progress) show(format string, args ...any) {
	p.clear()
	fmt.Fprintf(p.out, format, args...)
	if !p.inPlace {
		fmt.Fprintln(p.out)
	}
}

func (p progress) clear() {
	if p.inPlace {
		fmt.Fprint(p.out, "\r\x1b[K")
	}
}
