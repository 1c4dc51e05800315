package friends

// Presence has no stream of its own. It rides on two that a page has open anyway.

import (
	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
)

type visitedAccounts struct {
	lobbyv1.AccountServiceServer
	s *Service
}

// NoteVisitsToAccounts makes whoever follows the changes to accounts count as online. Every page does.
func (s *Service) NoteVisitsToAccounts(accounts lobbyv1.AccountServiceServer) lobbyv1.AccountServiceServer {
	return visitedAccounts{accounts, s}
}

func (v visitedAccounts) WatchAccountChanges(request *lobbyv1.WatchAccountChangesRequest, stream lobbyv1.AccountService_WatchAccountChangesServer) error {
	v.s.NoteVisit(stream.Context(), "")
	return v.AccountServiceServer.WatchAccountChanges(request, stream)
}

type visitedTables struct {
	lobbyv1.TableServiceServer
	s *Service
}

// NoteVisitsToTables makes whoever follows a table by its match count as being at that match. Its page and the terminal do.
func (s *Service) NoteVisitsToTables(tables lobbyv1.TableServiceServer) lobbyv1.TableServiceServer {
	return visitedTables{tables, s}
}

func (v visitedTables) WatchTable(request *lobbyv1.WatchTableRequest, stream lobbyv1.TableService_WatchTableServer) error {
	v.s.NoteVisit(stream.Context(), request.GetMatchId())
	return v.TableServiceServer.WatchTable(request, stream)
}
