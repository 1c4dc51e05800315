import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../../i18n";
import { Button } from "../../ui/Button";
import { Pawn } from "../art/Pawn";
import { classes } from "../classes";
import { useMoment } from "../useMoment";

// The second half of a double tap on Surface arrives within this time, and must not hit the cover's button.
const doubleTapMs = 400;

/** Cover asks for a shared screen to be handed to the next player, whose hand stays hidden until they confirm. */
export function Cover({ seat, name, onReady }: { seat: number; name: string; onReady: () => void }) {
  const heading = useRef<HTMLHeadingElement | null>(null);
  // With the focus on the button, a second Enter by the previous player would lift the cover.
  useLayoutEffect(() => heading.current?.focus(), []);
  const fresh = useMoment(doubleTapMs);
  return (
    <div class={classes("ot-cover", { fresh })}>
      <div class="panel">
        <Pawn seat={seat} />
        <h2 ref={heading} tabIndex={-1}>
          {t().game.cover.passTo(name)}
        </h2>
        <Button kind="primary" size="large" onClick={({ detail }) => detail < 2 && onReady()}>
          {t().game.cover.ready(name)}
        </Button>
      </div>
    </div>
  );
}
