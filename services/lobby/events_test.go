package lobby_test

import (
	"bytes"
	"fmt"
	"testing"
	"time"

	"github.com/nats-io/nats.go"
	"google.golang.org/protobuf/proto"

	"github.com/otys-online/otys/internal/testkit/freeport"
	eventsv1 "github.com/otys-online/otys/pkg/api/events/v1"
)

func TestEventsTellATablesLifeWithoutNames(t *testing.T) {
	s := start(t)
	s.Config.NATS.Listen, s.Config.NATS.Password = freeport.Address(), password
	s.Restart()
	conn := must(nats.Connect(s.Config.NATS.Listen, nats.UserInfo("subscriber", password)))
	defer conn.Close()
	subscription := must(conn.SubscribeSync("otys.lobby.>"))
	if err := conn.Flush(); err != nil {
		t.Fatal(err)
	}
	ada, bo := s.Guest("Deep Diver"), s.Guest("Pearl Fisher")
	table := s.game(ada, bo)
	s.resign(bo, table.GetMatchId())

	states, accounts := map[int32]string{}, map[string]bool{}
	for len(states) < 4 || len(accounts) < 2 {
		message := must(subscription.NextMsg(time.Minute))
		if bytes.Contains(message.Data, []byte(ada.Name)) || bytes.Contains(message.Data, []byte(bo.Name)) {
			t.Errorf("%s has a name: %q", message.Subject, message.Data)
		}
		var changed eventsv1.TableChanged
		switch message.Subject {
		case "otys.lobby.account." + ada.ID, "otys.lobby.account." + bo.ID:
			accounts[message.Subject] = true
		case "otys.lobby.table." + table.GetId():
			if err := proto.Unmarshal(message.Data, &changed); err != nil {
				t.Fatal(err)
			}
			states[changed.GetVersion()] = fmt.Sprint(changed.GetState(), "/", len(changed.GetSeatedIds()))
		}
	}
	equal(t, "the table's versions", fmt.Sprint(states), "map[1:open/1 2:starting/2 3:playing/2 4:finished/2]")
}
