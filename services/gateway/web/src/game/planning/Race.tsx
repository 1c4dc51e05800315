import type { Edition } from "../../gen/otys/rules/v1/edition_pb";
import type { Position } from "../../gen/otys/rules/v1/position_pb";
import { t } from "../../i18n";
import { listOf } from "../../i18n/format";
import { Icon } from "../art/Icon";
import { Pawn } from "../art/Pawn";
import { classes } from "../classes";
import { boardOf, contractOf } from "../lookup";
import { seatName } from "../words/happenings";
import { kindName } from "../words/tiles";
import { distanceTo, type Distance } from "./distance";
import { Card } from "./Piles";

function Gap({ distance }: { distance: Distance | undefined }) {
  const words = t().planning;
  if (!distance) return <span>{words.outOfReach}</span>;
  const { level, missing, inTheWay } = distance;
  const lacks = words.lacks(listOf(missing.map((kind) => (kind === "any" ? words.anyKind : kindName(kind)))));
  return (
    <>
      {missing.length === 0 ? (
        <b>{words.ready}</b>
      ) : (
        <span class="ot-missing" role="img" aria-label={lacks} title={lacks}>
          {missing.map((kind, index) => (kind === "any" ? <i key={index}>?</i> : <Icon key={index} name={kind} />))}
        </span>
      )}
      <small>
        {t().game.level(level)}
        {inTheWay > 0 && <em>, {words.inTheWay(inTheWay)}</em>}
      </small>
    </>
  );
}

interface Props {
  edition: Edition;
  position: Position;
  names: string[];
  contracts: string[];
  seats: number[];
}

/** For each contract, what each of some seats still lacks on its nearest level. */
export function Race({ edition, position, names, contracts, seats }: Props) {
  const alone = seats.length === 1;
  return (
    <ul class={classes("ot-race", { alone })}>
      {contracts.map((id) => (
        <li key={id}>
          <Card edition={edition} id={id} />
          <ul>
            {seats.map((seat) => {
              const distance = distanceTo(contractOf(edition, id), boardOf(position, seat), edition);
              return (
                <li key={seat} class={classes("ot-gap", { ready: distance?.missing.length === 0 })}>
                  {!alone && (
                    <span class="ot-runner" title={seatName(names, seat)}>
                      <Pawn seat={seat} />
                      <bdi>{seatName(names, seat)}</bdi>
                    </span>
                  )}
                  <Gap distance={distance} />
                </li>
              );
            })}
          </ul>
        </li>
      ))}
    </ul>
  );
}
