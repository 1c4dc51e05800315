/** Joins a class with the states that hold: classes("ot-key", { lit: true }) is "ot-key is-lit". */
export function classes(base: string, states: Record<string, boolean | undefined>): string {
  return [base, ...Object.keys(states).flatMap((name) => (states[name] ? [`is-${name}`] : []))].join(" ");
}
