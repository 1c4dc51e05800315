package admin

import (
	"fmt"
	"strings"

	"google.golang.org/protobuf/types/known/timestamppb"

	"github.com/otys-online/otys/cmd/otys/internal/remote"
	"github.com/otys-online/otys/cmd/otys/internal/term/printable"
	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
)

func describe(account *lobbyv1.Account) string {
	return fmt.Sprintf("%s (%s)", remote.Name(account), printable.Line(account.GetId()))
}

func moment(stamp *timestamppb.Timestamp) string {
	return stamp.AsTime().Local().Format("2006-01-02 15:04 MST")
}

// until follows a word, and is empty for what has no end.
func until(end *timestamppb.Timestamp) string {
	if end == nil {
		return ""
	}
	return " until " + moment(end)
}

// enumWord turns REPORT_KIND_NAME into "name".
func enumWord(value fmt.Stringer) string {
	name := value.String()
	return strings.ToLower(name[strings.LastIndex(name, "_")+1:])
}
