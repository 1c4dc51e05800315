import { outlined } from "./palette";

const shapes = [
  "M10 1.5a8.5 8.5 0 1 0 .01 0z",
  "M10 1.5l9 16.5H1z",
  "M2.5 2.5h15v15h-15z",
  "M10 .8l9.2 9.2-9.2 9.2L.8 10z",
];

/** seatColour is the colour of a seat's pawn, lines and name. */
export function seatColour(seat: number): string {
  return `var(--seat-${seat})`;
}

/** Pawn marks a seat by colour and shape. */
export function Pawn({ seat }: { seat: number }) {
  return (
    <svg class="ot-pawn" viewBox="0 0 20 20" aria-hidden="true" {...outlined}>
      <path d={shapes[seat - 1]} style={{ fill: seatColour(seat) }} />
    </svg>
  );
}
