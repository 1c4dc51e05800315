import type { JSX } from "preact";
import { brass, coral, darkBrass, glass, outlined, paper, shine, steel } from "./palette";

const chevrons = "M16 3l11 9v6l-11-8-11 8v-6zM16 14l11 9v6l-11-8-11 8v-6z";

// Each is a function, because one virtual node cannot be on the page twice.
const drawings = {
  metal: () => (
    <>
      <path d="M16 2l12.5 7v14L16 30 3.5 23V9z" fill="#4b9cf5" />
      <path d="M27.5 10v12.4L16 28.8 5 22.7z" fill="#2f74d0" stroke="none" />
      <circle cx="16" cy="16" r="5.2" fill="#143a6b" />
      <path d="M7 11l8-4.6" {...shine} />
    </>
  ),
  plant: () => (
    <>
      <path d="M28 3C13 3 4 9 4 19c0 5 4 9 9 9 10 0 15-10 15-25z" fill="#62cf5c" />
      <path d="M27 5c-.3 13-5 22-14 22-2 0-4-.7-5-2z" fill="#38a548" stroke="none" />
      <path d="M3 30L21 11M11 21v-7m4 3h6" fill="none" />
    </>
  ),
  fuel: () => (
    <>
      <path
        d="M16 1.5C20 8 27 13 27 20a11 10.5 0 0 1-22 0c0-7 7-12 11-18.5z"
        fill="#1c1a26"
        stroke="#e4dcf7"
        stroke-width="2"
      />
      <path d="M10 20c0 3 2 5.5 5 6" fill="none" stroke="#b28cf0" stroke-width="2.4" />
    </>
  ),
  tech: () => (
    <>
      <path d="M9 2h4v28H9zm10 0h4v28h-4zM2 9h28v4H2zm0 10h28v4H2z" fill={steel} stroke-width="1.1" />
      <rect x="6" y="6" width="20" height="20" rx="3" fill="#fff" />
      <rect x="12" y="12" width="8" height="8" rx="1.5" fill="#5fd8e6" />
    </>
  ),
  any: () => (
    <>
      <path d="M16 2l7 7-7 7-7-7z" fill="#4b9cf5" />
      <path d="M30 16l-7 7-7-7 7-7z" fill="#62cf5c" />
      <path d="M16 30l-7-7 7-7 7 7z" fill="#3a3550" />
      <path d="M2 16l7-7 7 7-7 7z" fill="#fff" />
    </>
  ),
  credits: () => (
    <>
      <circle cx="16" cy="16" r="13.5" fill="#ffd257" />
      <circle cx="16" cy="16" r="9.8" fill="#f0b030" stroke="#c9851a" stroke-width="1.2" />
      <path d="M20 12.5a5.2 5.2 0 1 0 0 7M16 8.5v15" fill="none" stroke="#6b3f08" stroke-width="2.2" />
    </>
  ),
  batteries: () => (
    <>
      <path d="M12.5 2h7v4h-7z" fill={steel} />
      <rect x="7.5" y="5.5" width="17" height="24.5" rx="3.5" fill="#ff8248" />
      <path d="M18 9l-7 10h4.5L14 26.5l7-10.5h-4.5z" fill="#fff6c9" stroke-width="1" />
    </>
  ),
  prestige: () => (
    <>
      <path d="M16 1.5l4.7 8.7 9.8 1.8-6.9 7.2 1.4 9.9-9-4.3-9 4.3 1.4-9.9L1.5 12l9.8-1.8z" fill="#f566a5" />
      <path d="M16 4v12L4 12.6l8-1.4zM16 16l-7.7 11 1.2-8zM16 16l12-3.4-5.5 6.2z" fill="#ffa3cb" stroke="none" />
    </>
  ),
  neutralKeys: () => (
    <>
      <path d="M19 15l11 11v4h-5v-3h-3v-3h-3l-4-4z" fill={steel} />
      <circle cx="12" cy="12" r="10" fill="#dbe6ed" />
      <path d="M8 8l8 8m0-8l-8 8" stroke-width="3" />
    </>
  ),
  key: () => (
    <>
      <path d="M19 15l11 11v4h-5v-3h-3v-3h-3l-4-4z" fill={brass} />
      <circle cx="12" cy="12" r="10" fill={brass} />
      <circle cx="10.5" cy="10.5" r="3.2" fill="#0b1b2b" />
    </>
  ),
  twice: () => (
    <>
      <rect x="1.5" y="5" width="29" height="22" rx="7" fill={coral} />
      <path
        d="M6.5 13l6 7m0-7l-6 7M17.5 13c0-4.5 8-4.5 8 0 0 3-8 5-8 9h8"
        fill="none"
        stroke="#fff"
        stroke-width="2.6"
      />
    </>
  ),
  trade: () => (
    <>
      <path d="M3 7h16V2l11 8-11 8v-5H3z" fill="#ffd257" />
      <path d="M29 19H13v-5L2 22l11 8v-5h16z" fill="#5fd8e6" />
    </>
  ),
  improve: () => (
    <>
      <path
        d="M13 2h6l1 4 3 1.5 3.5-1.5 3 5-2.5 3v4l2.5 3-3 5-3.5-1.5-3 1.5-1 4h-6l-1-4-3-1.5L5.5 26l-3-5L5 18v-4l-2.5-3 3-5L9 7.5 12 6z"
        fill="#ff9d42"
      />
      <path d="M16 8.5l6.5 7.5H19v6.5h-6V16H9.5z" fill="#fff" stroke-width="1.2" />
    </>
  ),
  draw: () => (
    <>
      <rect x="3" y="6" width="16" height="22" rx="2.5" fill="#2b8ca3" transform="rotate(-12 11 17)" />
      <rect x="11" y="4" width="17" height="24" rx="2.5" fill={paper} transform="rotate(8 19 16)" />
      <path d="M19.5 11v10m-5-5h10" stroke-width="2.4" />
    </>
  ),
  spy: () => (
    <>
      <path d="M1.5 16Q16 -1 30.5 16 16 33 1.5 16z" fill="#fff" />
      <circle cx="16" cy="16" r="7" fill="#a06cf0" />
      <circle cx="16" cy="16" r="2.4" fill="#0b1b2b" />
    </>
  ),
  explore: () => (
    <>
      <path d="M19 22l3-3 8.5 8-3.5 3.5z" fill={darkBrass} />
      <circle cx="13" cy="13" r="11" fill={brass} />
      <circle cx="13" cy="13" r="7.5" fill={glass} />
      <path d="M9 12a4 4 0 0 1 4-3" fill="none" stroke="#fff" stroke-width="2" />
    </>
  ),
  claim: () => (
    <>
      <path d="M10 3h12l7 7v12l-7 7H10l-7-7V10z" fill="#ffa24d" />
      <path d="M16 6l2.8 7.2L26 16l-7.2 2.8L16 26l-2.8-7.2L6 16l7.2-2.8z" fill="#fff" stroke-width="1.2" />
    </>
  ),
  upgrade: () => <path d={chevrons} fill="#ffd257" />,
  "upgrade-any": () => (
    <>
      <path d={chevrons} fill="#ffd257" transform="translate(-2 3) scale(.92)" />
      <circle cx="24" cy="8" r="7" fill="#fff" />
      <path d="M24 4v8m-3.5-6l7 4m0-4l-7 4" stroke-width="1.5" />
    </>
  ),
  recall: () => (
    <>
      <path d="M14 21h16v7h-4v-3h-3v2h-3v-2h-6z" fill={brass} />
      <circle cx="9" cy="23" r="7" fill={brass} />
      <circle cx="8" cy="23" r="1.8" fill="#0b1b2b" />
      <path d="M29 17C29 8 23 5 14 5V1.5L5 8l9 6.5V11c7 0 12 1 15 6z" fill="#5fd8e6" />
    </>
  ),
  haul: () => (
    <>
      <path d="M16 1l8 8H8zM16 31l8-8H8z" fill="#5fd8e6" />
      <rect x="8" y="11" width="16" height="10" rx="1.5" fill="#d99a55" />
      <path d="M13 11v10m6-10v10" stroke-width="1.2" />
    </>
  ),
  mechanic: () => (
    <>
      <path
        d="M16 16C8 9 11 2 16 2s6 7 0 14zM16 16c10-3.5 15 2.5 12.5 7S19 25 16 16zM16 16c-2 10.5-10 11.5-12.5 7S7 14 16 16z"
        fill="#ff9d42"
      />
      <circle cx="16" cy="16.5" r="3.5" fill={paper} />
    </>
  ),
  hacker: () => (
    <>
      <rect x="2.5" y="4" width="27" height="20" rx="3" fill="#12343a" stroke="#7df0b9" />
      <path d="M8 10l5 4-5 4m8 0h7M10 28.5h12" fill="none" stroke="#7df0b9" stroke-width="2.4" />
    </>
  ),
  hand: () => (
    <>
      <rect x="7" y="3" width="18" height="26" rx="3" fill={paper} />
      <path d="M11.5 10h9m-9 6h9m-9 6h5" />
    </>
  ),
  bag: () => (
    <>
      <path d="M12 10L9 3l7 2 7-2-3 7c6 4 9 9 8 14s-6 6-12 6-11-1-12-6 2-10 8-14z" fill="#c98f55" />
      <path d="M11 10.5h10" stroke={coral} stroke-width="3" />
    </>
  ),
} satisfies Record<string, () => JSX.Element>;

function isDrawn(name: string): name is keyof typeof drawings {
  return Object.hasOwn(drawings, name);
}

/** Icon draws a resource kind, a field of Amounts or an action. It is decoration: say the same in words beside it. */
export function Icon({ name }: { name: string }) {
  return (
    <svg class="ot-icon" viewBox="0 0 32 32" aria-hidden="true" {...outlined}>
      {drawings[isDrawn(name) ? name : "any"]()}
    </svg>
  );
}
