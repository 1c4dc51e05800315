const strokes = {
  undo: "M9 4L4 9l5 5M4 9h10a6 6 0 0 1 0 12h-3",
  restart: "M4 4v6h6M4.5 10A8 8 0 1 1 5 16",
  up: "M12 20V5m-6 6l6-6 6 6",
  anchor: "M12 8v13m-8-8c0 5 4 8 8 8s8-3 8-8M8 11h8M12 3a2.5 2.5 0 1 0 .01 0",
  hint: "M9 18h6m-5 3h4M9 15c0-2-3-3-3-6.5a6 5.5 0 0 1 12 0c0 3.5-3 4.5-3 6.5z",
  menu: "M4 6h16M4 12h16M4 18h16",
  close: "M6 6l12 12M18 6L6 18",
  book: "M12 6c-2-2-6-2-9-1v14c3-1 7-1 9 1 2-2 6-2 9-1V5c-3-1-7-1-9 1v14",
  talk: "M4 5h16v11H11l-5 4v-4H4z",
  note: "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4",
  forward: "M4 6l7 6-7 6zM13 6l7 6-7 6z",
  rewind: "M20 6l-7 6 7 6zM11 6l-7 6 7 6z",
  play: "M7 5l12 7-12 7z",
  warning: "M12 3l10 18H2zM12 10v5m0 3v.1",
  check: "M4 13l5 5L20 7",
  download: "M12 4v11m-5-5l5 5 5-5M5 20h14",
  link: "M10 14l4-4M8 11l-2.5 2.5a3.5 3.5 0 0 0 5 5L13 16M11 8l2.5-2.5a3.5 3.5 0 0 1 5 5L16 13",
  flag: "M5 21V4h14l-3 4.5 3 4.5H5",
  history: "M3 4v5h5M3.5 9A9 9 0 1 1 3 13M12 7v5l3.5 2.5",
  cards: "M9 3h11v15H9zM5 7v14h11",
  trial: "M9 3h6m-5 0v6l-6 11h16L14 9V3M7.5 15h9",
  arrow: "M5 12h14m-5-5l5 5-5 5",
};

/** Sign is a line drawing for a control, in the colour of its text. */
export function Sign({ name }: { name: keyof typeof strokes }) {
  return (
    <svg class="ot-sign" viewBox="0 0 24 24" aria-hidden="true">
      <path d={strokes[name]} />
    </svg>
  );
}
