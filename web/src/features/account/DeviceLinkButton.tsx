import { lazy, Suspense, useState } from "react";
import { ErrorBoundary } from "@/api/ErrorBoundary";
import { useMe } from "@/api/useMe";
import type { Room } from "@/gen/parlour/rooms/v1/room_pb";
import { useText } from "@/i18n/useText";
import { Button } from "@/ui/Button";
import { messages } from "./device.messages";

const DeviceLinkDialog = lazy(() => import("./DeviceLinkDialog"));

/** For guests only: whoever has a password logs in on the other device. */
export default function DeviceLinkButton({ room }: { room: Room }) {
  const t = useText(messages);
  const { account } = useMe();
  const [open, setOpen] = useState(false);
  const close = () => setOpen(false);
  if (!account || account.hasPassword) return null;
  return (
    <>
      <Button small tone="quiet" icon="link" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {t("otherDevice")}
      </Button>
      {open && (
        <ErrorBoundary around={{ closeDialog: close }}>
          <Suspense>
            <DeviceLinkDialog roomCode={room.code} onClose={close} />
          </Suspense>
        </ErrorBoundary>
      )}
    </>
  );
}
