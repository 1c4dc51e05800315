/** Where a value of the built-in edition comes from, as docs/rules.md marks it. A piece counts by its weakest part. */
export type Source = "rulebook" | "reviews" | "house";

export function diverSource(diver: string, upgraded: boolean): Source {
  if (upgraded) return ["trader", "engineer", "explorer"].includes(diver) ? "house" : "rulebook";
  return diver === "explorer" ? "reviews" : "rulebook";
}

export function sponsorSource(sponsor: number, advanced: boolean): Source {
  return advanced || sponsor >= 4 ? "house" : "reviews";
}
