import { address } from "../router";

/** The address of the account page, which leads back to the whole present address after signing in. */
export function accountLink(): string {
  const { pathname, search, hash } = address.value;
  return pathname === "/account" ? pathname + search : `/account?then=${encodeURIComponent(pathname + search + hash)}`;
}
