import type { ComponentChild } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { HappeningCode } from "../../gen/otys/rules/v1/happening_pb";
import { t } from "../../i18n";
import { listOf } from "../../i18n/format";
import { Icon } from "../art/Icon";
import { Pawn } from "../art/Pawn";
import { classes } from "../classes";
import { boardOf, contractOf } from "../lookup";
import { ContractCard } from "../pieces/ContractCard";
import { seatName } from "../words/happenings";
import { contractText } from "../words/tiles";
import { useScene } from "./context";
import { Spot } from "./Spot";
import { spots } from "./spots";

/** A number whose changes float up from it. */
function Counter({ icon, value }: { icon: string; value: number }) {
  const last = useRef(value);
  const change = useMemo(() => {
    const difference = value - last.current;
    last.current = value;
    return difference;
  }, [value]);
  return (
    <span class="ot-counter" data-counter={icon}>
      <Icon name={icon} />
      <b>{value}</b>
      {change !== 0 && (
        <i
          key={value}
          aria-hidden="true"
          class={classes("ot-change", { loss: change < 0 })}
          data-change={change > 0 ? `+${change}` : `−${-change}`}
        />
      )}
    </span>
  );
}

/** A player's name, prestige and supplies. A contract that they fulfil from a hidden hand shows under it for a moment. */
export function Plate({ seat, extra, onPress }: { seat: number; extra: ComponentChild; onPress?: () => void }) {
  const { edition, position, names, happenings, focus, onName } = useScene();
  const { amounts, board: words } = t().game;
  const { prestige, credits, batteries, handCount, hand } = boardOf(position, seat);
  const purse = [
    amounts.prestige(prestige),
    amounts.credits(credits),
    amounts.batteries(batteries),
    words.inHand(handCount),
  ];
  const openHand = seat === focus ? [] : hand.map((id) => contractText(contractOf(edition, id)));
  const shown = happenings.find(
    (each) => each.code === HappeningCode.FULFILLED && each.seat === seat && each.space === 0,
  );
  return (
    <div class={classes("ot-plate", { moving: position.turn?.seat === seat })}>
      <Spot
        id={spots.seat(seat)}
        title={seatName(names, seat)}
        text={[`${listOf(purse)}.`, ...openHand].join("\n")}
        onPress={onPress ?? onName?.(seat)}
      >
        <span class="ot-plate-name">
          <Pawn seat={seat} />
          <bdi>{seatName(names, seat)}</bdi>
        </span>
        <span class="ot-purse" key={seat}>
          <Counter icon="prestige" value={prestige} />
          <Counter icon="credits" value={credits} />
          <Counter icon="batteries" value={batteries} />
          {seat !== focus && <Counter icon="hand" value={handCount} />}
        </span>
      </Spot>
      {extra}
      {shown && seat !== focus && (
        <span key={shown.contract} class="ot-shown-card">
          <ContractCard contract={contractOf(edition, shown.contract)} />
        </span>
      )}
    </div>
  );
}
