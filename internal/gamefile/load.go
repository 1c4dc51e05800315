package gamefile

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"

	"github.com/otys-online/otys/pkg/otys"
)

// StandardInput is the file name that stands for standard input.
const StandardInput = "-"

// LoadEdition finds a built-in edition by its name, or else reads a file.
func LoadEdition(name string, stdin io.Reader) (*otys.Edition, error) {
	if edition, err := otys.BuiltinEdition(name); err == nil {
		return edition, nil
	}
	return load(name, stdin, maxEditionBytes, ReadEdition)
}

// LoadRecord reads a record file.
func LoadRecord(path string, stdin io.Reader) (otys.Record, error) {
	return load(path, stdin, maxRecordBytes, ReadRecord)
}

// LoadText reads a file of plain text, in any usual encoding, and gives it in UTF-8 with \n for its line ends.
func LoadText(path string, limit int64) (string, error) {
	return load(path, nil, limit, func(data []byte) (string, error) {
		if int64(len(data)) > limit {
			return "", fmt.Errorf("%s is larger than %d bytes", path, limit)
		}
		text, err := plainText(data)
		if err != nil {
			return "", fmt.Errorf("%s is not plain text; save it as text or CSV", path)
		}
		return string(text), nil
	})
}

func load[T any](path string, stdin io.Reader, limit int64, read func([]byte) (T, error)) (value T, err error) {
	data, err := readAtMost(path, stdin, limit+1)
	if pathError := new(fs.PathError); errors.As(err, &pathError) {
		err = pathError.Err
	}
	if err != nil {
		return value, fmt.Errorf("cannot read %s: %w", path, err)
	}
	value, err = read(data)
	if problems := (Problems{}); errors.As(err, &problems) && path != StandardInput {
		for i := range problems {
			problems[i].File = path
		}
	}
	return value, err
}

func readAtMost(path string, stdin io.Reader, limit int64) ([]byte, error) {
	if path == StandardInput && stdin != nil {
		return io.ReadAll(io.LimitReader(stdin, limit))
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return io.ReadAll(io.LimitReader(file, limit))
}
