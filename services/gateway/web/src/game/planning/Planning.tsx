import { useRef } from "preact/hooks";
import { matches } from "../../api/clients";
import { useLoad } from "../../api/hooks";
import type { Edition } from "../../gen/otys/rules/v1/edition_pb";
import type { Position } from "../../gen/otys/rules/v1/position_pb";
import type { View } from "../../gen/otys/rules/v1/view_pb";
import { t } from "../../i18n";
import { ErrorNote, Spinner } from "../../ui/Status";
import { boardOf, contractOf, upTo } from "../lookup";
import { Heaps, Pile, Section } from "./Piles";
import { Race } from "./Race";

interface Props {
  edition: Edition;
  view: View;
  /** The position on the board, which may have staged moves. */
  position: Position;
  names: string[];
  /** Whose memory it is, 0 for a spectator's. It is undefined while nobody holds a shared screen. */
  seat: number | undefined;
}

/** What the server remembers for a seat. The last answer stays in view while the next is on its way. */
function Recollection({ edition, view: { matchId, seq }, seat }: Pick<Props, "edition" | "view"> & { seat: number }) {
  const words = t().planning;
  const { data, error, reload } = useLoad(() => matches.getRecollection({ matchId, seat }), [matchId, seat, seq]);
  const last = useRef(data);
  last.current = data ?? last.current;
  if (error) return <ErrorNote error={error} onRetry={reload} />;
  if (!last.current) return <Spinner />;
  const { deck, drawnByOthers, unseenContracts, unseenRewards } = last.current;
  const worth = (id: string) => contractOf(edition, id).gain?.prestige ?? 0;
  return (
    <>
      <Section title={words.deck} count={deck.filter(Boolean).length} hint={words.deckHint(deck.length)}>
        <Pile edition={edition} ids={deck} numbered />
      </Section>
      {drawnByOthers.length > 0 && (
        <Section title={words.drawnByOthers} count={drawnByOthers.length} hint={words.drawnByOthersHint}>
          <Pile edition={edition} ids={drawnByOthers} />
        </Section>
      )}
      <Section title={words.unseenContracts} count={unseenContracts.length} hint={words.unseenContractsHint}>
        <Pile edition={edition} ids={unseenContracts.toSorted((a, b) => worth(b) - worth(a))} />
      </Section>
      <Section title={words.unseenRewards} count={unseenRewards.length} hint={words.unseenRewardsHint}>
        <Heaps edition={edition} ids={unseenRewards} />
      </Section>
    </>
  );
}

/** Planning lays out what a player could have counted and remembered at a real table. */
export function Planning({ edition, view, position, names, seat }: Props) {
  const words = t().planning;
  const { contracts = [], discards = [] } = position.colony ?? {};
  const hand = seat ? boardOf(position, seat).hand : [];
  const table = { edition, position, names };
  return (
    <div class="ot-planning" tabIndex={0} role="region" aria-label={words.title}>
      <Section title={t().game.board.contracts} hint={words.raceHint}>
        <Race {...table} contracts={contracts} seats={upTo(position.boards.length)} />
      </Section>
      {hand.length > 0 && (
        <Section title={t().game.board.yourHand} hint={words.handHint}>
          <Race {...table} contracts={hand} seats={[position.viewer]} />
        </Section>
      )}
      <Section title={words.discards} count={discards.length} hint={words.discardsHint}>
        <Pile edition={edition} ids={discards} numbered />
      </Section>
      {seat === undefined ? (
        <p>{words.covered}</p>
      ) : (
        <Recollection key={seat} edition={edition} view={view} seat={seat} />
      )}
    </div>
  );
}
