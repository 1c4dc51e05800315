import { brass, coral, glass, outlined, paper } from "./palette";

/** Colony is the town on stilts, whose lift shaft goes down past the five levels. */
export function ColonyArt() {
  return (
    <svg
      class="ot-colony-art"
      viewBox="0 0 200 240"
      preserveAspectRatio="xMidYMax meet"
      aria-hidden="true"
      {...outlined}
    >
      <path
        d="M28 240l8-52m136 52l-8-52M32 214l46-26m90 26l-46-26M31 218l47 22m91-22l-47 22"
        stroke="#1d3145"
        stroke-width="5"
      />
      <path d="M78 186h44v56H78z" fill="#35566e" />
      <rect x="90" y="198" width="20" height="28" rx="10" fill="#ffd98a" />
      <path d="M90 212h20m-10-14v28" stroke-width="1.2" />
      <path d="M166 130V62" stroke={paper} stroke-width="3" />
      <path
        d="M166 62l-3-8 3-22 3 22zM166 62l8.4 1.4 17.6 13.6-20.6-8.4zM166 62l-5.4 6.6L140 77l17.6-13.6z"
        fill={paper}
        stroke-width="1"
      />
      <path d="M84 150l5-98h22l5 98z" fill={paper} />
      <path d="M88.1 70h23.8l.9 17H87.2zM86.3 104h27.4l.9 17H85.4z" fill={coral} />
      <path class="ot-beam" d="M100 38L0 14v44zM100 38l100-24v44z" fill="#fff3b8" stroke="none" />
      <path d="M90 29h20v19H90z" fill="#ffe9a3" />
      <path d="M86 29c2-15 26-15 28 0zM82 47h36v6H82z" fill="#2b8ca3" />
      <path d="M100 18V4l14 4-14 4" fill={coral} />
      <path d="M14 176c-2-68 78-68 76 0z" fill={glass} fill-opacity=".85" />
      <path d="M28 176c-8-14 4-24 12-17 0-20 26-20 24-2 12-6 20 8 13 19z" fill="#46b457" stroke-width="1" />
      <path
        d="M52 125c-18 10-22 30-20 51m20-51c18 10 22 30 20 51M52 125v51M19 150h66"
        fill="none"
        stroke="#fff"
        stroke-width="1.2"
      />
      <path d="M140 176v-54h42v54z" fill="#e8a765" />
      <path d="M135 123l9-15h34l9 15z" fill="#35566e" />
      <path d="M94 176v-34h56v34z" fill="#f3d9a8" />
      <path d="M90 143c4-26 60-26 64 0z" fill={brass} />
      <path
        d="M102 152h9v11h-9zm31 0h9v11h-9zm24-20h8v10h-8zm13 0h7v10h-7zm-13 20h20v10h-20z"
        fill="#ffe27a"
        stroke-width="1.2"
      />
      <path d="M116 176v-18a6 6 0 0 1 12 0v18z" fill="#a8442f" />
      <path d="M4 175h192v7l-10 8H14l-10-8z" fill="#27455c" />
      <path d="M20 182.5h162" stroke="#ffd98a" stroke-width="3" stroke-dasharray="0 18" />
      <path d="M6 175v-8h188v8" fill="none" stroke="#27455c" stroke-width="1.4" />
    </svg>
  );
}

/** SkyArt has the clouds, the birds and the drowned towers on the horizon. */
export function SkyArt() {
  return (
    <svg class="ot-sky-art" viewBox="0 0 1200 240" preserveAspectRatio="xMidYMax slice" aria-hidden="true">
      <circle cx="560" cy="226" r="92" fill="#ffe9b0" opacity=".25" />
      <circle cx="560" cy="226" r="58" fill="#fff1c4" opacity=".9" />
      <path
        d="M20 96h150M60 108h110M380 188h140M420 199h210"
        stroke="#ffd9c4"
        stroke-width="11"
        stroke-linecap="round"
        opacity=".2"
      />
      <path
        d="M230 240v-42l18-6v20h12v-46l24 8v66zm110 0l6-58 22 4-2 54zm330 0v-36h14v-22l20 6v52zm150 0v-60l10-4V160h3v16l14 4v60zm44 0v-30h26v30zm170 0l-5-52 26-6 4 30h16v28zm90 0v-40l28 8v32z"
        fill="#8a5a78"
        opacity=".45"
      />
      <path
        d="M28 50q6-7 11 0 5-7 11 0M48 72q4-5 8 0 4-5 8 0M1130 36q6-7 11 0 5-7 11 0"
        fill="none"
        stroke="#ffe9d6"
        stroke-width="1.8"
        stroke-linecap="round"
      />
    </svg>
  );
}

const fish = "c5-5 12-4 16 0l5-4v8l-5-4c-4 4-11 5-16 0z";
const shoal = ["m430 40", "m456 52", "m420 60", "m860 128", "m884 116", "m892 138", "m250 205", "m274 216"];

/** SeaArt has the light, the animals and the sunken city behind the levels. */
export function SeaArt() {
  return (
    <svg class="ot-sea-art" viewBox="0 0 1200 420" preserveAspectRatio="xMidYMax slice" aria-hidden="true">
      <path
        d="M480 0h50L400 330H290zM570 0h34l10 340h-80zM650 0h44l170 320H760zM930 0h30l170 260h-70z"
        fill="#d8fbff"
        opacity=".045"
      />
      <g fill="#04223a" opacity=".22">
        {shoal.map((start) => (
          <path key={start} d={start + fish} />
        ))}
        <path d="M500 236c20-34 110-30 160-8 20 8 34 2 42-14l-6-18 18 10 20-6-14 20c-12 40-60 52-110 54l-6 22-22-22c-44-2-88-12-82-38z" />
      </g>
      <path
        d="M0 420V330h40v-34l44 10v60h30v-40h50v94zm330 0l10-110 50 6-4 50h40v54zm330 0v-70h30v-46l20-16 20 16v116zm110 0v-56l70-12v68zm200 0l-10-120 56-8 8 70h40v-36h60v94z"
        fill="#020f1e"
        opacity=".3"
      />
      <path
        d="M220 420c-14-30 14-44 0-76m16 76c12-22-8-34 4-56M630 420c-12-26 12-40 0-68m270 68c14-30-14-44 0-76m270 76c-14-30 14-50 0-90m16 90c12-22-8-34 4-56"
        fill="none"
        stroke="#17705f"
        stroke-width="6"
        stroke-linecap="round"
        opacity=".5"
      />
    </svg>
  );
}

const scenes = [
  "M0 30V20h8v-6h8v16zM20 30a14 14 0 0 1 28 0zM52 30V8l5-5 5 5v22zM66 30V18h14v12z",
  "M4 30V16h10v14zM18 30V6h4v10h12v14zM38 30V20l10-7 10 7v10zM66 30V10h-6V8h20v2h-10v20z",
  "M6 22h44l-7 8H12zM27 20V2l16 18zM24 20V7L12 20zM60 30l2-20h-2l5-6 5 6h-2l2 20z",
  "M0 30V14h80v16h-6c0-14-18-14-18 0h-6c0-14-20-14-20 0h-6c0-14-18-14-18 0zM24 14V4h6v10zM50 14V4h6v10z",
];

/** CardArt is the skyline on a contract card; the number chooses it. */
export function CardArt({ scene }: { scene: number }) {
  return (
    <svg class="ot-card-art" viewBox="0 0 80 30" preserveAspectRatio="xMaxYMax slice" aria-hidden="true">
      <path d={scenes[scene % scenes.length]} />
    </svg>
  );
}
