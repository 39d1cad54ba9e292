import { lazy, useEffect, useState } from "react";
import { useMe } from "@/api/useMe";
import { browserStorage } from "@/lib/storage";

const NumberedNotice = lazy(() => import("./NumberedNotice"));

/** A guest's name gets a number when a member takes it, which may happen between two visits. */
export function NumberedBanner() {
  const { player } = useMe();
  const [numbered, setNumbered] = useState<string>();
  useEffect(() => {
    if (!player) return;
    const now = player.registered ? undefined : `${player.id} ${player.name}`;
    const last = browserStorage.read("guest");
    if (last !== now && last === now?.replace(/ \(\d+\)$/, "")) setNumbered(player.name);
    browserStorage.write("guest", now);
  }, [player]);
  if (!numbered || numbered !== player?.name) return null;
  return <NumberedNotice name={numbered} onClose={() => setNumbered(undefined)} />;
}
