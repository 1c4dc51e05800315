import type { ComponentChildren } from "preact";
import type { Contract, Edition } from "../../gen/otys/rules/v1/edition_pb";
import { HappeningCode } from "../../gen/otys/rules/v1/happening_pb";
import { t } from "../../i18n";
import { DiverArt } from "../art/DiverArt";
import { Icon } from "../art/Icon";
import { KeyArt } from "../art/KeyArt";
import { Pawn } from "../art/Pawn";
import { Sign } from "../art/Sign";
import { spots } from "../board/spots";
import { classes } from "../classes";
import { amountsIn, contractOf, diverOn, eachResource, type AmountName } from "../lookup";
import { Count } from "../pieces/Glyphs";
import { RewardToken } from "../pieces/RewardToken";
import { moveText } from "../words/moves";
import { capitalised, contractText, diverName, kindName } from "../words/tiles";
import { DockButton } from "./Dock";
import { verbOf } from "./paths";
import { outlookOf, type Choice } from "./useChoice";

interface Props {
  edition: Edition;
  names: string[];
  choice: Choice;
}

// These moves have no button: they are made on the board.
const boardVerbs = ["key", "x", "neutral", "propel", "keep"];

// More would make the dock grow over the keys.
const maxFulfilButtons = 2;

/** What a move's button shows: the piece that it concerns, and a short label where the full one is not needed. */
function faceOf(move: string, { edition, choice: { decision } }: Props): [ComponentChildren, string?] {
  const { position } = decision;
  const words = t().game;
  const [verb, first = "", second = "", ...chosenKinds] = move.split(" ");
  const level = position.turn?.level ?? 0;
  const effect = position.turn?.effect?.effect;
  switch (verb) {
    case "take":
      return [<Icon name={first} />, effect?.kind ? undefined : capitalised(kindName(first))];
    case "sell":
    case "buy":
      return [<Icon name={first} />, words.board[verb]];
    case "improve":
      return [<Icon name={first} />, words.board[first === "hacker" ? "hacker" : "mechanic"]];
    case "haul":
      return [<Icon name={first} />, capitalised(words.level(Number(second)))];
    case "draw":
      return [<Icon name="draw" />, words.moves.drawShort];
    case "upgrade":
      return [<DiverArt diver={first} upgraded />, effect?.action === "upgrade" ? undefined : diverName(first)];
    case "copy":
      return [
        <>
          <DiverArt diver={diverOn(position, Number(first), level)} />
          <Pawn seat={Number(first)} />
        </>,
        words.moves.copyShort,
      ];
    case "recall":
      return [<KeyArt name={first} short />, ""];
    case "explore":
    case "claim":
      return [
        <RewardToken edition={edition} id={position.colony?.levels[level - 1]?.rewards[Number(first) - 1] ?? ""} />,
      ];
    case "fulfil": {
      const { fixed, free } = contractOf(edition, first);
      const paid = fixed
        ? eachResource(fixed).map(({ kind }) => kind)
        : chosenKinds.flatMap((kind, index) => Array<string>(free[index] ?? 0).fill(kind));
      return [paid.map((kind, index) => <Icon key={index} name={kind} />), capitalised(words.level(Number(second)))];
    }
    case "surface":
      return [<Sign name="up" />];
    case "stay":
      return [<Sign name="anchor" />];
    default:
      return [null];
  }
}

/** What the player would gain and pay by a move, from the server's outlook. */
function balanceOf(move: string, { decision }: Choice): [AmountName, number][] {
  const balance = new Map<AmountName, number>();
  for (const { code, seat, amounts } of outlookOf(decision, move)) {
    if (seat !== decision.position.viewer) continue;
    const sign = code === HappeningCode.GAINED ? 1 : code === HappeningCode.PAID ? -1 : 0;
    for (const [name, count] of amountsIn(amounts)) balance.set(name, (balance.get(name) ?? 0) + sign * count);
  }
  return [...balance].filter(([, change]) => change !== 0);
}

/** Whether a move's button must tell its price: the question does not, and a card does not tell what tokens add. */
function showsBalance(move: string, choice: Choice): boolean {
  if (verbOf(move) !== "fulfil") return ["sell", "buy", "stay"].includes(verbOf(move));
  return new Set(choice.candidates.map((payment) => balanceOf(payment, choice).join())).size > 1;
}

const signOf = (change: number) => (change < 0 ? "−" : "+");

function MoveButton({ move, ...props }: Props & { move: string }) {
  const { edition, names, choice } = props;
  const text = moveText(move, edition, choice.decision.position, names);
  const [art, label = text] = faceOf(move, props);
  const balance = showsBalance(move, choice) ? balanceOf(move, choice) : [];
  const final = choice.decision.turnEndingMoves.includes(move);
  const spoken = balance.map(([name, change]) => signOf(change) + t().game.amounts[name](Math.abs(change)));
  return (
    <DockButton
      class={classes("", {
        option: move !== "skip" && !final,
        pointed: move === choice.suggested && choice.offers.pointed.size === 0,
      })}
      primary={move === "surface"}
      final={final || choice.decision.revealingMoves.includes(move)}
      move={move}
      label={[text, ...spoken].join(", ")}
      onPress={() => choice.choose(move)}
    >
      {art}
      {label && <span>{label}</span>}
      {balance.map(([name, change]) => (
        <Count key={name} icon={name} count={Math.abs(change)} sign={signOf(change)} />
      ))}
    </DockButton>
  );
}

/** Buttons for the best contracts that can be fulfilled, since their cards may be scrolled out of view. */
function FulfilButtons({ edition, choice }: Props) {
  const ids = new Set(
    choice.candidates.filter((move) => verbOf(move) === "fulfil").map((move) => move.split(" ")[1] ?? ""),
  );
  const worth = ({ gain }: Contract) => gain?.prestige ?? 0;
  const best = [...ids].map((id) => contractOf(edition, id)).sort((a, b) => worth(b) - worth(a));
  return (
    <>
      {best.slice(0, maxFulfilButtons).map((contract) => (
        <DockButton
          key={contract.id}
          class="is-contract"
          final={choice.decision.revealingMoves.some((move) => move.startsWith(`fulfil ${contract.id} `))}
          label={`${t().game.moves.fulfil}: ${contractText(contract)}`}
          onPress={() => choice.offers.press(spots.contract(contract.id))}
        >
          <span>{t().game.moves.fulfil}</span>
          <Count icon="prestige" count={worth(contract)} />
        </DockButton>
      ))}
    </>
  );
}

/** The buttons of a decision: its options, the payments for a chosen contract, or the warning before a revealing move. */
export function MoveButtons(props: Props) {
  const { choice } = props;
  const { warned } = choice;
  const narrowing = choice.offers.chosen.length > 0;
  const order = (move: string) => ["skip", "stay", "surface"].indexOf(move);
  const moves = choice.candidates
    .filter((move) => !boardVerbs.includes(verbOf(move)) && (narrowing || verbOf(move) !== "fulfil"))
    .sort((a, b) => order(a) - order(b));
  return (
    <>
      {!narrowing && <FulfilButtons {...props} />}
      {moves.map((move) => (
        <MoveButton key={move} move={move} {...props} />
      ))}
      {narrowing && <DockButton onPress={choice.cancel}>{t().common.cancel}</DockButton>}
      {warned && (
        <DockButton primary move={warned} onPress={() => choice.choose(warned)}>
          <Sign name="check" />
          {t().game.ask.goAhead}
        </DockButton>
      )}
    </>
  );
}
