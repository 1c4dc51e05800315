import { createClient } from "@connectrpc/connect";
import { HintService } from "../gen/otys/bots/v1/hint_service_pb";
import { AccountService } from "../gen/otys/lobby/v1/account_service_pb";
import { BotAccountService } from "../gen/otys/lobby/v1/bot_account_service_pb";
import { ChallengeService } from "../gen/otys/lobby/v1/challenge_service_pb";
import { FriendService } from "../gen/otys/lobby/v1/friend_service_pb";
import { TableService } from "../gen/otys/lobby/v1/table_service_pb";
import { TalkService } from "../gen/otys/lobby/v1/talk_service_pb";
import { TournamentService } from "../gen/otys/lobby/v1/tournament_service_pb";
import { CourtesyService } from "../gen/otys/rules/v1/courtesy_service_pb";
import { EditionService } from "../gen/otys/rules/v1/edition_service_pb";
import { MatchService } from "../gen/otys/rules/v1/match_service_pb";
import { NotebookService } from "../gen/otys/rules/v1/notebook_service_pb";
import { ScoringService } from "../gen/otys/scoring/v1/scoring_service_pb";
import { transport } from "./transport";

export const accounts = createClient(AccountService, transport);
export const botAccounts = createClient(BotAccountService, transport);
export const challenges = createClient(ChallengeService, transport);
export const courtesies = createClient(CourtesyService, transport);
export const editions = createClient(EditionService, transport);
export const friends = createClient(FriendService, transport);
export const hints = createClient(HintService, transport);
export const matches = createClient(MatchService, transport);
export const notebook = createClient(NotebookService, transport);
export const scoring = createClient(ScoringService, transport);
export const tables = createClient(TableService, transport);
export const talks = createClient(TalkService, transport);
export const tournaments = createClient(TournamentService, transport);

/** A request_id that makes a write safe to repeat. Plain HTTP has no crypto.randomUUID. */
export function newRequestId(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0")).join("");
}
