/** The address of the rules, or of the differences from the box, with an edition's values: without one, the default's. */
export function rulesAddress(page: "rules" | "differences", edition = ""): string {
  return edition ? `/${page}?edition=${encodeURIComponent(edition)}` : `/${page}`;
}
