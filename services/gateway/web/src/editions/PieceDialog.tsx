import { useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "../ui/Button";
import { ConfirmButton } from "../ui/ConfirmButton";
import { Dialog } from "../ui/Dialog";
import { markOf, type Box } from "./box";
import type { DraftKeeper } from "./DraftKeeper";
import { MarkBadge } from "./MarkBadge";
import type { Piece } from "./piece";
import { Problems } from "./problems";
import { t } from "./texts";

interface Props {
  box: Box;
  piece: Piece;
  /** The pieces of its tab, to step through. */
  siblings: Piece[];
  /** Without one, the piece can only be looked at. */
  keeper?: DraftKeeper;
  /** Opens another piece by its key, or none. */
  onOpen: (key?: string) => void;
}

function Tools({ box, piece, keeper, onOpen }: Omit<Props, "siblings"> & { keeper: DraftKeeper }) {
  const words = t().editions;
  const { remove } = piece;
  const others = box.confirmed.filter((key) => key !== piece.key);
  return (
    <div class="row">
      {box.confirmed.includes(piece.key) && (
        <Button size="small" onClick={() => keeper.setConfirmed(others)}>
          {words.unconfirm}
        </Button>
      )}
      {remove && (
        <ConfirmButton
          label={words.remove}
          warning={words.removeWarning}
          act={() => {
            keeper.edit(remove, others);
            onOpen();
            return Promise.resolve();
          }}
        />
      )}
    </div>
  );
}

/** One piece, large, with the controls that change it. */
export function PieceDialog({ box, piece, siblings, keeper, onOpen }: Props) {
  const words = t().editions;
  const index = siblings.indexOf(piece);
  const [previous, next] = [siblings[index - 1], siblings[index + 1]];
  const { copyPrevious } = piece;
  const controls = useRef<HTMLDivElement | null>(null);
  useLayoutEffect(() => controls.current?.scrollTo(0, 0), [piece.key]);
  const confirm = () => {
    keeper?.setConfirmed([...new Set([...box.confirmed, piece.key])]);
    onOpen(next?.key);
  };
  return (
    <Dialog title={piece.title} onClose={() => onOpen()}>
      <div class="piece-editor">
        <div class="piece-shown">
          <span class="piece-art">{piece.art()}</span>
          <div class="piece-words" tabIndex={0}>
            <MarkBadge mark={markOf(box, piece)} />
            {box.problems.has(piece.key) ? (
              <Problems problems={box.problems.get(piece.key)} />
            ) : (
              <p aria-live="polite">{piece.text}</p>
            )}
            {keeper && copyPrevious && (
              <Button size="small" onClick={() => keeper.edit(copyPrevious)}>
                {words.copyPrevious}
              </Button>
            )}
          </div>
        </div>
        {keeper && (
          <div ref={controls} class="piece-controls">
            <div key={piece.key} class="stack">
              {piece.form((change) => keeper.edit(change))}
              <Tools box={box} piece={piece} keeper={keeper} onOpen={onOpen} />
            </div>
          </div>
        )}
        <div class="piece-steps">
          <Button aria-label={words.previous} disabled={!previous} onClick={() => onOpen(previous?.key)}>
            ‹
          </Button>
          {keeper && (
            <Button kind="primary" onClick={confirm}>
              {words.confirm}
            </Button>
          )}
          <Button aria-label={words.next} disabled={!next} onClick={() => onOpen(next?.key)}>
            ›
          </Button>
        </div>
      </div>
    </Dialog>
  );
}
