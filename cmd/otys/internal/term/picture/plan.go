package picture

import (
	"fmt"

	"github.com/otys-online/otys/internal/words"
	"github.com/otys-online/otys/pkg/otys"
)

// Plan lists moves with what each does, up to the first that must end a Play.
func Plan(s otys.State, moves []otys.Move) (lines string, err error) {
	for _, move := range moves {
		if err := s.Check(move); err != nil {
			return "", fmt.Errorf("%q is illegal: %w", s.Edition.FormatMove(move), err)
		}
		lines += fmt.Sprintf("    %-22s %s\n", s.Edition.FormatMove(move), words.Move(&s.Position, move))
		if s.MustBeLast(move) {
			break
		}
		s.Apply(move)
	}
	return lines, nil
}
