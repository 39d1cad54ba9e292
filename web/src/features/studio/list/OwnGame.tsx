import { timestampDate } from "@bufbuild/protobuf/wkt";
import { useState } from "react";
import { Link } from "react-router";
import { useClient } from "@/api/useBackend";
import { type Game, StudioService, Visibility } from "@/gen/parlour/studio/v1/studio_pb";
import { useText } from "@/i18n/useText";
import { IconButton } from "@/ui/Button";
import { ActionDialog } from "../ActionDialog";
import { gamePath } from "../paths";
import styles from "./list.module.css";
import { messages } from "./messages";

function audienceOf({ visibility, takedownReason }: Game) {
  if (takedownReason !== undefined) return "takenDown";
  if (visibility === Visibility.LISTED) return "listed";
  return visibility === Visibility.LINK ? "byLink" : "private";
}

export function OwnGame({ game, onDeleted }: { game: Game; onDeleted(): Promise<unknown> }) {
  const t = useText(messages);
  const studio = useClient(StudioService);
  const [isAsking, setAsking] = useState(false);
  const { id, title, latestVersion, updateTime } = game;
  const label = t("deleteGame", { title });
  return (
    <li>
      <div>
        <h3>
          <Link to={gamePath(id)}>{title}</Link>
        </h3>
        <p>
          {t("versions", { count: latestVersion })} · {t(audienceOf(game))}
        </p>
        <p>
          {updateTime &&
            t("changed", { time: t.intl.formatDateAndTime(timestampDate(updateTime)) })}
        </p>
      </div>
      <IconButton
        className={styles.delete}
        small
        icon="trash"
        label={label}
        onClick={() => setAsking(true)}
      />
      {isAsking && (
        <ActionDialog
          title={label}
          label={t("delete")}
          tone="danger"
          run={() => studio.deleteGame({ game: id }).then(() => onDeleted())}
          onClose={() => setAsking(false)}
        >
          <p>{t("deleteWhat")}</p>
        </ActionDialog>
      )}
    </li>
  );
}
