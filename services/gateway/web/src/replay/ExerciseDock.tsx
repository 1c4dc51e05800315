import { errorText } from "../api/errors";
import { Pawn } from "../game/art/Pawn";
import { Sign } from "../game/art/Sign";
import { Dock, DockButton } from "../game/play/Dock";
import { MoveButtons } from "../game/play/MoveButtons";
import { reasonsText } from "../game/words/reasons";
import type { Mistake } from "../gen/otys/bots/v1/hint_service_pb";
import type { Reason } from "../gen/otys/bots/v1/reason_pb";
import type { MoveStep } from "../gen/otys/rules/v1/view_pb";
import { percent } from "../i18n/format";
import { analysis, useAnswer } from "./calls";
import { costOf } from "./ChanceGraph";
import type { Exercise } from "./cursor";
import { BackButton, questionOf, type DockProps } from "./docks";
import { turnText } from "./turnText";
import { closesChoice, lineAt } from "./useLine";
import { t } from "./texts";

/** Any turn that wins back two thirds of what the mistake cost counts as found. */
function gradeOf(chance: number, { playedChance, betterChance }: Mistake) {
  const regained = (chance - playedChance) / (betterChance - playedChance);
  return regained >= 2 / 3 ? "found" : regained >= 1 / 3 ? "close" : "missed";
}

interface Props extends DockProps {
  exercise: Exercise;
  /** The same player's mistakes, in the order of the game. */
  mistakes: Mistake[];
}

/** Lets the viewer look for a better turn than a mistake, has the bot weigh each try, and shows the answer on request. */
export function ExerciseDock(props: Props) {
  const { game, names, cursor, line, choice, mistakes } = props;
  const { mistake, shown } = props.exercise;
  const words = t().analysis.exercise;
  const tried = !shown && !line.busy && closesChoice(line.steps.at(-1));
  const asked = lineAt(game, cursor);
  const judged = useAnswer(tried ? asked.key : undefined, (signal) =>
    analysis.judgeTurn({ line: asked.line }, { signal }),
  );
  const error = line.error ?? judged.error;
  const played = percent(mistake.playedChance);

  // The board stops where something hidden turns up, but a reason is about the whole turn.
  const why = (reasons: Reason[], steps: MoveStep[]) =>
    `${steps.at(-1)?.endsTurn ? "" : words.withTheRest} ${reasonsText(reasons, names)}`;

  const next = mistakes.find(({ seq }) => seq > mistake.seq);
  const onward = (
    <DockButton primary onPress={() => (next ? cursor.practise(next) : cursor.go(mistake.seq))}>
      {next ? words.next : words.done}
    </DockButton>
  );
  const showButton = (side: "better" | "played") => (
    <DockButton onPress={() => cursor.practise(mistake, side)}>{words.show[side]}</DockButton>
  );
  const back = <BackButton cursor={cursor} />;

  if (shown) {
    const better = shown === "better";
    return (
      <Dock
        mood="coaching"
        picture={<Sign name={better ? "hint" : "warning"} />}
        line={<b>{better ? words.better(percent(mistake.betterChance), played) : words.played(played)}</b>}
        note={
          <>
            <span class="study-moves">{turnText(game, names, mistake[shown])}</span>
            {better && why(mistake.reasons, mistake.better)}
          </>
        }
        tools={back}
      >
        {showButton(better ? "played" : "better")}
        {onward}
      </Dock>
    );
  }
  if (judged.data) {
    const { chance, reasons } = judged.data;
    const grade = gradeOf(chance, mistake);
    const found = grade === "found";
    return (
      <Dock
        mood="coaching"
        picture={<Sign name={found ? "check" : "restart"} />}
        line={<b>{words.grades[grade](percent(chance), played)}</b>}
        note={grade !== "missed" && why(reasons, line.steps)}
        tools={back}
      >
        {showButton("better")}
        {found ? (
          onward
        ) : (
          <DockButton primary onPress={() => cursor.practise(mistake)}>
            {words.again}
          </DockButton>
        )}
      </Dock>
    );
  }
  const task = words.task(mistakes.indexOf(mistake) + 1, mistakes.length);
  const question = cursor.moves.length > 0 || choice?.offers.chosen.length ? questionOf(props) : undefined;
  return (
    <Dock
      mood="asking"
      picture={<Pawn seat={mistake.seat} />}
      line={tried ? words.weighing : (question ?? task)}
      note={
        error ? (
          <em>{errorText(error)}</em>
        ) : (
          !question && !tried && words.cost(costOf(mistake), turnText(game, names, mistake.played))
        )
      }
      tools={
        <>
          <DockButton label={words.show.better} onPress={() => cursor.practise(mistake, "better")}>
            <Sign name="hint" />
          </DockButton>
          {back}
        </>
      }
    >
      {choice && <MoveButtons edition={game.edition} names={names} choice={choice} />}
    </Dock>
  );
}
