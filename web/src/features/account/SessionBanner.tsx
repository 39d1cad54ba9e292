import { lazy } from "react";
import { useBackend } from "@/api/useBackend";
import { useLocationState } from "@/lib/useLocationState";
import { useStore } from "@/lib/useStore";

const SessionNotices = lazy(() => import("./SessionNotices"));

/** Most visits have nothing to be told about their session, and so load none of its notices. */
export function SessionBanner() {
  const { identity } = useBackend();
  const deniedFor = useStore(identity.deniedFor);
  const { previous } = useStore(identity.epoch);
  const player = useStore(identity.player);
  const deleted = useLocationState("farewell") === "deleted";
  const loggedOut = !!previous?.registered && !player?.registered && !deniedFor;
  if (!deleted && !loggedOut && !deniedFor) return null;
  return <SessionNotices deleted={deleted} loggedOut={loggedOut} deniedFor={deniedFor} />;
}
