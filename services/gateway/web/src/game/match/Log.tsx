import { timestampMs } from "@bufbuild/protobuf/wkt";
import { Component, type ComponentChild } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Edition } from "../../gen/otys/rules/v1/edition_pb";
import { HappeningCode } from "../../gen/otys/rules/v1/happening_pb";
import { EntryKind, type Entry, type MoveStep } from "../../gen/otys/rules/v1/view_pb";
import { language, t, type Language } from "../../i18n";
import { courtesyLines, isCourtesy } from "../../slow/entries";
import { Icon } from "../art/Icon";
import { Pawn, seatColour } from "../art/Pawn";
import { classes } from "../classes";
import { happeningLine, seatName } from "../words/happenings";

type LoggedStep = Pick<MoveStep, "seat" | "happenings" | "endsTurn">;

/** The lines of one move. */
export function StepLines({ edition, step, names = [] }: { edition: Edition; step: LoggedStep; names?: string[] }) {
  return (
    <>
      {step.happenings.map((happening, index) => {
        const line = happeningLine(edition, names, happening);
        if (!line) return null;
        const { code, seat, amounts } = happening;
        const notable =
          code === HappeningCode.LAST_ROUND || (code === HappeningCode.GAINED && Boolean(amounts?.prestige));
        return (
          <p key={index} class={classes("ot-line", { notable, minor: !line.icon })}>
            {line.icon ? <Icon name={line.icon} /> : <i />}
            <span>
              {seat > 0 && seat !== step.seat && <bdi>{seatName(names, seat)}: </bdi>}
              {line.text}
            </span>
          </p>
        );
      })}
    </>
  );
}

/** A block of the log: a seat's moves in a row, or an event such as a time-out. */
interface Block {
  seat: number;
  steps: LoggedStep[];
  kind: EntryKind;
  /** The round that it opens, if any. */
  round?: number;
  staged?: boolean;
  /** When it began, in milliseconds; Infinity if it is not stored. */
  time: number;
}

/** The part of an entry that the log needs. */
type LoggedEntry = Pick<Entry, "kind" | "seat" | "seq" | "time"> & { steps: LoggedStep[] };

function blocksOf(entries: LoggedEntry[], shownSeq: number, staged: LoggedStep[]): Block[] {
  const blocks: Block[] = [];
  let round: number | undefined = 1;
  const add = (step: LoggedStep, isStaged: boolean, time: number) => {
    const last = blocks.at(-1);
    const open = last?.kind === EntryKind.PLAY && !round && !last.steps.at(-1)?.endsTurn;
    if (open && last.seat === step.seat && last.staged === isStaged) last.steps.push(step);
    else blocks.push({ seat: step.seat, steps: [step], kind: EntryKind.PLAY, round, staged: isStaged, time });
    round = step.happenings.find(({ code }) => code === HappeningCode.ROUND_BEGAN)?.round;
  };
  for (const { kind, seat, seq, steps, time: stored } of entries) {
    if (seq > shownSeq) break;
    const time = stored ? timestampMs(stored) : Infinity;
    if (kind !== EntryKind.PLAY) {
      blocks.push({ seat, kind, steps: [], round, time });
      round = undefined;
    }
    for (const step of steps.slice(0, shownSeq - seq)) add(step, false, time);
  }
  for (const step of staged) add(step, true, Infinity);
  return blocks;
}

interface BlockProps {
  edition: Edition;
  names: string[];
  block: Block;
  language: Language;
}

/** It is redrawn only when its own lines change, since a long game has hundreds of blocks. */
class LogBlock extends Component<BlockProps> {
  override shouldComponentUpdate({ block, names, language }: BlockProps): boolean {
    const old = this.props;
    return (
      block.steps.at(-1) !== old.block.steps.at(-1) ||
      language !== old.language ||
      block.kind !== old.block.kind ||
      names.join() !== old.names.join()
    );
  }

  render({ edition, names, block: { seat, steps, kind, round, staged } }: BlockProps) {
    const words = t().game.log;
    const events: Partial<Record<EntryKind, string>> = {
      [EntryKind.RESIGNATION]: words.resigned,
      [EntryKind.TIME_OUT]: words.timedOut,
      [EntryKind.ABORT]: words.aborted,
      [EntryKind.BOT_REPLACED]: words.replaced,
      ...courtesyLines(),
    };
    return (
      <>
        {round && <p class="ot-log-round">{t().game.round(round)}</p>}
        <div class={classes("ot-log-block", { staged })} style={{ "--seat": seatColour(seat) }}>
          {seat > 0 && (
            <p class="ot-log-name">
              <Pawn seat={seat} />
              <bdi>{seatName(names, seat)}</bdi>
              {staged && <small>{words.staged}</small>}
            </p>
          )}
          {events[kind] && <p class={classes("ot-log-event", { calm: isCourtesy({ kind }) })}>{events[kind]}</p>}
          {steps.map((step, index) => (
            <StepLines key={index} edition={edition} step={step} names={names} />
          ))}
        </div>
      </>
    );
  }
}

/** A line that is not part of the game, such as a remark. */
export interface Aside {
  /** In milliseconds. */
  time: number;
  line: ComponentChild;
}

/** The lines that go before each block, and last those that follow all blocks. */
function linesBefore(blocks: Block[], asides: Aside[]): ComponentChild[][] {
  const lines = Array.from({ length: blocks.length + 1 }, (): ComponentChild[] => []);
  let index = 0;
  for (const { time, line } of asides) {
    while ((blocks[index]?.time ?? Infinity) <= time) index++;
    lines[index]?.push(line);
  }
  return lines;
}

interface Props {
  edition: Edition;
  names: string[];
  entries: LoggedEntry[];
  /** The number of moves that the board has shown so far. */
  shownSeq: number;
  staged?: LoggedStep[];
  /** They go among the moves by their times, oldest first. */
  asides?: Aside[];
  viewer?: number;
  /** Goes before the first move. */
  opening?: ComponentChild;
  /** Goes after the viewer's last turn, if others have moved since. */
  divider?: ComponentChild;
}

// Scrolled this close to the end, the log follows new lines.
const nearEndPx = 60;

/** Log lists all moves of the game, the newest last. */
export function Log({ edition, names, entries, shownSeq, staged = [], asides = [], viewer, opening, divider }: Props) {
  const list = useRef<HTMLDivElement | null>(null);
  const following = useRef(true);
  const follow = () => {
    if (following.current) list.current?.scrollTo(0, list.current.scrollHeight);
  };
  useLayoutEffect(follow, [entries, shownSeq, staged.length, asides.length]);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(follow);
    if (list.current) observer.observe(list.current);
    return () => observer.disconnect();
  }, []);
  const blocks = blocksOf(entries, shownSeq, staged);
  const lines = linesBefore(blocks, asides);
  const lastOwn = blocks.findLastIndex((block) => block.seat === viewer && !block.staged && !isCourtesy(block));
  return (
    <div
      ref={list}
      class="ot-log"
      role="log"
      aria-label={t().game.log.title}
      tabIndex={0}
      onScroll={({ currentTarget: { scrollHeight, scrollTop, clientHeight } }) =>
        (following.current = scrollHeight - scrollTop - clientHeight < nearEndPx)
      }
    >
      {opening}
      {blocks.length === 0 && <p class="ot-log-round">{t().game.log.empty}</p>}
      {blocks.map((block, index) => (
        <div key={index}>
          {lastOwn >= 0 && index === lastOwn + 1 && !block.staged ? divider : null}
          {lines[index]}
          <LogBlock edition={edition} names={names} block={block} language={language.value} />
        </div>
      ))}
      {lines.at(-1)}
    </div>
  );
}
