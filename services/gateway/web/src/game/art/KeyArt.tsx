import { brass, darkBrass, ink, outlined, shine } from "./palette";

const ownKey = { face: brass, edge: darkBrass, bow: "M18 2a16 16 0 1 0 .01 0z" };
const xKeys: Record<string, typeof ownKey> = {
  x: { face: "#ff8f78", edge: "#b8402d", bow: "M11 2h14l9 9v14l-9 9H11l-9-9V11z" },
  neutral: { face: "#dbe6ed", edge: "#7d909e", bow: "M9 3h18q6 0 6 6v18q0 6-6 6H9q-6 0-6-6V9q0-6 6-6z" },
};
const blade = "M30 13h24l4 5-4 5v6h-5v-5h-4v4h-5v-5H30z";

/** KeyArt draws the key "1" to "5", "x" or "neutral". A short one is only its bow. */
export function KeyArt({ name, short = false }: { name: string; short?: boolean }) {
  const { face, edge, bow } = xKeys[name] ?? ownKey;
  const outline = short ? bow : blade + bow;
  return (
    <svg class={short ? "ot-key-bow" : "ot-key"} viewBox={`0 0 ${short ? 36 : 60} 39`} aria-hidden="true" {...outlined}>
      <path d={outline} fill={edge} transform="translate(0 3)" />
      {!short && <path d={blade} fill={face} />}
      {!short && <path d="M36 17h16" stroke={edge} />}
      <path d={bow} fill={face} />
      <circle cx="18" cy="18" r="11.8" fill="#fff" stroke={edge} stroke-width="1.2" fill-opacity=".45" />
      <path d="M8 10q2.5-3.5 7-4.5" {...shine} />
      <text x="18" y="25" text-anchor="middle" font-size="20" font-weight="800" fill={ink} stroke="none">
        {name in xKeys ? "X" : name}
      </text>
    </svg>
  );
}
