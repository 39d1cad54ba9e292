import { useBackend } from "@/api/useBackend";
import { useStore } from "@/lib/useStore";
import { NameButton } from "./NameButton";
import { useRenamePlayer } from "./useRenamePlayer";

export function OwnName() {
  const player = useStore(useBackend().identity.player);
  const rename = useRenamePlayer();
  return player && <NameButton name={player.name} rename={rename} />;
}
