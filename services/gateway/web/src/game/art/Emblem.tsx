const emblems = [
  // An anchor, a lighthouse, twin fish, a crown and a compass.
  "M16 10v18M6 19c1 6 5 9 10 9s9-3 10-9M11 14h10M16 4a3 3 0 1 0 .01 0M3.5 22L6 19l3.5 2m13 0l3.5-2 2.5 3",
  "M11 28l2-16h6l2 16zM12 12h8M14 12V7l2-3 2 3v5M12 20h8M4 5l6 2M4 12l6-2m18-5l-6 2m6 5l-6-2M7 28h18",
  "M4 10c5-6 13-5 18 0l5-4v8l-5-4c-5 5-13 6-18 0zM28 22c-5-6-13-5-18 0l-5-4v8l5-4c5 5 13 6 18 0z",
  "M6 22L4 9l7 6 5-9 5 9 7-6-2 13zM7 27h18",
  "M16 3l3.5 9.5L29 16l-9.5 3.5L16 29l-3.5-9.5L3 16l9.5-3.5zM8 8l2 2m14-2l-2 2M8 24l2-2m14 2l-2-2",
];

/** Emblem is the mark of sponsor 1 to 5. */
export function Emblem({ sponsor }: { sponsor: number }) {
  return (
    <svg class="ot-emblem" viewBox="0 0 32 32" aria-hidden="true">
      <path d={emblems[sponsor - 1]} />
    </svg>
  );
}
