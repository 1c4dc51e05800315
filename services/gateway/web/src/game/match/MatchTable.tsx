import { useMemo, useState } from "preact/hooks";
import { playerNames } from "../../api/accounts";
import { useWatch } from "../../api/hooks";
import { me } from "../../api/session";
import { TableService } from "../../gen/otys/lobby/v1/table_service_pb";
import type { Edition } from "../../gen/otys/rules/v1/edition_pb";
import type { View } from "../../gen/otys/rules/v1/view_pb";
import { t } from "../../i18n";
import { listOf } from "../../i18n/format";
import { Terms } from "../../tables/Terms";
import { Sign } from "../art/Sign";
import { Board, rivalsAreBelow } from "../board/Board";
import { Ending } from "../end/Ending";
import { Narration } from "../play/Narration";
import { meantMove } from "../play/paths";
import { useChoice } from "../play/useChoice";
import { useKeyboard } from "../play/useKeyboard";
import { seatName } from "../words/happenings";
import { Cover, withoutSecrets } from "./Cover";
import { TurnElsewhere, useNextRound } from "./Elsewhere";
import { Log } from "./Log";
import { Menu, Resign } from "./Menu";
import { Opening } from "./Opening";
import { SeatExtras } from "./SeatExtras";
import { ownSeats, type Session } from "./Session";
import { decisionOf, type Staging } from "./Staging";
import { TableFrame } from "./TableFrame";
import { Remarks, TalkButton } from "./Talk";
import { TurnDock } from "./TurnDock";
import { offersHints, useHint } from "./useHint";
import { useTurnAlert } from "./useTurnAlert";
import { WaitingDock } from "./WaitingDock";

interface Props {
  session: Session;
  view: View;
  edition: Edition;
}

/** Says why a touch leads to no move. */
function explainMiss(staging: Staging, spot: string, chosen: readonly string[]): void {
  const move = meantMove(spot, chosen, staging.stage.value.decision.position);
  if (move) staging.explain(move);
  else if (spot.startsWith("contract:")) staging.note.value = () => t().game.notes.cannotFulfil;
}

/** What is on the board: a move being shown, else the staged turn, else the stored position. */
function inView({ playback, staging }: Session, view: View) {
  const frame = playback.frame.value;
  if (playback.playing.value && frame) return { ...frame, staged: [] };
  const { decision, steps } = staging.value?.stage.value ?? { decision: decisionOf(view), steps: [] };
  const happenings = (steps.at(-1) ?? frame)?.happenings ?? [];
  return { position: decision.position, seq: view.seq, happenings, staged: steps };
}

/** Whose eyes are on the screen. People who share one see a hand only after its owner has taken the screen. */
function useScreen(session: Session, view: View) {
  const [taken, take] = useState(0);
  const shared = ownSeats(view).length > 1 && !view.result;
  const seat = shared ? taken : view.yourSeat;
  const shown = inView(session, view);
  const hidden = shared && shown.position.viewer !== seat;
  const position = useMemo(() => (hidden ? withoutSecrets(shown.position) : shown.position), [shown.position, hidden]);
  return { ...shown, position, staged: hidden ? [] : shown.staged, seat, take };
}

export function MatchTable({ session, view, edition }: Props) {
  const { matchId, playback } = session;
  const { info, yourSeat, result } = view;
  const names = playerNames(info?.players ?? []);
  const table = useWatch(TableService.method.watchTable, info?.tableId ? { matchId } : undefined).data?.table;
  const remarks = table?.remarks ?? [];
  const seated = info?.players.some(({ accountId }) => accountId === me.value?.id) ?? false;
  useNextRound(seated ? info?.tournamentId : undefined, matchId);

  const { position, seq, happenings, staged, seat, take } = useScreen(session, view);
  const playing = playback.playing.value;
  const frame = playback.frame.value;
  const due = playing ? undefined : session.staging.value;
  const staging = seat === yourSeat ? due : undefined;

  const hint = useHint(staging);
  const choice = useChoice({
    decision: staging?.stage.value.decision,
    suggested: hint.move,
    onMove: (move) => staging?.make(move),
    onMiss: (spot, chosen) => staging && explainMiss(staging, spot, chosen),
  });
  const hints = offersHints(view) ? hint : undefined;
  useKeyboard(choice, { u: () => staging?.undo(), h: hints?.ask, escape: () => playback.skip() });
  const title = listOf(names);
  useTurnAlert(
    view.legalMoves.length > 0 ? [view.position?.round, view.position?.turn?.seat].join() : undefined,
    title,
  );

  const timedOut = session.timedOut(yourSeat);
  const dock = () => {
    if (playing && frame)
      return <Narration edition={edition} names={names} frame={frame} onSkip={() => playback.skip()} />;
    if (result)
      return <Ending session={session} view={view} result={result} names={names} table={table} seated={seated} />;
    if (choice && staging)
      return (
        <TurnDock edition={edition} names={names} choice={choice} staging={staging} hint={hints} timedOut={timedOut} />
      );
    return <WaitingDock view={view} names={names} left={seated && yourSeat === 0} timedOut={timedOut} />;
  };
  const canResign = seat > 0 && !result && !view.seats[seat - 1]?.left;

  return (
    <TableFrame
      edition={edition}
      position={position}
      title={title}
      busy={playing || (staging?.busy.value ?? false)}
      seq={seq + staged.length}
      tools={
        <>
          {seated && table && <TalkButton matchId={matchId} />}
          <Menu key={canResign}>
            <Terms rated={info?.rated ?? false} options={info?.options} />
            {canResign && <Resign matchId={matchId} seat={seat} name={seatName(names, seat)} />}
          </Menu>
          <TurnElsewhere matchId={matchId} />
        </>
      }
      board={
        <>
          <Board
            edition={edition}
            position={position}
            names={names}
            happenings={happenings}
            focus={(playing && rivalsAreBelow() && frame?.seat) || seat}
            offers={choice?.offers}
            seatExtra={(each) => (
              <SeatExtras key={each} view={view} seat={each} since={session.receivedAt} remarks={remarks} />
            )}
          />
          {due && !staging && <Cover seat={yourSeat} name={seatName(names, yourSeat)} onReady={() => take(yourSeat)} />}
        </>
      }
      dock={dock()}
      side={
        <>
          <Log
            edition={edition}
            names={names}
            entries={session.entries.value}
            shownSeq={seq}
            staged={staged}
            viewer={result || !seat ? undefined : seat}
            opening={<Opening view={view} edition={edition} />}
            divider={
              <button type="button" class="ot-log-divider" onClick={() => session.replay(seat)}>
                {t().game.log.sinceYourTurn}
                <Sign name="play" />
              </button>
            }
          />
          <Remarks remarks={remarks} />
        </>
      }
    />
  );
}
