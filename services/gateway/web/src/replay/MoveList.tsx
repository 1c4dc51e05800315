import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { Pawn, seatColour } from "../game/art/Pawn";
import { StepLines } from "../game/match/Log";
import { seatName } from "../game/words/happenings";
import type { Mistake } from "../gen/otys/bots/v1/hint_service_pb";
import type { MoveStep } from "../gen/otys/rules/v1/view_pb";
import { language } from "../i18n";
import { costOf } from "./ChanceGraph";
import type { Cursor } from "./cursor";
import { positionAt, turnStarts, type Game } from "./game";
import { Outcome } from "./Outcome";
import { t } from "./texts";

interface TurnProps {
  game: Game;
  names: string[];
  /** The numbers of moves before and after the turn. */
  from: number;
  to: number;
  /** The number of moves on the board, if the last of them is of this turn. */
  current: number | undefined;
  mistake: Mistake | undefined;
  cursor: Cursor;
}

/** Stands above the move after `seq` others, if with it another than the seat's player begins to play, or has stopped. */
function StandInMark({ game: { byOthers, steps }, names, seq }: { game: Game; names: string[]; seq: number }) {
  const [before, span] = [seq - 1, seq].map((move) => byOthers.find(({ from, to }) => from <= move && move < to));
  const seat = steps[seq]?.seat ?? 0;
  if (span === (steps[seq - 1]?.seat === seat ? before : undefined)) return null;
  const words = t().analysis.byOthers;
  const say = !span ? words.over : span.standInId ? words.standIn : words.other;
  return <p class="study-stand-in">{say(seatName(names, seat))}</p>;
}

/** It is redrawn only when it changes, since a long game has hundreds of lines. */
function Turn({ game, names, from, to, current, mistake, cursor }: TurnProps) {
  return useMemo(() => {
    const { round, turn } = positionAt(game, from);
    const seat = turn?.seat ?? 0;
    const name = seatName(names, seat);
    return (
      <>
        {seat === 1 && <p class="ot-log-round">{t().game.round(round)}</p>}
        <div class="ot-log-block" style={{ "--seat": seatColour(seat) }}>
          <p class="ot-log-name" onClick={() => cursor.go(from)}>
            <Pawn seat={seat} />
            <bdi>{name}</bdi>
            {mistake && (
              <button
                type="button"
                class="study-cost"
                title={t().analysis.exercise.find}
                onClick={(event) => {
                  event.stopPropagation();
                  cursor.practise(mistake);
                }}
              >
                ? −{costOf(mistake)}
              </button>
            )}
          </p>
          {game.steps.slice(from, to).map((step, index) => (
            <div
              key={index}
              class="study-step"
              aria-current={current === from + index + 1}
              onClick={() => cursor.go(from + index + 1)}
            >
              <StandInMark game={game} names={names} seq={from + index} />
              <StepLines edition={game.edition} step={step} names={names} />
            </div>
          ))}
        </div>
      </>
    );
  }, [game, names.join(), current, mistake, language.value]);
}

function TriedLine({ game, names, steps }: { game: Game; names: string[]; steps: MoveStep[] }) {
  return (
    <div class="ot-log-block is-staged study-line">
      <p class="ot-log-name">{t().analysis.line.title}</p>
      {steps.map((step, index) => (
        <div key={index} class="study-step" aria-current={index === steps.length - 1}>
          {step.seat !== steps[index - 1]?.seat && (
            <p class="ot-log-name" style={{ "--seat": seatColour(step.seat) }}>
              <Pawn seat={step.seat} />
              <bdi>{seatName(names, step.seat)}</bdi>
            </p>
          )}
          <StepLines edition={game.edition} step={step} names={names} />
        </div>
      ))}
    </div>
  );
}

interface Props {
  game: Game;
  names: string[];
  cursor: Cursor;
  mistakes: Mistake[];
  /** The moves that were tried. They go under the turn that they replace. */
  tried: MoveStep[];
}

/** The whole game's log. It follows the board, and a press on a move puts the board there. */
export function MoveList({ game, names, cursor, mistakes, tried }: Props) {
  const list = useRef<HTMLDivElement | null>(null);
  const starts = useMemo(() => turnStarts(game), [game]);
  const { seq } = cursor;
  const total = game.steps.length;
  useLayoutEffect(() => {
    const current = list.current?.querySelector<HTMLElement>("[aria-current=true]");
    const middle = (current?.offsetTop ?? 0) - (list.current?.clientHeight ?? 0) / 2;
    list.current?.scrollTo(0, seq === total && tried.length === 0 ? list.current.scrollHeight : middle);
  }, [seq, tried.length]);
  return (
    <div ref={list} class="ot-log study-log" role="region" aria-label={t().game.log.title} tabIndex={0}>
      {starts.slice(1).map((to, index) => {
        const from = starts[index] ?? 0;
        const branches = tried.length > 0 && from <= seq && (seq < to || to === total);
        return (
          <div key={from}>
            <Turn
              {...{ game, names, from, to, cursor }}
              current={tried.length === 0 && from < seq && seq <= to ? seq : undefined}
              mistake={mistakes.find((mistake) => from <= mistake.seq && mistake.seq < to)}
            />
            {branches && <TriedLine game={game} names={names} steps={tried} />}
          </div>
        );
      })}
      <Outcome game={game} />
    </div>
  );
}
