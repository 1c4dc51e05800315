/** The colours that the drawings share. Styles have their own in styles/base.css. */
export const ink = "#0b1b2b";
export const paper = "#f8efd9";
export const brass = "#f0bb4f";
export const darkBrass = "#b97f22";
export const coral = "#ee6a52";
export const steel = "#b7c6d1";
export const glass = "#bfeef5";

/** The outline that every drawing has. */
export const outlined = {
  stroke: ink,
  "stroke-width": 1.6,
  "stroke-linejoin": "round",
  "stroke-linecap": "round",
} as const;

/** A streak of light on a glossy surface. */
export const shine = { fill: "none", stroke: "#fff", opacity: 0.7 } as const;
