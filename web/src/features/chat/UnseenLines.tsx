import { useEffect, useRef, useState } from "react";
import { useBackend } from "@/api/useBackend";
import type { ChatLine } from "@/gen/parlour/messaging/v1/chat_pb";
import { useText } from "@/i18n/useText";
import { useStore } from "@/lib/useStore";
import { useTabText } from "@/lib/useTabText";
import { Button } from "@/ui/Button";
import styles from "./chat.module.css";
import { messages } from "./messages";
import { countUnseen } from "./unseen";

/** Goes at a chat's end. While that is out of sight, a floating button tells of new lines. */
export function UnseenLines({ roomId, lines }: { roomId: string; lines: readonly ChatLine[] }) {
  const t = useText(messages);
  const playerId = useStore(useBackend().identity.player)?.id;
  const end = useRef<HTMLDivElement>(null);
  const [inSight, setInSight] = useState<boolean>();
  const [seenId, setSeenId] = useTabText(`chat.${roomId}.seen`);
  const newestId = lines.at(-1)?.id ?? "";

  useEffect(() => {
    const observer = new IntersectionObserver((all) => setInSight(all.at(-1)?.isIntersecting));
    if (end.current) observer.observe(end.current);
    return () => observer.disconnect();
  }, []);
  useEffect(() => {
    if (inSight && seenId !== newestId) setSeenId(newestId);
  });

  function show() {
    end.current?.scrollIntoView({ block: "center" });
    // The button is about to go, and would take the focus with it.
    end.current?.closest("section")?.focus({ preventScroll: true });
  }

  const count = inSight === false ? countUnseen(lines, seenId, playerId) : 0;
  return (
    <div ref={end} className={styles.end}>
      {count > 0 && (
        <Button tone="primary" icon="mail" className={styles.unseen} onClick={show}>
          {t("unseen", { count })}
        </Button>
      )}
    </div>
  );
}
