import { createClient, type Interceptor } from "@connectrpc/connect";
import { createConnectTransport } from "@connectrpc/connect-web";
import { HintService } from "../gen/otys/bots/v1/hint_service_pb";
import { AccountService } from "../gen/otys/lobby/v1/account_service_pb";
import { BotAccountService } from "../gen/otys/lobby/v1/bot_account_service_pb";
import { ChallengeService } from "../gen/otys/lobby/v1/challenge_service_pb";
import { QueueService } from "../gen/otys/lobby/v1/queue_service_pb";
import { TableService } from "../gen/otys/lobby/v1/table_service_pb";
import { TournamentService } from "../gen/otys/lobby/v1/tournament_service_pb";
import { EditionService } from "../gen/otys/rules/v1/edition_service_pb";
import { MatchService } from "../gen/otys/rules/v1/match_service_pb";
import { ScoringService } from "../gen/otys/scoring/v1/scoring_service_pb";
import { expectAnswer } from "./stall";

const callTimeoutMs = 30_000;
const usualAnswerMs = 2500;

// The gateway honours its HttpOnly cookie only with this header, which another site's page cannot send.
const fromThePage: Interceptor = (next) => (request) => {
  request.header.set("Otys-Page", "1");
  return next(request);
};

// These think, or wait for a result, on purpose.
const slowByNature: unknown[] = [...HintService.methods, ScoringService.method.getMatchRating];

const noticeStalls: Interceptor = (next) => (request) =>
  slowByNature.includes(request.method) ? next(request) : next(request).finally(expectAnswer(usualAnswerMs));

// Unary calls only: streams go through stream.ts.
const transport = createConnectTransport({
  baseUrl: "/",
  defaultTimeoutMs: callTimeoutMs,
  interceptors: [fromThePage, noticeStalls],
});

export const accounts = createClient(AccountService, transport);
export const botAccounts = createClient(BotAccountService, transport);
export const challenges = createClient(ChallengeService, transport);
export const editions = createClient(EditionService, transport);
export const hints = createClient(HintService, transport);
export const matches = createClient(MatchService, transport);
export const queue = createClient(QueueService, transport);
export const scoring = createClient(ScoringService, transport);
export const tables = createClient(TableService, transport);
export const tournaments = createClient(TournamentService, transport);

/** A request_id that makes a write safe to repeat. Plain HTTP has no crypto.randomUUID. */
export function newRequestId(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0")).join("");
}
