import { isBuiltIn } from "../api/editions";

/** The address of the rules, or of the differences from the box, with an edition's values. */
export function rulesAddress(page: "rules" | "differences", edition = ""): string {
  return isBuiltIn(edition) ? `/${page}` : `/${page}?edition=${encodeURIComponent(edition)}`;
}
