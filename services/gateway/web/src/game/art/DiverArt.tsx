import type { JSX } from "preact";
import { brass, coral, darkBrass, glass, ink, outlined, paper, shine, steel } from "./palette";

function Shoulders({ suit, collar }: { suit: string; collar: string }) {
  return (
    <>
      <path d="M9 63c0-11 8-16 23-16s23 5 23 16z" fill={suit} />
      <path d="M19 53v10m26-10v10" opacity=".45" />
      <rect x="19" y="44" width="26" height="8" rx="4" fill={collar} />
    </>
  );
}

function Eyes({ y, gap = 5 }: { y: number; gap?: number }) {
  return <path d={`M${32 - gap} ${y}v1.6M${32 + gap} ${y}v1.6`} stroke-width="2.8" />;
}

// Each helmet has a silhouette of its own, so that a diver is known without colour.
const portraits: Record<string, () => JSX.Element> = {
  metal: () => (
    <>
      <path d="M55 62V33" stroke-width="5" />
      <path d="M55 62V33" stroke="#d99a55" stroke-width="2.2" />
      <rect x="47" y="26" width="16" height="10" rx="2" fill={steel} />
      <Shoulders suit="#2f74d0" collar={steel} />
      <path d="M25 6h14v6H25zM9 23h6v13H9z" fill={steel} />
      <rect x="13" y="10" width="38" height="37" rx="6" fill="#4b9cf5" />
      <rect x="19" y="17" width="26" height="24" rx="4" fill="#f2b98e" />
      <path d="M19 30c5 3 8 1 13 1s8 2 13-1v7a4 4 0 0 1-4 4H23a4 4 0 0 1-4-4z" fill="#b5502a" />
      <Eyes y={25} gap={6} />
      <path d="M23 21.5h6m6 0h6" stroke="#7d3317" stroke-width="2.2" />
      <path d="M29 35.5q3 2 6 0" fill="none" stroke="#fff" />
      <path d="M16.5 14v0m31 0v0m-31 29v0m31 0v0" stroke="#dcefff" stroke-width="2.4" />
    </>
  ),
  plant: () => (
    <>
      <Shoulders suit="#38a548" collar="#e4f2b0" />
      <path d="M32 11C31 5 26 2 19 3c1 6 6 9 13 8zM32 11c1-7 7-11 15-9-1 6-7 10-15 9z" fill="#7fe070" />
      <circle cx="32" cy="29" r="19" fill="#b6f0dc" />
      <path d="M20 39c-5-12 0-23 12-23s17 11 12 23z" fill="#3b2420" stroke="none" />
      <path d="M22 28c6 0 11-3 13-6 1 3 4 6 7 6 1 9-4 14-10 14s-11-5-10-14z" fill="#b9784f" stroke-width="1.2" />
      <Eyes y={30} gap={4.5} />
      <path d="M29 36.5q3 2.8 6 0" fill="none" />
      <circle cx="23" cy="22" r="2.8" fill="#ffa3cb" stroke-width="1" />
      <path d="M41 15.5q6 4 7 11" {...shine} opacity="1" stroke-width="2.2" />
    </>
  ),
  fuel: () => (
    <>
      <rect x="4" y="27" width="12" height="34" rx="6" fill="#ff8248" />
      <rect x="48" y="27" width="12" height="34" rx="6" fill="#ff8248" />
      <path d="M4 38h12m32 0h12M10 27v-4m44 4v-4" stroke-width="2.4" />
      <Shoulders suit="#474259" collar="#ff8248" />
      <path d="M32 2c5 8 17 15 17 28 0 11-7 17-17 17s-17-6-17-17C15 17 27 10 32 2z" fill="#565070" />
      <circle cx="24.5" cy="28" r="6.5" fill="#ffc957" stroke-width="2.2" />
      <circle cx="39.5" cy="28" r="6.5" fill="#ffc957" stroke-width="2.2" />
      <Eyes y={27.5} gap={6.5} />
      <circle cx="32" cy="41" r="6.5" fill={steel} />
      <path d="M29 39v4m3-5v6m3-5v4" stroke-width="1.2" />
      <path d="M23 17l7-8" {...shine} />
    </>
  ),
  tech: () => (
    <>
      <Shoulders suit="#e6eef3" collar="#5fd8e6" />
      <path d="M17 20L11 6m36 14l6-14" stroke={steel} stroke-width="2.4" />
      <circle cx="11" cy="6" r="3.2" fill="#5fd8e6" />
      <circle cx="53" cy="6" r="3.2" fill={coral} />
      <path d="M21 11h22l11 18-11 18H21L10 29z" fill="#fff" />
      <path d="M23 19h18l6 10-6 10H23l-6-10z" fill="#12343a" />
      <path d="M23 29q3-6 6 0m6 0q3-6 6 0m-12 4.5q3 2 6 0" fill="none" stroke="#6ff3ff" stroke-width="2.2" />
      <path d="M28 15h8M28 57h8" stroke="#2b8ca3" stroke-width="2" />
    </>
  ),
  trader: () => (
    <>
      <Shoulders suit="#a8325e" collar={brass} />
      <path d="M32 56l-7-3.5v7zm0 0l7-3.5v7z" fill={paper} stroke-width="1.2" />
      <ellipse cx="32" cy="32" rx="19" ry="16" fill={brass} />
      <ellipse cx="32" cy="33" rx="13.5" ry="11.5" fill="#f7c9a3" />
      <path d="M21 1.5h22L41 17H23z" fill="#6e2145" />
      <path d="M22.5 12h19l-.5 5H23z" fill="#ffd257" stroke-width="1.2" />
      <rect x="14" y="16" width="36" height="4.5" rx="2.2" fill="#6e2145" />
      <circle cx="37" cy="30" r="4.2" fill={glass} stroke-width="1.2" />
      <Eyes y={29} />
      <path d="M32 36c-3-3-6 2-10-1 1 6 8 5 10 2.5 2 2.5 9 3.5 10-2.5-4 3-7-2-10 1z" fill="#fff" stroke-width="1.1" />
      <circle cx="55" cy="50" r="7" fill="#ffd257" />
      <path d="M57 48a3 3 0 1 0 0 4" fill="none" />
    </>
  ),
  spy: () => (
    <>
      <Shoulders suit="#4d3591" collar="#2b1d57" />
      <path d="M24 15C27 7 34 2 43 1c-3 5-3 10-1 15z" fill="#b995ff" />
      <path d="M16 26L3 22l5 11 9 5zM48 26l13-4-5 11-9 5z" fill="#b995ff" />
      <path d="M14 28c0-10 8-16 18-16s18 6 18 16c0 11-11 18-18 22-7-4-18-11-18-22z" fill="#855ce0" />
      <path d="M17 24l15 3 15-3-2 10-13 3-13-3z" fill="#1a1236" />
      <path d="M21 28l8 2.5-1.5 2.5-5.5-1.5zM43 28l-8 2.5 1.5 2.5 5.5-1.5z" fill="#b9ffd9" stroke="none" />
      <path d="M28 41l4 2 4-2" fill="none" />
      <path d="M20 20q3-4 8-4.5" {...shine} />
    </>
  ),
  engineer: () => (
    <>
      <path d="M5 62l1-22c-5-3-5-10 0-13v7h5v-7c5 3 5 10 0 13l1 22z" fill={steel} />
      <Shoulders suit="#e07a22" collar="#55626e" />
      <path d="M12 58h40" stroke="#fff3b8" stroke-width="2.4" />
      <path d="M16 24h32v10c0 9-7 13-16 13s-16-4-16-13z" fill="#55626e" />
      <path d="M20 24h24v9c0 7-5 10.5-12 10.5S20 40 20 33z" fill="#8a5636" />
      <path d="M15 22C15 11 22 6 32 6s17 5 17 16z" fill="#ffb030" />
      <path d="M28 4h8v18h-8z" fill="#ffd257" />
      <rect x="10" y="20" width="44" height="5" rx="2.5" fill="#ffb030" />
      <rect x="20" y="26.5" width="24" height="8" rx="4" fill={glass} />
      <Eyes y={29.7} />
      <path d="M27.5 37.5h9q-1 3.5-4.5 3.5t-4.5-3.5z" fill="#fff" stroke-width="1" />
    </>
  ),
  explorer: () => (
    <>
      <path d="M34 8L63 0v19z" fill="#fff3b8" stroke="none" opacity=".7" />
      <Shoulders suit="#d9483b" collar={darkBrass} />
      <rect x="8" y="23" width="48" height="14" rx="5" fill={darkBrass} />
      <circle cx="32" cy="29.5" r="18.5" fill="#e08e4a" />
      <circle cx="32" cy="31" r="13.5" fill={brass} />
      <circle cx="32" cy="31" r="10.5" fill="#fbd5b5" />
      <path d="M22 28c2-9 17-10 20 0-4 0-7-2-8-4-2 3-7 4-12 4z" fill="#e0562e" stroke-width="1" />
      <Eyes y={30.5} gap={4} />
      <ellipse cx="32" cy="36.8" rx="2" ry="1.7" fill={ink} stroke="none" />
      <circle cx="32" cy="9" r="6" fill={darkBrass} />
      <circle cx="32" cy="9" r="3.4" fill="#fffbe0" stroke="none" />
    </>
  ),
};

const sunburst = "M32 0l5 9 9-6 1 11 11-1-4 10 10 5-8 7 7 8-10 3 2 11H9l2-11-10-3 7-8-8-7 10-5-4-10 11 1 1-11 9 6z";

/** DiverArt is a diver's portrait. The upgraded side has a golden sunburst and chevrons. */
export function DiverArt({ diver, upgraded = false }: { diver: string; upgraded?: boolean }) {
  return (
    <svg class="ot-portrait" viewBox="0 0 64 64" aria-hidden="true" {...outlined}>
      {upgraded && <path d={sunburst} fill="#ffe08a" stroke={darkBrass} stroke-width="1" />}
      {portraits[diver]?.()}
      {upgraded && <path d="M32 48l9 6v4l-9-5-9 5v-4zM32 55l9 6v3l-9-4-9 4v-3z" fill="#fff3b8" stroke-width="1.2" />}
    </svg>
  );
}
