import "./leagues.css";

/** A cup in the metal of a rank. Any other rank gets only its outline. */
export function Cup({ rank }: { rank: number }) {
  return (
    <svg class={`cup cup-${rank}`} viewBox="0 0 32 32" aria-hidden="true">
      <path d="M9 4h14v8a7 7 0 0 1-14 0zM14.5 19h3v5h4v4h-11v-4h4z" />
      <path d="M9 7H4c0 5 2 8 6 8M23 7h5c0 5-2 8-6 8" fill="none" />
    </svg>
  );
}
