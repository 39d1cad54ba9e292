import { useLocation } from "react-router";
import { useLocationState } from "@/lib/useLocationState";
import { useStore } from "@/lib/useStore";
import { dashboardPath, overlay } from "../dashboard/overlay";

const ACCOUNT_PAGES = [
  "/register",
  "/login",
  "/check-mail",
  "/wrong-address",
  "/verify",
  "/forgot",
  "/reset",
  "/setup",
];

export function useOnAccountPage(): boolean {
  return ACCOUNT_PAGES.includes(useLocation().pathname);
}

/** What links to the account's pages carry as their `state`, to lead back here afterwards. */
export function useReturnHere() {
  const { pathname, search } = useLocation();
  const given = useReturn();
  const { tab, argument } = useStore(overlay) ?? {};
  // Someone who followed a mail's link to a conversation still wants it after logging in.
  const here = tab && argument ? dashboardPath(tab, argument) : pathname + search;
  return useOnAccountPage() ? given : { returnTo: here };
}

/** The `state` that this page was given, or one that leads to Home. */
export function useReturn() {
  return { returnTo: useLocationState("returnTo") ?? "/" };
}
