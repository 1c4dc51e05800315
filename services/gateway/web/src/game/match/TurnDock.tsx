import type { ComponentChild } from "preact";
import type { Edition } from "../../gen/otys/rules/v1/edition_pb";
import { SourceType, Step, type Position } from "../../gen/otys/rules/v1/position_pb";
import { t } from "../../i18n";
import { TakeBackButton } from "../../practice/TakeBack";
import { DiverArt } from "../art/DiverArt";
import { Emblem } from "../art/Emblem";
import { Icon } from "../art/Icon";
import { Sign } from "../art/Sign";
import { diverOn } from "../lookup";
import { RewardToken } from "../pieces/RewardToken";
import { Dock, DockButton } from "../play/Dock";
import { MoveButtons } from "../play/MoveButtons";
import { verbOf } from "../play/paths";
import type { Choice } from "../play/useChoice";
import { moveText, questionText } from "../words/moves";
import { reasonPhrase } from "../words/reasons";
import type { Staging } from "./Staging";
import { triedMoves } from "./Trial";
import type { TurnBuilder } from "./TurnBuilder";
import type { Hint } from "./useHint";

interface Props {
  edition: Edition;
  names: string[];
  choice: Choice;
  staging: Staging;
  /** Undefined where the server gives no hints. */
  hint: Hint | undefined;
  /** What to say until the player has made a move, or "". */
  notice: string;
}

/** The piece that the decision is about. */
function Subject({ edition, position }: { edition: Edition; position: Position }) {
  const { step, effect, level = 0 } = position.turn ?? {};
  const { type, id = "", upgraded } = effect?.source ?? {};
  if (step === Step.KEY) return <Icon name="key" />;
  if (step === Step.KEEP) return <Icon name="hand" />;
  if (type === SourceType.SPONSOR) return <Emblem sponsor={Number(id)} />;
  if (type === SourceType.REWARD) return <RewardToken edition={edition} id={id} />;
  return <DiverArt diver={id || diverOn(position, position.viewer, level)} upgraded={upgraded} />;
}

/** What to say under the question when nothing has gone wrong. */
function advice({ candidates, offers, decision: { position } }: Choice): string {
  const words = t().game.notes;
  if (offers.rotating.has(offers.chosen[0] ?? "")) return words.rotation;
  if (offers.chosen.length > 0) return candidates.some((move) => verbOf(move) === "propel") ? words.propelTo : "";
  if (candidates.some((move) => verbOf(move) === "fulfil")) return words.canFulfil;
  if (candidates.some((move) => verbOf(move) === "propel")) return words.canPropel;
  return position.turn?.step === Step.SURFACE ? words.sendsTurn : "";
}

function warningText(move: string): string {
  const words = t().game.ask;
  if (verbOf(move) === "fulfil") return words.revealsContract;
  return move === "draw" ? words.revealsCards : words.revealsToken;
}

/** further takes the place of the restart while the turn has nothing to undo. */
export function UndoButtons({ turn, further }: { turn: TurnBuilder; further?: ComponentChild }) {
  const words = t().game.ask;
  const locked = !turn.undoable.value;
  return (
    <>
      <DockButton label={words.undo} disabled={locked} onPress={() => turn.undo()}>
        <Sign name="undo" />
      </DockButton>
      {locked && further ? (
        further
      ) : (
        <DockButton label={words.restart} disabled={locked} onPress={() => turn.restart()}>
          <Sign name="restart" />
        </DockButton>
      )}
    </>
  );
}

/** The dock of the player who is to move. */
export function TurnDock({ edition, names, choice, staging, hint, notice }: Props) {
  const words = t().game.ask;
  const { position } = choice.decision;
  const { warned, suggested } = choice;
  const why = hint?.reason && reasonPhrase(hint.reason, names);
  const hinted =
    suggested &&
    words.hinted(moveText(suggested, edition, position, names)) + (why ? `. ${t().reasons.ofHint(why)}` : "");
  const locked = !staging.undoable.value;
  const note = [staging.note.value?.(), hinted].filter(Boolean).join(" ") || (locked && notice);
  const untouched = locked && position.turn?.step === Step.KEY && choice.offers.chosen.length === 0;
  const tried = untouched ? triedMoves(staging.base.matchId) : [];
  return (
    <Dock
      mood={warned ? "warning" : "asking"}
      picture={warned ? <Sign name="warning" /> : <Subject edition={edition} position={position} />}
      line={warned ? words.cannotUndo : questionText(position, choice.offers.chosen, names)}
      note={warned ? warningText(warned) : note ? <em>{note}</em> : advice(choice)}
      tools={
        <>
          {hint && (
            <DockButton class={hint.busy ? "is-busy" : ""} label={words.hint} onPress={hint.ask}>
              <Sign name="hint" />
            </DockButton>
          )}
          <UndoButtons turn={staging} further={staging.base.canTakeBack && <TakeBackButton staging={staging} />} />
        </>
      }
    >
      {tried.length > 0 && (
        <DockButton onPress={() => staging.follow(tried)}>
          <Sign name="trial" />
          {t().trial.use}
        </DockButton>
      )}
      <MoveButtons edition={edition} names={names} choice={choice} />
    </Dock>
  );
}
