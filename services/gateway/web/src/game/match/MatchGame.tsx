import { useState } from "preact/hooks";
import { playerNames } from "../../api/accounts";
import { isBusy } from "../../api/errors";
import { useWatch } from "../../api/hooks";
import { me } from "../../api/session";
import { EmbedButton } from "../../embedding/EmbedButton";
import { PlayerCard } from "../../friends/PlayerCard";
import { TableService } from "../../gen/otys/lobby/v1/table_service_pb";
import type { Edition } from "../../gen/otys/rules/v1/edition_pb";
import { Step } from "../../gen/otys/rules/v1/position_pb";
import { EntryKind, type View } from "../../gen/otys/rules/v1/view_pb";
import { t } from "../../i18n";
import { listOf } from "../../i18n/format";
import { PushOffer } from "../../notices/PushOffer";
import { TakeBackMenu } from "../../practice/TakeBack";
import { Terms } from "../../tables/Terms";
import { Sign } from "../art/Sign";
import { Board } from "../board/Board";
import { Ending } from "../end/Ending";
import { Planning } from "../planning/Planning";
import { Dock } from "../play/Dock";
import { Narration } from "../play/Narration";
import { meantMove, verbOf } from "../play/paths";
import { useChoice } from "../play/useChoice";
import { useKeyboard } from "../play/useKeyboard";
import { seatName } from "../words/happenings";
import { CourtesyMenu } from "./CourtesyMenu";
import { CourtesyNotices } from "./CourtesyNotices";
import { Cover } from "./Cover";
import { TurnElsewhere } from "./Elsewhere";
import { Log } from "./Log";
import { Menu } from "./Menu";
import { LogIntro } from "./LogIntro";
import { Notes } from "./Notes";
import { Resign, resignableSeats } from "./Resign";
import { useScreen } from "./screen";
import { disconnectedText, SeatExtras, useDisconnectedSeats } from "./SeatExtras";
import { isRated, ownSeats, type Session } from "./Session";
import { contractWarning } from "./settings";
import { GameFrame } from "./GameFrame";
import { asidesOf, LogForm, TalkButton, useMatchTalk } from "./Talk";
import { awaitsTurn } from "./Trial";
import { TrialDock } from "./TrialDock";
import type { TurnBuilder } from "./TurnBuilder";
import { TurnDock } from "./TurnDock";
import { offersHints, useHint } from "./useHint";
import { useTurnAlert } from "./useTurnAlert";
import { SignedOutDock, WaitingDock } from "./WaitingDock";

interface Props {
  session: Session;
  view: View;
  edition: Edition;
  /** The account that last played on this page, which may have been signed out since. */
  openedAs: string | undefined;
}

/** Says why a touch leads to no move. */
function explainMiss(turn: TurnBuilder, spot: string, chosen: readonly string[]): void {
  const { position, legalMoves } = turn.stage.value.decision;
  if (legalMoves.length === 0) return;
  const move = meantMove(spot, chosen, position);
  if (move) turn.explain(move);
  else if (spot.startsWith("contract:")) {
    const notNow = [Step.KEEP, Step.FOLLOW].includes(position.turn?.step ?? Step.UNSPECIFIED);
    turn.note.value = () => t().game.notes[notNow ? "decideFirst" : "cannotFulfil"];
  }
}

export function MatchGame({ session, view, edition, openedAs }: Props) {
  const { matchId, playback } = session;
  const { info, yourSeat, result } = view;
  const names = playerNames(info?.players ?? []);
  const table = useWatch(TableService.method.watchTable, info?.tableId ? { matchId } : undefined).data?.table;
  const disconnected = useDisconnectedSeats(view);
  const seated = info?.players.some(({ accountId }) => accountId === me.value?.id) ?? false;
  const conversation = useMatchTalk(info, table, seated);
  const signedOut = !seated && (info?.players.some(({ accountId }) => accountId === openedAs) ?? false);

  const { position, seq, happenings, staged, shared, seat, focus, staging, trial, covered } = useScreen(session, view);
  const playing = playback.playing.value;
  const frame = playback.frame.value;
  // On a shared screen, a turn that is on its way to the server has no player at the screen any more.
  const sending = session.staging.value?.sending.value ? session.staging.value : undefined;

  const hint = useHint(staging);
  const turn = staging ?? trial;
  const choice = useChoice({
    decision: turn?.stage.value.decision,
    suggested: hint.move,
    warns: (move) => !trial && (contractWarning.value === "on" || verbOf(move) !== "fulfil"),
    onMove: (move) => turn?.make(move),
    onMiss: (spot, chosen) => turn && explainMiss(turn, spot, chosen),
  });
  const hints = offersHints(view) ? hint : undefined;
  useKeyboard(choice, { u: () => turn?.undo(), h: hints?.ask, escape: () => playback.skip() });
  const title = listOf(names);
  const slow = Boolean(info?.options?.timeControl?.turnSeconds);
  // A player who is away in a pause must hear that another has ended it.
  const resumed = session.entries.value.findLast(
    ({ kind, actorId }) => kind === EntryKind.RESUMED && actorId !== me.value?.id,
  );
  useTurnAlert(
    view.legalMoves.length > 0 ? [view.position?.round, view.position?.turn?.seat, resumed?.version].join() : undefined,
    title,
  );

  const timedOut = session.timedOut(seat);
  const waitingNote = () => {
    const words = t().game.status;
    if (isBusy(session.paused.value)) return <em>{words.paused}</em>;
    if (disconnected.includes(view.seatToMove))
      return <em>{disconnectedText(view, seatName(names, view.seatToMove))}</em>;
    if (yourSeat === 0) return seated ? words.youLeft : words.watching;
    return timedOut && <em>{words.youTimedOut}</em>;
  };
  const turnNotice = () => {
    if (timedOut) return t().game.status.youTimedOut;
    if (session.botReplacedSince(seat)) return t().game.status.botReplaced;
    const alone = view.seats.every(({ left }, index) => left || index + 1 === seat);
    return alone && info?.tournamentId ? t().game.status.claimWin : "";
  };
  const dock = () => {
    if (playing && frame)
      return <Narration edition={edition} names={names} frame={frame} onSkip={() => playback.skip()} />;
    if (result) {
      const game = { session, view, edition, position, result, names, table, seated };
      return <Ending {...game} />;
    }
    if (choice && staging)
      return (
        <TurnDock
          edition={edition}
          names={names}
          choice={choice}
          staging={staging}
          hint={hints}
          notice={turnNotice()}
        />
      );
    if (choice && trial)
      return (
        <TrialDock
          edition={edition}
          names={names}
          choice={choice}
          trial={trial}
          onStop={() => session.tryTurn(false)}
        />
      );
    if (sending) return <Dock mood="waiting" line={t().game.status.sending} note={sending.note.value?.()} />;
    if (signedOut) return <SignedOutDock matchId={matchId} />;
    const onTry = !shared && awaitsTurn(view) ? () => session.tryTurn(true) : undefined;
    return <WaitingDock view={view} names={names} note={waitingNote()} onTry={onTry} />;
  };
  const [introduced, introduce] = useState("");
  const onName = (each: number) => {
    const id = info?.players[each - 1]?.accountId;
    return id && id !== me.value?.id ? () => introduce(id) : undefined;
  };
  const resignable = resignableSeats(view, seat);

  return (
    <GameFrame
      edition={edition}
      position={trial?.base.position ?? position}
      title={title}
      busy={playing || Boolean(sending ?? turn?.busy.value)}
      seq={seq + staged.length}
      tools={
        <>
          {conversation && <TalkButton conversation={conversation} />}
          {seated && <Notes key={me.value?.id} matchId={matchId} shared={ownSeats(view).length > 1} />}
          <Menu key={resignable.join()}>
            {(close) => (
              <>
                <Terms rated={isRated(view)} options={info?.options} practice={info?.practice} />
                <TakeBackMenu view={view} />
                <CourtesyMenu view={view} names={names} onOffer={close} />
                {resignable.map((each) => (
                  <Resign key={each} view={view} seat={each} name={seatName(names, each)} named={shared && !seat} />
                ))}
                {shared && !result && resignable.length === 0 && <p class="soft">{t().game.menu.resignInOwnTurn}</p>}
                <EmbedButton subject={{ matchId }} />
              </>
            )}
          </Menu>
          <CourtesyNotices view={view} names={names} />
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
            focus={focus}
            offers={choice?.offers}
            onName={onName}
            seatExtra={(each) => (
              <SeatExtras
                key={each}
                view={view}
                seat={each}
                since={session.receivedAt}
                remarks={conversation?.remarks ?? []}
                disconnected={disconnected.includes(each)}
              />
            )}
          />
          {introduced && <PlayerCard accountId={introduced} players={names.length} onClose={() => introduce("")} />}
          {covered && (
            <Cover
              key={yourSeat}
              seat={yourSeat}
              name={seatName(names, yourSeat)}
              onReady={() => (session.screenHolder.value = yourSeat)}
            />
          )}
        </>
      }
      dock={
        <>
          {dock()}
          {slow && yourSeat > 0 && !result && !playing && !trial && view.legalMoves.length === 0 && <PushOffer />}
        </>
      }
      planning={
        <Planning
          edition={edition}
          view={view}
          position={position}
          names={names}
          seat={shared && !seat ? undefined : seat}
        />
      }
      side={
        <>
          <Log
            edition={edition}
            names={names}
            entries={session.entries.value}
            shownSeq={seq}
            staged={staged}
            asides={asidesOf(conversation)}
            viewer={result || !seat ? undefined : seat}
            opening={<LogIntro view={view} edition={edition} />}
            divider={
              <button type="button" class="ot-log-divider" onClick={() => session.replay(seat)}>
                {t().game.log.sinceYourTurn}
                <Sign name="play" />
              </button>
            }
          />
          <LogForm conversation={conversation} info={info} />
        </>
      }
    />
  );
}
