import { useLocation } from "react-router";

/** What links to the account's pages carry as their `state`, to lead back here afterwards. */
export function useReturnHere() {
  const { pathname, search, state } = useLocation();
  return { returnTo: returnOf(state) ?? pathname + search };
}

/** The `state` that this page was given, or one that leads to Home. */
export function useReturn() {
  return { returnTo: returnOf(useLocation().state) ?? "/" };
}

function returnOf(state: { returnTo?: unknown } | null): string | undefined {
  return typeof state?.returnTo === "string" ? state.returnTo : undefined;
}
