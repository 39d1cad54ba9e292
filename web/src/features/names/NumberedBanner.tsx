import { lazy, useEffect, useState } from "react";
import { useMe } from "@/api/useMe";
import { browserStorage } from "@/lib/storage";

const NumberedNotice = lazy(() => import("./NumberedNotice"));

/** A guest's name gets a number when a member takes it, which may happen between two visits. */
export function NumberedBanner() {
  const { player } = useMe();
  const [numbered, setNumbered] = useState<string>();
  const now = player && !player.registered ? `${player.id} ${player.name}` : undefined;
  useEffect(() => {
    if (!player) return;
    const last = browserStorage.read("guest");
    // The new name is not remembered before the notice is closed, or a reload would lose it unread.
    if (last !== now && last === now?.replace(/ \(\d+\)$/, "")) setNumbered(player.name);
    else browserStorage.write("guest", now);
  }, [player, now]);
  const close = () => {
    browserStorage.write("guest", now);
    setNumbered(undefined);
  };
  if (!numbered || numbered !== player?.name) return null;
  return <NumberedNotice name={numbered} onClose={close} />;
}
