package store

import "fmt"

// during names the step in which an error happened. A nil error stays nil.
func during(err error, step string, args ...any) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("%s: %w", fmt.Sprintf(step, args...), err)
}
