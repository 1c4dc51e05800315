import { Code } from "@connectrpc/connect";
import { useEffect, useState } from "preact/hooks";
import { accountOf, houseBotOf } from "../../api/accounts";
import { challenges, matches, scoring, tables } from "../../api/clients";
import { codeOf, errorText, refusalOf } from "../../api/errors";
import { useAction, useLoad, useRetry } from "../../api/hooks";
import { me } from "../../api/session";
import { download } from "../../download";
import { RematchState, type Table } from "../../gen/otys/lobby/v1/table_pb";
import type { Edition } from "../../gen/otys/rules/v1/edition_pb";
import type { Result } from "../../gen/otys/rules/v1/match_pb";
import type { Position } from "../../gen/otys/rules/v1/position_pb";
import type { View } from "../../gen/otys/rules/v1/view_pb";
import { t } from "../../i18n";
import { useAlsoShown } from "../../notices/looking";
import { PracticeEnding, stoppedText } from "../../practice/PracticeEnding";
import { navigate } from "../../router";
import { myChallenges, useMyChallenges } from "../../shell/myChallenges";
import { goToTable } from "../../tables/goToTable";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { ErrorNote } from "../../ui/Status";
import { Icon } from "../art/Icon";
import { Sign } from "../art/Sign";
import { classes } from "../classes";
import { fanfare } from "../match/chime";
import type { Session } from "../match/Session";
import { sound } from "../match/settings";
import { Dock, DockButton } from "../play/Dock";
import { OriginsChart, RoundsChart } from "./Charts";
import { Finale } from "./Finale";
import { headline } from "./headline";
import { prestigeHistories } from "./prestige";
import { rematchTexts } from "./rematch";
import type { FirstSeal } from "./firstSeal";
import { endingText, Standings } from "./Standings";

interface Props {
  session: Session;
  view: View;
  edition: Edition;
  position: Position;
  result: Result;
  names: string[];
  table: Table | undefined;
  /** Whether the viewer was one of the players. */
  seated: boolean;
}

const ratingRetryMs = 3000;

/** The viewer's seat, also if they left it; 0 if they had none, or several. */
function onlySeat({ info }: View): number {
  const own = info?.players.map(({ accountId }) => accountId === me.value?.id) ?? [];
  return own.indexOf(true) === own.lastIndexOf(true) ? own.indexOf(true) + 1 : 0;
}

/** The match's ratings. They are asked for again while scoring has yet to apply the result. */
function useRating({ matchId, info }: View) {
  const load = async () => (info?.practice ? undefined : scoring.getMatchRating({ matchId, wait: true }));
  const rating = useLoad(load, [matchId]);
  useRetry(rating, ratingRetryMs, (error) => [Code.NotFound, Code.Unavailable].includes(codeOf(error)));
  return rating.data?.match;
}

/** Only a seal that this browser saw during the game proves that the deal was not chosen afterwards. */
function Seal({ record, first, present }: { record: string; first: FirstSeal | undefined; present: string }) {
  const words = t().game.end;
  const expected = first?.hash ?? present;
  // The hash's library is fetched only now, which keeps a first visit small.
  const found = useLoad(async () => (await import("./seal")).sealOf(record), [record]).data;
  if (!found) return null;
  const broken = found !== expected;
  const proof = first && (first.round === 0 ? words.dealFixed : words.dealFixedSince(first.round));
  return (
    <p class={classes("ot-seal", { broken, unproven: !first })} title={`SHA-256 ${expected}`}>
      {(broken || first) && <Sign name={broken ? "warning" : "check"} />}
      {broken ? words.dealChanged : (proof ?? words.dealUnchecked)}
    </p>
  );
}

function hasLostAPlayer({ info }: View): boolean {
  const accounts = info?.players.filter(({ accountId }) => !houseBotOf(accountId)) ?? [];
  return accounts.map(({ accountId }) => accountOf(accountId)).some((account) => account?.deleted || account?.banned);
}

/** Shows only while the rematch waits for the viewer's answer. */
function DeclineRematch({ tableId }: { tableId: string }) {
  useMyChallenges();
  const decline = useAction(() => challenges.declineChallenge({ tableId }));
  if (!myChallenges.value.some(({ id }) => id === tableId)) return null;
  return (
    <>
      <Button busy={decline.busy} onClick={() => decline.run()}>
        {t().challenges.decline}
      </Button>
      <ErrorNote error={decline.error} />
    </>
  );
}

function Results({ session, view, edition, position, result, names, table, seated }: Props) {
  const words = t().game.end;
  const { matchId } = session;
  const rating = useRating(view);
  const { data: record, error, reload } = useLoad(async () => (await matches.getRecord({ matchId })).record, [matchId]);
  const rematch = rematchTexts(seated ? table?.rematch : undefined);
  const playAgain = useAction(async () => {
    if (table?.rematch?.state === RematchState.ACCEPTED) navigate(`/table/${table.rematchTableId}`);
    else goToTable(await tables.rematch({ matchId }));
  });
  const histories = prestigeHistories(session.entries.value, names.length);
  const tournamentId = view.info?.tournamentId;
  const startSeq = view.info?.practice?.startSeq;
  // Only the server can tell whether a daily try is still secret.
  const open = !view.info?.practice?.day || Boolean(record);
  return (
    <div class="ot-results stack">
      <Finale result={result} seat={onlySeat(view)} />
      <p class="ot-ending soft" tabIndex={-1} autofocus>
        {stoppedText(view) ?? endingText(result, Boolean(tournamentId))}
      </p>
      <Standings edition={edition} position={position} result={result} names={names} rating={rating} />
      {seated && <PracticeEnding view={view} open={open} />}
      {histories.some(({ total }) => total > 0) && (
        <div class="ot-charts">
          <RoundsChart histories={histories} names={names} />
          <OriginsChart histories={histories} names={names} />
        </div>
      )}
      <p class="ot-rematch" role="status">
        {rematch.status}
      </p>
      <div class="row">
        {seated && table && !hasLostAPlayer(view) && (
          <Button kind="primary" busy={playAgain.busy} onClick={() => playAgain.run()}>
            {rematch.action}
          </Button>
        )}
        {seated && table?.rematch?.state === RematchState.OFFERED && <DeclineRematch tableId={table.rematchTableId} />}
        {tournamentId && (
          <a class="button primary" href={`/tournament/${tournamentId}`}>
            {words.tournament}
          </a>
        )}
        {open && view.seq > 0 && (
          <a class="button" href={`/review/${matchId}${startSeq ? `?move=${startSeq}` : ""}`}>
            {words.review}
          </a>
        )}
        {open && (
          <Button disabled={!record} onClick={() => download(`otys-${matchId}.json`, record ?? "")}>
            <Sign name="download" />
            {words.record}
          </Button>
        )}
        <a class="button quiet" href="/">
          {t().game.home}
        </a>
      </div>
      <ErrorNote error={playAgain.error} />
      {refusalOf(error)?.reason === "DAILY_IS_SECRET" ? (
        <p class="soft">{errorText(error)}</p>
      ) : (
        <ErrorNote error={error} onRetry={reload} />
      )}
      {record && <Seal record={record} first={session.firstSeal} present={view.info?.dealHash ?? ""} />}
    </div>
  );
}

/** The dock of a finished match, and the dialog with its results. */
export function Ending(props: Props) {
  const [open, setOpen] = useState(true);
  useEffect(() => {
    if (props.session.endedInView && sound.value === "on") fanfare();
  }, []);
  const rematch = rematchTexts(props.seated ? props.table?.rematch : undefined);
  useAlsoShown(
    props.table?.rematch?.state === RematchState.OFFERED ? `/table/${props.table.rematchTableId}` : undefined,
  );
  return (
    <>
      <Dock
        mood="waiting"
        picture={<Icon name="prestige" />}
        line={headline(props)}
        note={
          rematch.status ?? stoppedText(props.view) ?? endingText(props.result, Boolean(props.view.info?.tournamentId))
        }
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
