import { createClient } from "@connectrpc/connect";
import { transport } from "../api/transport";
import { LeagueService } from "../gen/otys/lobby/v1/league_service_pb";

export const leagues = createClient(LeagueService, transport);
