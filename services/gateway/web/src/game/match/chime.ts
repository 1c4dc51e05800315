import { sound } from "./settings";

/** A sound that has to wait longer than this would tell of a turn that the player has already seen. */
const tooLateMs = 1000;

let audio: AudioContext | undefined;

function ping(context: AudioContext, frequencies: number[]): void {
  for (const [index, frequency] of frequencies.entries()) {
    const start = context.currentTime + index * 0.14;
    const tone = new OscillatorNode(context, { frequency });
    const volume = new GainNode(context);
    volume.gain.setValueAtTime(0.15, start).exponentialRampToValueAtTime(0.001, start + 0.7);
    tone.connect(volume).connect(context.destination);
    tone.start(start);
    tone.stop(start + 0.7);
  }
}

function play(frequencies: number[]): void {
  const context = (audio ??= new AudioContext());
  const asked = Date.now();
  context.resume().then(
    () => Date.now() - asked < tooLateMs && ping(context, frequencies),
    () => undefined,
  );
}

/** Two soft pings, like a sonar. */
export const chime = () => play([784, 1175]);

/** A rising chord, for the end of a game. */
export const fanfare = () => play([523, 659, 784, 1047]);

/** Safari starts audio only during a touch or a key press: after each load, and after a phone has interrupted it. */
function unlock(): void {
  if (sound.value === "on" && audio?.state !== "running")
    (audio ??= new AudioContext()).resume().catch(() => undefined);
}

for (const gesture of ["click", "touchend", "keydown"]) addEventListener(gesture, unlock, { capture: true });
