import { useState } from "react";
import { GameHeading } from "@/games/GameHeading";
import { messages as gameMessages } from "@/games/messages";
import { useGameName } from "@/games/useCatalog";
import { useText } from "@/i18n/useText";
import { isDemo } from "@/lib/edition";
import { useStore } from "@/lib/useStore";
import { Button, IconButton } from "@/ui/Button";
import { Dialog } from "@/ui/Dialog";
import { Stack } from "@/ui/Surface";
import { DEFAULT_SETTINGS, type Settings, SettingsFields } from "../new-table/SettingsFields";
import { RulesText } from "../rules/RulesText";
import { CopyLink } from "./CopyLink";
import { messages } from "./messages";
import { isRunning, rulesOf } from "./seats";
import { sound } from "./sound";
import { useTable } from "./useTable";

export function TableHeading() {
  const t = useText(messages);
  const words = useText(gameMessages);
  const { room, game } = useTable();
  const name = useGameName(game.id, game.name);
  const audible = useStore(sound) === "on";
  const [dialog, setDialog] = useState<"rules" | "settings">();
  const close = () => setDialog(undefined);

  return (
    <>
      <GameHeading title={name} variant={room.variant}>
        {room.viewJson && !isDemo && <CopyLink compact />}
        <IconButton icon="book" label={words("rules")} onClick={() => setDialog("rules")} />
        {room.youAreHost && (
          <IconButton icon="sliders" label={t("settings")} onClick={() => setDialog("settings")} />
        )}
        <IconButton
          icon={audible ? "sound" : "muted"}
          label={t(audible ? "mute" : "unmute")}
          onClick={() => sound.set(audible ? "off" : "on")}
        />
      </GameHeading>
      {dialog === "rules" && (
        <Dialog title={name} onClose={close}>
          <RulesText {...rulesOf(room)} />
        </Dialog>
      )}
      {dialog === "settings" && <SettingsDialog onClose={close} />}
    </>
  );
}

function SettingsDialog({ onClose }: { onClose(): void }) {
  const t = useText(messages);
  const { room, act } = useTable();
  const [draft, setDraft] = useState<Settings>(room.settings ?? DEFAULT_SETTINGS);

  function save() {
    const settings = { ...draft, autoStart: room.settings?.autoStart ?? false };
    act((rooms) => rooms.updateSettings({ roomId: room.id, settings }));
    onClose();
  }

  return (
    <Dialog title={t("settings")} onClose={onClose}>
      <Stack>
        <SettingsFields
          value={draft}
          onChange={setDraft}
          paceFixed={isRunning(room)}
          neverRated={room.studioVersion > 0}
        />
        <Button tone="primary" onClick={save}>
          {t("save")}
        </Button>
      </Stack>
    </Dialog>
  );
}
