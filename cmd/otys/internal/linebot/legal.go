package linebot

import "github.com/otys-online/otys/pkg/client"

// IsLegal reports whether the server will take an answer to a turn.
func IsLegal(turn client.Turn, answer []string) (bool, error) {
	view, err := turn.Game()
	if err != nil {
		return false, err
	}
	_, illegal := check(view.Sample(0), answer)
	return illegal == nil, nil
}
