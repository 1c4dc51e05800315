// Players who act through the API, to set the stage for a test in the browser.
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import type { Server } from "./server";
import { until } from "./wait";

export const password = "a long password";

export interface Player {
  /** The label that a bot sends with its moves. */
  botVersion?: string;
  id: string;
  name: string;
  token: string;
}

export interface Table {
  id: string;
  matchId: string;
}

export interface View {
  seq: number;
  seatToMove: number;
  legalMoves: string[];
}

export async function guest(server: Server, name: string): Promise<Player> {
  const reply = await server.call<{ account: { id: string }; token: string }>("lobby.v1.AccountService/CreateGuest", {
    name,
  });
  return { id: reply.account.id, name, token: reply.token };
}

export async function member(server: Server, name: string): Promise<Player> {
  const player = await guest(server, name);
  await server.call("lobby.v1.AccountService/SetPassword", { password }, player.token);
  return player;
}

export async function operate<Reply>(server: Server, method: string, request: object): Promise<Reply> {
  const token = await readFile(join(server.data, "operator-token"), "utf8");
  return server.call(`lobby.v1.OperatorService/${method}`, request, token.trim());
}

export async function askToBeFriends(server: Server, from: Player, to: Player): Promise<void> {
  await server.call("lobby.v1.FriendService/RequestFriend", { account: to.id }, from.token);
}

export async function createTable(server: Server, host: Player, request: object): Promise<Table> {
  return (await server.call<{ table: Table }>("lobby.v1.TableService/CreateTable", request, host.token)).table;
}

/** Seats a player, and returns the match's id if that fills the table. */
export async function joinTable(server: Server, tableId: string, player: Player): Promise<string> {
  return (await server.call<{ table: Table }>("lobby.v1.TableService/JoinTable", { tableId }, player.token)).table
    .matchId;
}

/** Starts a match between the players, and returns its id. */
export async function startMatch(
  server: Server,
  [host, ...others]: [Player, ...Player[]],
  rated = false,
): Promise<string> {
  const table = await createTable(server, host, { players: others.length + 1, rated });
  let matchId = "";
  for (const player of others) matchId = await joinTable(server, table.id, player);
  return matchId;
}

export async function viewOf(server: Server, matchId: string, player: Player): Promise<View> {
  return (await server.call<{ view: View }>("rules.v1.MatchService/GetMatch", { matchId }, player.token)).view;
}

/** Waits until the player is to move, or the match is over. */
export function awaitTurn(server: Server, matchId: string, player: Player): Promise<View> {
  return until(`${player.name} is to move`, async () => {
    const view = await viewOf(server, matchId, player);
    return (view.legalMoves.length > 0 || view.seatToMove === 0) && view;
  });
}

/** Plays for as long as the player is to move, carelessly: every effect is skipped. */
export async function passTurn(server: Server, matchId: string, player: Player): Promise<void> {
  let view = await viewOf(server, matchId, player);
  while (view.legalMoves.length > 0) {
    const moves = [view.legalMoves.find((each) => /^(key|x|skip|surface)\b/.test(each))];
    const request = { matchId, seq: view.seq, moves, botVersion: player.botVersion };
    ({ view } = await server.call<{ view: View }>("rules.v1.MatchService/Play", request, player.token));
  }
}

/** Plays a match against bots to its end, in the same way. */
export async function playOut(server: Server, matchId: string, player: Player): Promise<void> {
  while ((await awaitTurn(server, matchId, player)).seatToMove > 0) await passTurn(server, matchId, player);
}

export async function resign(server: Server, matchId: string, player: Player): Promise<void> {
  await server.call("rules.v1.MatchService/Resign", { matchId }, player.token);
}

/** A rated match that the loser resigns at once. It counts only on a server with --min-rounds 0. */
export async function beat(server: Server, winner: Player, loser: Player): Promise<void> {
  const matchId = await startMatch(server, [winner, loser], true);
  // No rating changes unless both have moved.
  for (const player of [winner, loser, winner]) await passTurn(server, matchId, player);
  await resign(server, matchId, loser);
  await server.call("scoring.v1.ScoringService/GetMatchRating", { matchId, wait: true });
}

/** Connects a bot that never moves. The text of its stream is known once the server ends it. */
export async function connectBot(server: Server, token: string, capacity: number): Promise<{ ended: Promise<string> }> {
  const list = () => server.call<{ bots: unknown[] }>("lobby.v1.BotAccountService/ListBots", {});
  const listed = (await list()).bots.length;
  const message = Buffer.from(JSON.stringify({ capacity }));
  const prefix = Buffer.alloc(5);
  prefix.writeUInt32BE(message.length, 1);
  const ended = fetch(`${server.url}/otys.rules.v1.MatchService/WatchTurns`, {
    method: "POST",
    headers: { "Content-Type": "application/connect+json", Authorization: `Bearer ${token}` },
    body: Buffer.concat([prefix, message]),
  }).then((reply) => reply.text());
  await until("the bot is listed", async () => (await list()).bots.length > listed);
  return { ended };
}
