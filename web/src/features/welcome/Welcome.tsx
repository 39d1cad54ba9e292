import { useMutation } from "@tanstack/react-query";
import { useId, useState } from "react";
import { ErrorNotice } from "@/api/ErrorNotice";
import { useClient } from "@/api/useBackend";
import { RoomService } from "@/gen/parlour/rooms/v1/rooms_pb";
import { useText } from "@/i18n/useText";
import { isDemo } from "@/lib/edition";
import { useLateNavigate } from "@/lib/useLateNavigate";
import { Button } from "@/ui/Button";
import { cleanCode, tablePath } from "../table/codes";
import { messages } from "./messages";
import styles from "./Welcome.module.css";

const SHORTEST_CODE = 4;

export function Welcome() {
  const t = useText(messages);
  return (
    <div className={styles.welcome}>
      <div>
        <h1>{t.rich("title", { em: (words) => <em key="em">{words}</em> })}</h1>
        <p>{t(isDemo ? "demoLead" : "lead")}</p>
      </div>
      {!isDemo && <JoinByCode />}
    </div>
  );
}

function JoinByCode() {
  const t = useText(messages);
  const id = useId();
  const navigate = useLateNavigate();
  const rooms = useClient(RoomService);
  const [typed, setTyped] = useState("");
  const code = cleanCode(typed);
  // Looking first keeps a mistyped code on this page, where it can be mended.
  const finding = useMutation({
    mutationFn: () => rooms.findRoom({ code }),
    onSuccess: () => navigate(tablePath(code)),
  });

  return (
    <form
      className={styles.join}
      onSubmit={(event) => {
        event.preventDefault();
        finding.mutate();
      }}
    >
      <label htmlFor={id}>{t("code")}</label>
      <div className={styles.entry}>
        <input
          id={id}
          required
          placeholder="····"
          autoComplete="off"
          autoCapitalize="characters"
          spellCheck={false}
          value={typed}
          data-long={typed.length > SHORTEST_CODE}
          onChange={({ target }) => setTyped(target.value)}
          onPaste={(event) => {
            const pasted = event.clipboardData.getData("text");
            if (!pasted.includes("/")) return;
            // The box is too narrow for a link, so it shows the link's code.
            event.preventDefault();
            setTyped(cleanCode(pasted));
          }}
        />
        <Button type="submit" tone="primary" disabled={finding.isPending}>
          {t("join")}
        </Button>
      </div>
      <ErrorNotice error={finding.error} />
    </form>
  );
}
