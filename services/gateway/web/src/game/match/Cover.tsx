import { clone } from "@bufbuild/protobuf";
import { useLayoutEffect, useRef } from "preact/hooks";
import { PositionSchema, type Position } from "../../gen/otys/rules/v1/position_pb";
import { t } from "../../i18n";
import { Button } from "../../ui/Button";
import { Pawn } from "../art/Pawn";

/** The position without the cards that only its viewer may see. */
export function withoutSecrets(position: Position): Position {
  const bare = clone(PositionSchema, position);
  for (const board of bare.boards) board.hand = [];
  if (bare.turn) bare.turn.drawn = [];
  return bare;
}

/** Cover asks for the screen to be handed to the next player, whose hand stays hidden until they say so. */
export function Cover({ seat, name, onReady }: { seat: number; name: string; onReady: () => void }) {
  const cover = useRef<HTMLDivElement | null>(null);
  useLayoutEffect(() => cover.current?.querySelector("button")?.focus(), [seat]);
  return (
    <div ref={cover} class="ot-cover">
      <div class="panel">
        <Pawn seat={seat} />
        <h2>{t().game.cover.passTo(name)}</h2>
        <Button kind="primary" size="large" onClick={({ detail }) => detail < 2 && onReady()}>
          {t().game.cover.ready(name)}
        </Button>
      </div>
    </div>
  );
}
