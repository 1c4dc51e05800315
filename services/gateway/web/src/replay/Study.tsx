import "./study.css";
import { useMemo, useState } from "preact/hooks";
import { Board } from "../game/board/Board";
import { classes } from "../game/classes";
import { GameFrame } from "../game/match/GameFrame";
import { useChoice } from "../game/play/useChoice";
import { useKeyboard } from "../game/play/useKeyboard";
import type { Position } from "../gen/otys/rules/v1/position_pb";
import { PlayFromHere } from "../practice/PlayFromHere";
import { recall, remember } from "../storage";
import { useTitle } from "../ui/Page";
import { BestTurns } from "./BestTurns";
import { analysis, useAnswer } from "./calls";
import { ChanceGraph, chancesAt } from "./ChanceGraph";
import { Controls } from "./Controls";
import { useCursor, type Cursor } from "./cursor";
import { TryingDock, WatchingDock } from "./docks";
import { ExerciseDock } from "./ExerciseDock";
import { fileId, moverIn, namesOf, type Game } from "./game";
import { MoveList } from "./MoveList";
import { Players } from "./Players";
import { Tools } from "./Tools";
import { lineAt, useLine } from "./useLine";
import { useReview, type Reviewing } from "./useReview";
import { t } from "./texts";

const thinkingDelayMs = 300;

/** The board is nobody's own here. In an exercise it shows only the hand that the player could see. */
function forBoard(position: Position, onlySeat: number | undefined): Position {
  const boards = position.boards.map((board, index) =>
    onlySeat && onlySeat !== index + 1 ? { ...board, hand: [] } : board,
  );
  return { ...position, viewer: 0, boards };
}

/** The seat's mistakes in the order of the game, and the one that is on the board. */
function mistakesOf({ review }: Reviewing, { seat, seq, moves }: Cursor) {
  const all = review?.mistakes ?? [];
  const own = all.filter((mistake) => mistake.seat === seat).sort((a, b) => a.seq - b.seq);
  const here =
    moves.length > 0
      ? undefined
      : own.find((mistake) => mistake.seq <= seq && seq < mistake.seq + mistake.played.length);
  return { all, own, here };
}

/** The bot's opinion of the position on the board, and why its turns are not shown, if they are not. */
function useOpinion(game: Game, cursor: Cursor, over: boolean, atMistake: boolean) {
  const words = t().analysis.best;
  const [on, setOn] = useState(recall("bestTurns") !== "off");
  const unsolved = atMistake && !cursor.trying;
  const withheld = unsolved ? words.findFirst : cursor.playing ? words.whenPaused : over ? words.none : "";
  const { line, key } = lineAt(game, cursor);
  const wanted = !cursor.exercise && (cursor.trying || (on && !withheld));
  const opinion = useAnswer(
    wanted ? key : undefined,
    (signal) => analysis.analysePosition({ line }, { signal }),
    thinkingDelayMs,
  );
  const onSwitch = (to: boolean) => {
    remember("bestTurns", to ? undefined : "off");
    setOn(to);
  };
  return { on, onSwitch, withheld, opinion };
}

/** One game to replay, review and analyse. The board, the graph and the log all follow one cursor. */
export function Study({ game }: { game: Game }) {
  const names = namesOf(game);
  const title = `${t().replay.title}: ${names.join(" – ")}`;
  useTitle(title);
  const cursor = useCursor(game);
  const reviewing = useReview(game);
  const line = useLine(game, cursor);
  const choice = useChoice({ decision: line.decision, onMove: (move) => cursor.play([move]), onMiss: () => undefined });
  // While the game is only watched, the focus stays off the board, where the arrow keys mean something else.
  useKeyboard(cursor.trying ? choice : undefined, { u: () => cursor.step(-1) });

  const { exercise, seq } = cursor;
  const mover = moverIn(line.position);
  const mistakes = mistakesOf(reviewing, cursor);
  const best = useOpinion(game, cursor, mover === 0, mistakes.here !== undefined);
  const inGame = cursor.moves.length === 0 || exercise ? chancesAt(reviewing.review?.chances ?? [], seq) : undefined;
  const chances = inGame ?? best.opinion.data?.chances;
  const position = useMemo(
    () => forBoard(line.position, exercise?.mistake.seat),
    [line.position, exercise?.mistake.seat],
  );

  const dock = () => {
    const props = { game, names, cursor, line, choice };
    if (exercise) return <ExerciseDock {...props} exercise={exercise} mistakes={mistakes.own} />;
    if (cursor.trying || choice?.offers.chosen.length)
      return (
        <TryingDock {...props} chances={chances} best={best.withheld ? undefined : best.opinion.data?.suggestions[0]} />
      );
    const ahead = mistakes.own.find((mistake) => mistake.seq >= seq);
    return <WatchingDock {...props} mistake={mistakes.here ?? ahead ?? mistakes.own[0]} review={reviewing.review} />;
  };
  return (
    <GameFrame
      edition={game.edition}
      position={position}
      title={title}
      busy={line.busy}
      seq={seq + line.steps.length}
      tools={<Tools game={game} cursor={cursor} />}
      board={
        <Board
          edition={game.edition}
          position={position}
          names={names}
          happenings={(line.steps.at(-1) ?? game.steps[seq - 1])?.happenings}
          focus={exercise?.mistake.seat ?? ((cursor.trying && mover) || cursor.seat)}
          offers={choice?.offers}
        />
      }
      dock={
        <div class={classes("study-foot", { exercise: Boolean(exercise) })}>
          <div class="study-dock">{dock()}</div>
          <div class="study-steering" aria-live="off">
            <ChanceGraph reviewing={reviewing} cursor={cursor} names={names} total={game.steps.length} />
            <Controls cursor={cursor} total={game.steps.length} />
          </div>
        </div>
      }
      side={
        <>
          <Players names={names} cursor={cursor} reviewing={reviewing} chances={chances} />
          <div class="study-practice">
            <PlayFromHere
              game={game.id === fileId ? { record: game.record } : { matchId: game.id }}
              seq={seq}
              players={names.length}
              names={names}
              seat={cursor.seat}
              disabled={mover === 0 || cursor.moves.length > 0}
            />
          </div>
          {!exercise && <BestTurns {...best} game={game} names={names} mover={names[mover - 1]} onPlay={cursor.play} />}
          <MoveList game={game} names={names} cursor={cursor} mistakes={mistakes.all} tried={line.steps} />
        </>
      }
    />
  );
}
