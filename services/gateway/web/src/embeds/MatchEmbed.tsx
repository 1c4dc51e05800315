import { useEffect, useMemo, useState } from "preact/hooks";
import { accountOf, playerNames } from "../api/accounts";
import { useEdition } from "../api/editions";
import { errorText, isBusy, isUnreachable } from "../api/errors";
import { useLoad, useRetry } from "../api/hooks";
import { Icon } from "../game/art/Icon";
import { Pawn } from "../game/art/Pawn";
import { headline } from "../game/end/headline";
import { endingText } from "../game/end/Standings";
import { disconnectedText, SeatExtras, useDisconnectedSeats } from "../game/match/SeatExtras";
import { Session } from "../game/match/Session";
import { WaitingDock } from "../game/match/WaitingDock";
import { Dock } from "../game/play/Dock";
import { happeningsText, seatName } from "../game/words/happenings";
import type { Edition } from "../gen/otys/rules/v1/edition_pb";
import type { Happening } from "../gen/otys/rules/v1/happening_pb";
import type { Result } from "../gen/otys/rules/v1/match_pb";
import type { View } from "../gen/otys/rules/v1/view_pb";
import { dayAndTime } from "../i18n/format";
import { Controls } from "../replay/Controls";
import { useCursor } from "../replay/cursor";
import { loadGame, positionAt, type Game } from "../replay/game";
import { Badge } from "../ui/Page";
import { ErrorNote, Spinner } from "../ui/Status";
import { FittedBoard } from "./FittedBoard";
import { Frame } from "./Frame";
import { t } from "./texts";

const retryMs = 10_000;

interface Match {
  view: View;
  edition: Edition;
  names: string[];
}

/** A ban shows wherever a result does. */
function namesIn({ info }: View): string[] {
  const players = info?.players ?? [];
  return playerNames(players).map((name, index) => {
    const account = accountOf(players[index]?.accountId ?? "");
    return account?.banned && account.name ? t().profile.markedBanned(name) : name;
  });
}

function MoveDock({ edition, names, seat, happenings }: Match & { seat: number; happenings: Happening[] }) {
  return (
    <Dock
      mood="waiting"
      picture={<Pawn seat={seat} />}
      line={<bdi>{seatName(names, seat)}</bdi>}
      note={happeningsText(edition, names, happenings)}
    />
  );
}

function ResultDock({ view, names, result, note }: Match & { result: Result; note?: string }) {
  const ending =
    result.replacedSeats.length > 0
      ? t().game.status.botReplaced
      : endingText(result, Boolean(view.info?.tournamentId));
  return (
    <Dock
      mood="waiting"
      picture={<Icon name="prestige" />}
      line={headline({ view, result, names })}
      note={note ?? ending}
    />
  );
}

function Replay({ game, result, ...match }: Match & { game: Game; result: Result }) {
  const { view, edition, names } = match;
  const total = game.steps.length;
  const cursor = useCursor(game, total);
  const step = game.steps[cursor.seq - 1];
  const position = useMemo(() => ({ ...positionAt(game, cursor.seq), viewer: 0 }), [game, cursor.seq]);
  const dock = () => {
    if (cursor.seq === total) return <ResultDock {...match} result={result} />;
    if (step) return <MoveDock {...match} seat={step.seat} happenings={step.happenings} />;
    return <Dock mood="waiting" line={t().game.round(position.round)} />;
  };
  return (
    <Frame
      title={names.join(" – ")}
      path={`/replay/${view.matchId}?move=${cursor.seq}`}
      foot={
        <>
          {dock()}
          <Controls cursor={cursor} total={total} />
        </>
      }
    >
      <FittedBoard edition={edition} position={position} names={names} happenings={step?.happenings} />
    </Frame>
  );
}

/** The match as its stream tells it. That is also all there is of a finished one until its record has come. */
function Live({ session, recordError, ...match }: Match & { session: Session; recordError: unknown }) {
  const { view, edition, names } = match;
  const { result, pausedUntil } = view;
  const disconnected = useDisconnectedSeats(view);
  const frame = session.playback.frame.value;
  const playing = session.playback.playing.value;
  const position = playing ? frame?.position : view.position;
  if (!position) return null;
  const waitingNote = () => {
    const words = t().game;
    if (isBusy(session.paused.value)) return words.status.paused;
    if (pausedUntil) return t().courtesies.pausedUntil(dayAndTime(pausedUntil));
    if (disconnected.includes(view.seatToMove)) return disconnectedText(view, seatName(names, view.seatToMove));
    return position.lastRound ? words.lastRound : words.round(position.round);
  };
  const dock = () => {
    if (playing && frame?.seat) return <MoveDock {...match} seat={frame.seat} happenings={frame.happenings} />;
    if (!result) return <WaitingDock view={view} names={names} note={waitingNote()} />;
    return <ResultDock {...match} result={result} note={recordError ? errorText(recordError) : undefined} />;
  };
  return (
    <Frame
      title={names.join(" – ")}
      mark={!result && <Badge tone="lit">{t().embeds.live}</Badge>}
      path={`/match/${view.matchId}`}
      foot={dock()}
    >
      <FittedBoard
        edition={edition}
        position={position}
        names={names}
        happenings={frame?.happenings}
        seatExtra={(seat) => (
          <SeatExtras
            key={seat}
            view={view}
            seat={seat}
            since={session.receivedAt}
            remarks={[]}
            disconnected={disconnected.includes(seat)}
          />
        )}
      />
    </Frame>
  );
}

function Waiting({ matchId, error, onRetry }: { matchId: string; error: unknown; onRetry?: () => void }) {
  return (
    <Frame title={error ? t().shell.cannotShow : t().common.loading} path={`/match/${matchId}`}>
      {error ? <ErrorNote error={error} onRetry={onRetry} /> : <Spinner />}
    </Frame>
  );
}

function Watched({ session, view }: { session: Session; view: View }) {
  const { matchId, result } = view;
  const edition = useEdition({ hash: view.info?.editionHash });
  const hasMoves = Boolean(result) && view.seq > 0;
  const record = useLoad(async () => (hasMoves ? loadGame(matchId) : undefined), [matchId, hasMoves]);
  // Nobody is at hand to try again when a service is away while the connection stays up.
  useRetry(edition, retryMs, isUnreachable);
  useRetry(record, retryMs, isUnreachable);
  if (!edition.data) return <Waiting matchId={matchId} error={edition.error} onRetry={edition.reload} />;
  const match = { view, edition: edition.data, names: namesIn(view) };
  return result && record.data && !session.playback.playing.value ? (
    <Replay {...match} game={record.data} result={result} />
  ) : (
    <Live {...match} session={session} recordError={record.error} />
  );
}

/** A match as a spectator sees it: live while it runs, and to step through once it is over. */
export function MatchEmbed(props: { matchId: string }) {
  const [matchId, follow] = useState(props.matchId);
  const session = useMemo(() => new Session(matchId), [matchId]);
  useEffect(() => () => session.stop(), [session]);
  const view = session.view.value;
  const error = session.error.value;
  // A practice game goes on as another match when a turn is taken back.
  const nextId = view?.result?.continuedIn;
  useEffect(() => {
    if (nextId) follow(nextId);
  }, [nextId]);
  if (!view || error || nextId) return <Waiting matchId={matchId} error={error ?? session.paused.value} />;
  return <Watched session={session} view={view} />;
}
