import { Code } from "@connectrpc/connect";
import { useEffect, useState } from "preact/hooks";
import { matches, scoring, tables } from "../../api/clients";
import { codeOf } from "../../api/errors";
import { useAction, useLoad } from "../../api/hooks";
import { download } from "../../download";
import type { Table } from "../../gen/otys/lobby/v1/table_pb";
import { Ending as Way, type Result } from "../../gen/otys/rules/v1/match_pb";
import type { View } from "../../gen/otys/rules/v1/view_pb";
import { t } from "../../i18n";
import { listOf } from "../../i18n/format";
import { navigate } from "../../router";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { ErrorNote } from "../../ui/Status";
import { Icon } from "../art/Icon";
import { Sign } from "../art/Sign";
import { ownSeats, type Session } from "../match/Session";
import { Dock, DockButton } from "../play/Dock";
import { OriginsChart, RoundsChart } from "./Charts";
import { prestigeStories } from "./prestige";
import { sealOf } from "./seal";
import { Standings } from "./Standings";

interface Props {
  session: Session;
  view: View;
  result: Result;
  names: string[];
  table: Table | undefined;
  /** Whether the viewer was one of the players. */
  seated: boolean;
}

const ratingRetryMs = 3000;

function headline({ view, result, names }: Props): string {
  const words = t().game.end;
  const winners = names.filter((_, index) => result.places[index] === 1);
  if (winners.length === 0) return words.noResult;
  if (winners.length > 1) return words.sharedWin(listOf(winners));
  const youWin = ownSeats(view).length === 1 && result.places[view.yourSeat - 1] === 1;
  return youWin ? words.youWin : words.wins(listOf(winners));
}

function wayText({ ending, rounds }: Result): string {
  const words = t().game.end;
  const ways: Partial<Record<Way, string>> = {
    [Way.ABANDONED]: words.abandoned(rounds),
    [Way.NO_SHOW]: words.noShow,
    [Way.ABORTED]: words.aborted,
  };
  return ways[ending] ?? words.playedOut(rounds);
}

/** The match's ratings. They are asked for again while scoring has yet to apply the result. */
function useRating(matchId: string) {
  const { data, error, reload } = useLoad(() => scoring.getMatchRating({ matchId, wait: true }), [matchId]);
  useEffect(() => {
    if (!error || ![Code.NotFound, Code.Unavailable].includes(codeOf(error))) return;
    const timer = setTimeout(reload, ratingRetryMs);
    return () => clearTimeout(timer);
  }, [error]);
  return data?.match;
}

function Seal({ record, expected }: { record: string; expected: string }) {
  const intact = sealOf(record) === expected;
  return (
    <p class={intact ? "ot-seal" : "ot-seal is-broken"} title={`SHA-256 ${expected}`}>
      <Sign name={intact ? "check" : "warning"} />
      {intact ? t().game.end.sealIntact : t().game.end.sealBroken}
    </p>
  );
}

function Results({ session, view, result, names, table, seated }: Props) {
  const words = t().game.end;
  const { matchId } = session;
  const rating = useRating(matchId);
  const { data: record, error, reload } = useLoad(async () => (await matches.getRecord({ matchId })).record, [matchId]);
  const rematch = useAction(async () => navigate(`/table/${(await tables.rematch({ matchId })).table?.id ?? ""}`));
  const stories = prestigeStories(session.entries.value, names.length);
  const tournamentId = view.info?.tournamentId;
  return (
    <div class="ot-results stack">
      <p class="ot-way soft" tabIndex={-1} autofocus>
        {wayText(result)}
      </p>
      <Standings result={result} names={names} rating={rating} />
      {stories.some(({ total }) => total > 0) && (
        <div class="ot-charts">
          <RoundsChart stories={stories} names={names} />
          <OriginsChart stories={stories} names={names} />
        </div>
      )}
      <div class="row">
        {seated && table && (
          <Button kind="primary" busy={rematch.busy} onClick={() => rematch.run()}>
            {table.rematchTableId ? words.joinRematch : words.rematch}
          </Button>
        )}
        {tournamentId && (
          <a class="button primary" href={`/tournament/${tournamentId}`}>
            {words.tournament}
          </a>
        )}
        {view.seq > 0 && (
          <>
            <a class="button" href={`/review/${matchId}`}>
              {words.review}
            </a>
            <a class="button" href={`/replay/${matchId}`}>
              {words.replay}
            </a>
          </>
        )}
        <Button disabled={!record} onClick={() => download(`otys-${matchId}.json`, record ?? "")}>
          <Sign name="download" />
          {words.record}
        </Button>
        <a class="button quiet" href="/">
          {t().game.home}
        </a>
      </div>
      <ErrorNote error={rematch.error} />
      <ErrorNote error={error} onRetry={reload} />
      {record && <Seal record={record} expected={session.firstSeal} />}
    </div>
  );
}

/** The dock of a finished match, and the results above the board until they are put away. */
export function Ending(props: Props) {
  const [open, setOpen] = useState(true);
  const offered = props.seated && props.table?.rematchTableId;
  return (
    <>
      <Dock
        mood="waiting"
        picture={<Icon name="prestige" />}
        line={headline(props)}
        note={offered ? t().game.end.rematchOffered : wayText(props.result)}
      >
        <DockButton primary onPress={() => setOpen(true)}>
          {t().game.end.results}
        </DockButton>
      </Dock>
      {open && (
        <Dialog title={headline(props)} onClose={() => setOpen(false)}>
          <Results {...props} />
        </Dialog>
      )}
    </>
  );
}
