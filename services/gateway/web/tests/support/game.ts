import assert from "node:assert/strict";
import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { Locator, Page } from "playwright-core";
import { guest } from "./players";
import type { Server } from "./server";
import type { Site, Visitor } from "./site";

/** The parts of a view that the tests read. */
export interface View {
  seq: number;
  yourSeat: number;
  legalMoves: string[];
  revealingMoves: string[];
  result?: { places: number[]; prestige: number[] } | null;
  position: {
    round: number;
    turn: {
      seat: number;
      step: string;
      level: number;
      followers: number[];
      drawn: string[];
      effect?: { effect: { kind: string } } | null;
    };
    colony: { levels: { sponsor: number }[] };
    boards: { column: string[]; hand: string[]; credits: number; levels: { resources?: { metal: number } | null }[] }[];
  };
}

/** Adds an edition that is the built-in one with some changes. The server offers it after a restart. */
export async function offerEdition(
  server: Server,
  name: string,
  change: (builtIn: { divers: object }) => object,
): Promise<void> {
  const { json } = await server.call<{ json: string }>("rules.v1.EditionService/GetEdition", {});
  const builtIn = JSON.parse(json) as { divers: object };
  await mkdir(join(server.data, "editions"), { recursive: true });
  await writeFile(
    join(server.data, "editions", `${name}.json`),
    JSON.stringify({ ...builtIn, name, ...change(builtIn) }),
  );
}

export function allDivers({ divers }: { divers: object }, basic: object[], upgraded: object[]): object {
  return Object.fromEntries(Object.keys(divers).map((name) => [name, { basic, upgraded }]));
}

export const deciding = ".ot-game[data-busy=false]:has(.ot-dock.is-asking, .ot-dock.is-warning)";

// What a player who takes whatever is on offer would touch, in order of preference.
export const likings = [
  ".ot-button.is-contract",
  ".ot-button.is-primary",
  ".ot-button.is-option",
  ".ot-drawn .is-lit",
  ".ot-socket.is-lit",
  "[data-move=skip]",
];

/** A player in a match: one page, and the same account's calls to the API. */
export class Player {
  matchId = "";

  private constructor(
    readonly page: Page,
    private readonly touch: boolean,
    private readonly server: Server,
    private readonly token: string,
  ) {}

  /** A new guest, at a blank tab. */
  static async arrive(site: Site, name: string, visitor: Visitor = {}): Promise<Player> {
    return Player.signedIn(site, await guest(site.server, name), visitor);
  }

  /** An account that exists, at a blank tab. */
  static async signedIn(site: Site, account: { token: string }, visitor: Visitor): Promise<Player> {
    const page = await site.blankPage({ ...visitor, as: account });
    return new Player(page, visitor.phone ?? false, site.server, account.token);
  }

  /** Opens a match in another tab of the same browser, and waits for the player's turn there. */
  async inNewTab(matchId: string): Promise<Player> {
    const tab = new Player(await this.page.context().newPage(), this.touch, this.server, this.token);
    await tab.open(matchId);
    await tab.toMove();
    return tab;
  }

  /** Opens the match in a browser that has nothing stored. */
  async onAnotherDevice(site: Site, visitor: Visitor): Promise<Player> {
    const player = await Player.signedIn(site, { token: this.token }, visitor);
    await player.open(this.matchId);
    return player;
  }

  /** The same player at a tab that shows a match. */
  at(page: Page, matchId: string): Player {
    return Object.assign(new Player(page, this.touch, this.server, this.token), { matchId });
  }

  call<Reply>(method: string, request: object): Promise<Reply> {
    return this.server.call(method, request, this.token);
  }

  async createTable(request: object): Promise<{ id: string; matchId: string }> {
    return (await this.call<{ table: { id: string; matchId: string } }>("lobby.v1.TableService/CreateTable", request))
      .table;
  }

  async join(tableId: string): Promise<string> {
    return (await this.call<{ table: { matchId: string } }>("lobby.v1.TableService/JoinTable", { tableId })).table
      .matchId;
  }

  async open(matchId: string): Promise<void> {
    this.matchId = matchId;
    await this.page.goto(`/match/${matchId}`);
    await this.page.locator(".ot-game").waitFor();
  }

  /** Opens a new game against bots, and waits for the first turn. */
  async playBots(bots: string[], table: object = {}): Promise<void> {
    await this.open((await this.createTable({ players: bots.length + 1, bots, ...table })).matchId);
    await this.toMove();
  }

  /** The stored position, or what some moves would make of it. */
  async view(moves: string[] = []): Promise<View> {
    const { matchId } = this;
    const { view } = await this.call<{ view: View }>("rules.v1.MatchService/GetMatch", { matchId });
    if (moves.length === 0) return view;
    return (await this.call<{ view: View }>("rules.v1.MatchService/Preview", { matchId, seq: view.seq, moves })).view;
  }

  spot(name: string): Locator {
    return this.page.locator(`[data-spot="${name}"]`).first();
  }

  button(name: string | RegExp): Locator {
    return this.page.locator(".ot-dock, .ot-bar, .ot-cover, dialog").getByRole("button", { name });
  }

  get dock(): Locator {
    return this.page.locator(".ot-dock");
  }

  async toMove(): Promise<void> {
    await this.page.locator(deciding).waitFor();
  }

  /** The number of moves that the page shows, staged ones included. */
  async shownSeq(): Promise<number> {
    return Number(await this.page.locator(".ot-game[data-busy=false]").getAttribute("data-seq"));
  }

  async showing(seq: number): Promise<void> {
    await this.page.locator(`.ot-game[data-busy=false][data-seq="${seq}"]`).waitFor();
  }

  async press(target: Locator): Promise<void> {
    await (this.touch ? target.tap() : target.click());
  }

  /** Waits for a decision and touches the first thing on offer. It returns false once the game is over. */
  async touchNext(): Promise<boolean> {
    await this.page.locator(`${deciding}, .ot-results`).waitFor();
    const liked = await this.page.evaluate(
      (selectors) => !document.querySelector(".ot-results") && selectors.find((each) => document.querySelector(each)),
      likings,
    );
    assert(liked !== undefined, `nothing is on offer at "${await this.dock.innerText()}"`);
    if (liked) await this.press(this.page.locator(liked).first());
    return liked !== false;
  }

  async playToTheEnd(): Promise<void> {
    while (await this.touchNext());
  }

  /** Plays on until the server has stored more than it has now. */
  async playUntilStored(): Promise<void> {
    const { seq } = await this.view();
    while ((await this.view()).seq === seq) {
      await this.touchNext();
      await this.shownSeq();
    }
  }

  /** Plays for as long as the player is to move. */
  async playTurn(): Promise<void> {
    while ((await this.view()).legalMoves.length > 0) await this.playUntilStored();
  }

  /** The level on which a diver that takes a resource meets a sponsor that asks nothing. */
  async plainLevel(): Promise<number | undefined> {
    const { position, yourSeat } = await this.view();
    const divers = position.boards[yourSeat - 1]?.column.slice(3) ?? [];
    const index = divers.findIndex(
      (diver, each) =>
        ["metal", "plant", "fuel", "tech"].includes(diver) &&
        [1, 2, 5].includes(position.colony.levels[each]?.sponsor ?? 0),
    );
    return index < 0 ? undefined : index + 1;
  }
}
