import { useText } from "@/i18n/useText";
import { Button } from "@/ui/Button";
import type { IconName } from "@/ui/Icon";
import styles from "./StatusBar.module.css";
import { isRunning } from "./seats";
import { messages } from "./tools.messages";
import type { HintState } from "./useHint";
import { useTable } from "./useTable";

/** The buttons for a takeback and a hint. `isMoving`: the viewer's move is on its way. */
export function MoveTools({ hint, isMoving }: { hint: HintState; isMoving: boolean }) {
  const t = useText(messages);
  const { room, access, act } = useTable();
  const plays = room.seats.some((seat) => seat.yours && !seat.resigned);
  if (!isRunning(room) || room.rated || !plays) return null;

  const takeBack = () =>
    act((rooms) => rooms.requestTakeback({ ...access, position: room.position }));
  return (
    <div className={styles.tools}>
      <Tool icon="undo" label={t("ask")} onUse={room.mayTakeBack && !isMoving && takeBack} />
      {hint.isOffered && <Tool icon="bulb" label={t("hint")} onUse={hint.ask} />}
    </div>
  );
}

interface ToolProps {
  icon: IconName;
  label: string;
  onUse: (() => void) | false;
}

/** It stays while it can't be used, and is never `disabled`, so that it keeps the focus. */
function Tool({ icon, label, onUse }: ToolProps) {
  return (
    <Button
      small
      icon={icon}
      aria-label={label}
      title={label}
      aria-disabled={!onUse}
      onClick={onUse || undefined}
    >
      <span>{label}</span>
    </Button>
  );
}
