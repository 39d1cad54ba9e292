import { useState } from "react";
import type { Player } from "@/gen/parlour/accounts/v1/accounts_pb";
import type { Playing } from "@/gen/parlour/friends/v1/friends_pb";
import { useText } from "@/i18n/useText";
import { Button, ButtonLink, IconButton } from "@/ui/Button";
import { Row } from "@/ui/Surface";
import { InviteToPlay } from "../lobby/InviteToPlay";
import { tablePath } from "../table/codes";
import { useGameNameAt } from "../table/useGameNameAt";
import { messages } from "./messages";
import { Person } from "./People";
import styles from "./People.module.css";
import { RelationButtons } from "./RelationButtons";
import { CHANGES } from "./relations";
import { WriteButton } from "./WriteButton";

type Drawer = "invite" | "more";

interface Props {
  player: Player;
  online: boolean;
  playing: Playing | undefined;
}

export function FriendRow({ player, online, playing }: Props) {
  const t = useText(messages);
  const game = useGameNameAt(playing?.roomCode ?? "", playing?.game ?? "");
  const [open, setOpen] = useState<Drawer>();
  const opens = (drawer: Drawer) => ({
    "aria-expanded": open === drawer,
    onClick: () => setOpen(open === drawer ? undefined : drawer),
  });
  const note = playing ? t("playing", { game }) : t(online ? "online" : "offline");

  return (
    <Person player={player} note={note} online={online}>
      <Row>
        {playing && (
          <ButtonLink small to={tablePath(playing.roomCode)}>
            {t("watch")}
          </ButtonLink>
        )}
        <Button small {...opens("invite")}>
          {t("invite")}
        </Button>
        <WriteButton playerId={player.id} />
        <IconButton
          small
          icon="sliders"
          label={t("more", { name: player.name })}
          {...opens("more")}
        />
      </Row>
      {open && (
        <div className={styles.drawer}>
          {open === "invite" ? (
            <InviteToPlay playerId={player.id} />
          ) : (
            <Row>
              <RelationButtons player={player} changes={CHANGES.friend} />
            </Row>
          )}
        </div>
      )}
    </Person>
  );
}
