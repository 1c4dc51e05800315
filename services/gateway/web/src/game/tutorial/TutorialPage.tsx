import { useEffect, useMemo, useState } from "preact/hooks";
import { newRequestId, tables } from "../../api/clients";
import { errorText } from "../../api/errors";
import { useAction, useLoad } from "../../api/hooks";
import { ensureAccount, Withdrawn } from "../../api/session";
import { EntryKind } from "../../gen/otys/rules/v1/view_pb";
import { navigate } from "../../router";
import { DiverArt } from "../art/DiverArt";
import { Sign } from "../art/Sign";
import { Board } from "../board/Board";
import type { Offers } from "../board/context";
import { Log } from "../match/Log";
import { LoadingGame } from "../match/LoadingGame";
import { Menu } from "../match/Menu";
import { Playback, type Frame } from "../match/Playback";
import { GameFrame } from "../match/GameFrame";
import { useTurnAlert } from "../match/useTurnAlert";
import { Dock, DockButton } from "../play/Dock";
import { MoveButtons } from "../play/MoveButtons";
import { Narration } from "../play/Narration";
import { useChoice, type Decision } from "../play/useChoice";
import { useKeyboard } from "../play/useKeyboard";
import { loadGuidedGame, type GuidedGame } from "./game";
import { movesOf, script, type ScriptStep } from "./script";
import { t } from "./texts";

const none = new Set<string>();

/** The number of moves played before a step of the script. */
const seqAt = (scriptStep: number) => script.slice(0, scriptStep).flatMap(movesOf).length;

/** The scripted move is the only one on offer. */
function decisionFor({ move, reveals }: ScriptStep, now: Frame, next: Frame | undefined): Decision | undefined {
  if (!move || !next) return undefined;
  const outlooks = reveals ? [] : [{ move, happenings: next.happenings }];
  return {
    position: now.position,
    legalMoves: [move],
    revealingMoves: reveals ? [move] : [],
    turnEndingMoves: next.endsTurn ? [move] : [],
    outlooks,
  };
}

function pointingAt(spots: string[]): Offers {
  return { lit: none, quiet: none, rotating: none, chosen: [], pointed: new Set(spots), press: () => undefined };
}

async function playRealGame(): Promise<void> {
  await ensureAccount();
  const { table } = await tables.createTable({ players: 2, bots: ["easy"], requestId: newRequestId() });
  navigate(`/table/${table?.id ?? ""}`);
}

/** Where the learner is in the script. A reload keeps the place, which is in the history's entry. */
function useScriptStep(frames: Frame[]) {
  const [index, setIndex] = useState(() => (history.state as { step?: number } | null)?.step ?? 0);
  const playback = useMemo(() => new Playback(), []);
  useEffect(() => () => playback.stop(), []);
  const goTo = (wanted: number) => {
    const next = script[wanted]?.rival ? wanted + 1 : wanted;
    playback.jumpTo(frames[seqAt(wanted)]);
    playback.add(frames.slice(seqAt(wanted) + 1, seqAt(next) + 1));
    history.replaceState({ step: next }, "");
    setIndex(next);
  };
  const back = () => goTo(script.findLastIndex(({ lesson }, each) => each < index && lesson));
  return { index, playback, advance: () => goTo(index + 1), back };
}

function Tutorial({ game: { edition, frames, realEdition }, start }: { game: GuidedGame; start: Frame }) {
  const words = t().tutorial;
  const names = [words.you, words.rival];
  const { index, playback, advance, back } = useScriptStep(frames);
  const [missedAt, setMissedAt] = useState(-1);
  const playing = playback.playing.value;
  const scriptStep = script[index] ?? {};
  const frame = (playing ? playback.frame.value : frames[seqAt(index)]) ?? start;
  const decision = useMemo(
    () => (playing ? undefined : decisionFor(scriptStep, frame, frames[frame.seq + 1])),
    [scriptStep, playing],
  );
  const choice = useChoice({ decision, suggested: scriptStep.move, onMove: advance, onMiss: () => setMissedAt(index) });
  useKeyboard(choice, { escape: () => playback.skip() }, `${index} ${String(playing)}`);
  useTurnAlert(undefined, words.title);
  const realGame = useAction(playRealGame);
  const entries = useMemo(
    () => frames.slice(1).map((step) => ({ kind: EntryKind.PLAY, seat: step.seat, seq: step.seq - 1, steps: [step] })),
    [],
  );

  const lesson = words.lessons[scriptStep.lesson ?? "done"].replace("{target}", String(realEdition.targetPrestige));
  const failure = realGame.error && !(realGame.error instanceof Withdrawn) ? errorText(realGame.error) : "";
  const coach = (
    <Dock
      mood="coaching"
      picture={<DiverArt diver="explorer" />}
      line={choice?.warned ? words.warned : lesson}
      note={failure || (missedAt === index && words.followArrow)}
      tools={
        <>
          <progress aria-label={words.progress} value={index} max={script.length - 1} />
          <DockButton label={words.back} disabled={index === 0} onPress={back}>
            <Sign name="undo" />
          </DockButton>
        </>
      }
    >
      {choice && <MoveButtons edition={edition} names={names} choice={choice} />}
      {!choice && !scriptStep.look && <DockButton onPress={() => navigate("/lessons")}>{t().climb.lessons}</DockButton>}
      {!choice && (
        <DockButton primary onPress={scriptStep.look ? advance : realGame.run}>
          {scriptStep.look ? words.next : words.playForReal}
          <Sign name="arrow" />
        </DockButton>
      )}
    </Dock>
  );

  return (
    <GameFrame
      coached
      edition={realEdition}
      position={frame.position}
      title={words.title}
      busy={playing}
      seq={frame.seq}
      tools={<Menu />}
      board={
        <Board
          edition={edition}
          position={frame.position}
          names={names}
          happenings={frame.happenings}
          offers={choice?.offers ?? pointingAt(playing ? [] : (scriptStep.look ?? []))}
        />
      }
      dock={
        playing ? <Narration edition={edition} names={names} frame={frame} onSkip={() => playback.skip()} /> : coach
      }
      side={<Log edition={edition} names={names} entries={entries} shownSeq={frame.seq} />}
    />
  );
}

/** TutorialPage is a short game with a coach. It needs no account. */
export function TutorialPage() {
  const { data, error, reload } = useLoad(loadGuidedGame, []);
  return data?.frames[0] ? (
    <Tutorial game={data} start={data.frames[0]} />
  ) : (
    <LoadingGame error={error} onRetry={reload} />
  );
}
