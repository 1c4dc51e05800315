import { createClient } from "@connectrpc/connect";
import { useState } from "preact/hooks";
import { builtInName } from "../api/editions";
import { useAction } from "../api/hooks";
import { ensureAccount } from "../api/session";
import { transport } from "../api/transport";
import { ContractCard } from "../game/pieces/ContractCard";
import { RewardToken } from "../game/pieces/RewardToken";
import { contractText, effectsText, wordFor } from "../game/words/tiles";
import { BalanceService, type GetBalanceResponse, type WinRate } from "../gen/otys/bots/v1/balance_service_pb";
import type { Contract, Edition } from "../gen/otys/rules/v1/edition_pb";
import { decimal, percent } from "../i18n/format";
import { Choice, Form, playerCounts } from "../ui/forms";
import { DataTable, Panel } from "../ui/Page";
import type { PlayName } from "./playing";
import { t } from "./texts";

const balances = createClient(BalanceService, transport);

const cardsShown = 3;

interface Reports {
  own: GetBalanceResponse;
  house: GetBalanceResponse;
}

/** What stands out, in sentences. A seat stands out only if an even share is outside its interval. */
function findings({ games, shortOfTarget, winsBySeat, fulfilled }: GetBalanceResponse): string[] {
  const words = t().editions.balance;
  const even = 1 / winsBySeat.length;
  const unused = Object.values(fulfilled).filter((times) => times === 0).length;
  return [
    ...(shortOfTarget > 0 ? [words.shortOfTarget(shortOfTarget, games)] : []),
    ...winsBySeat.flatMap(({ rate, low }, index) => (low > even ? [words.seatAhead(index + 1, percent(rate))] : [])),
    ...(unused > 0 ? [words.unusedCards(unused)] : []),
  ];
}

function winText(wins: WinRate | undefined): string {
  return wins ? `${percent(wins.rate)} ± ${decimal((wins.high - wins.low) * 50, 0)}` : "";
}

function Figures({ own, house }: Reports) {
  const words = t().editions.balance;
  const sources = new Set([own, house].flatMap((report) => Object.keys(report.prestigeBySource)).sort());
  const rows: [string, (report: GetBalanceResponse) => string][] = [
    [words.rounds, (report) => `${decimal(report.meanRounds, 1)} (${report.minRounds}–${report.maxRounds})`],
    ...own.winsBySeat.map((_, index): (typeof rows)[number] => [
      words.seatWins(index + 1),
      (report) => winText(report.winsBySeat[index]),
    ]),
    ...[...sources].map((source): (typeof rows)[number] => [
      words.prestigeFrom(wordFor(words.sources, source)),
      (report) => decimal(report.prestigeBySource[source] ?? 0, 1),
    ]),
  ];
  return (
    <DataTable label={words.title}>
      <thead>
        <tr>
          <td />
          <th>{words.thisEdition}</th>
          <th>{builtInName}</th>
        </tr>
      </thead>
      <tbody>
        {rows.map(([label, figure]) => (
          <tr key={label}>
            <th scope="row">{label}</th>
            <td>{figure(own)}</td>
            <td>{figure(house)}</td>
          </tr>
        ))}
      </tbody>
    </DataTable>
  );
}

function Report({ edition, own, house }: Reports & { edition: Edition }) {
  const words = t().editions.balance;
  const found = findings(own);
  const times = ({ id }: Contract) => own.fulfilled[id] ?? 0;
  const ranked = edition.contracts.toSorted((a, b) => times(b) - times(a));
  const cards = (title: string, contracts: Contract[]) => (
    <>
      <h3>{title}</h3>
      <ul class="balance-pieces">
        {contracts.slice(0, cardsShown).map((contract) => (
          <li key={contract.id}>
            <ContractCard contract={contract} />
            <span class="visually-hidden">{contractText(contract)}</span>
            <small>{words.timesAGame(decimal(times(contract)))}</small>
          </li>
        ))}
      </ul>
    </>
  );
  const unusedTokens = edition.rewards.filter(({ id }) => own.unusedRewards.includes(id));
  return (
    <div class="stack balance-report">
      <div class={found.length > 0 ? "note warn" : "note good"} role="status">
        <p>{[words.played(own.games), ...(found.length > 0 ? found : [words.nothingFound])].join(" ")}</p>
      </div>
      <Figures own={own} house={house} />
      {cards(words.mostFulfilled, ranked)}
      {cards(words.leastFulfilled, ranked.toReversed())}
      {unusedTokens.length > 0 && (
        <>
          <h3>{words.unusedTokens}</h3>
          <ul class="balance-pieces">
            {unusedTokens.map(({ id, front }) => (
              <li key={id}>
                <RewardToken edition={edition} id={id} />
                <span class="visually-hidden">{effectsText(front)}</span>
              </li>
            ))}
          </ul>
        </>
      )}
    </div>
  );
}

/** How bots fare with the edition, beside the built-in one. A report is shown only for the edition that it is about. */
export function BalancePanel({ edition, playName }: { edition: Edition; playName: PlayName }) {
  const words = t().editions.balance;
  const [players, setPlayers] = useState(2);
  const [last, setLast] = useState<Reports & { edition: Edition }>();
  const measure = useAction(async () => {
    const name = await playName();
    if (!name) return;
    await ensureAccount();
    const own = await balances.getBalance({ edition: name, players });
    setLast({ edition, own, house: await balances.getBalance({ players }) });
  });
  return (
    <Panel title={words.title}>
      <Form action={measure} submit={words.measure} kind="plain">
        <p>{words.lead}</p>
        <Choice label={t().common.players} value={players} onChange={setPlayers} options={playerCounts} />
      </Form>
      {measure.busy && <p role="status">{words.busy}</p>}
      {last?.edition === edition && last.own.winsBySeat.length === players && <Report {...last} />}
    </Panel>
  );
}
