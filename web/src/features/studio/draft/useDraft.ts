import { useEffect, useMemo } from "react";
import { useBackend, useClient } from "@/api/useBackend";
import { StudioService } from "@/gen/parlour/studio/v1/studio_pb";
import { ShapeError } from "@/lib/shapeError";
import { tabStorage } from "@/lib/storage";
import { Draft, type DraftServer } from "./draft";
import { Transfers } from "./transfers";
import { guard, unsavedDraft } from "./unsaved";

export function useTransfers(): Transfers {
  const { identity } = useBackend();
  return useMemo(() => new Transfers(identity), [identity]);
}

/** Keeps a game's draft open. It catches up with other tabs whenever this one gets the focus. */
export function useDraft(game: string): Draft {
  const studio = useClient(StudioService);
  const transfers = useTransfers();
  const draft = useMemo(() => {
    const server: DraftServer = {
      async list() {
        const listing = (await studio.getGame({ game })).draft;
        if (!listing) throw new ShapeError("the game lacks its draft");
        return listing;
      },
      read: (file) => transfers.read(game, 0, file),
      write: (revision, path, content) => transfers.write(game, revision, path, content),
    };
    const key = `studio.${game}`;
    return (
      unsavedDraft(game) ??
      new Draft(server, {
        read: () => tabStorage.read(key),
        write: (json) => tabStorage.write(key, json),
      })
    );
  }, [game, studio, transfers]);

  useEffect(() => {
    const saveByKey = (event: KeyboardEvent) => {
      if (event.key !== "s" || !(event.ctrlKey || event.metaKey)) return;
      event.preventDefault();
      void draft.save();
    };
    addEventListener("keydown", saveByKey);
    const leave = guard(game, draft);
    const close = draft.open();
    return () => {
      removeEventListener("keydown", saveByKey);
      close();
      leave();
    };
  }, [game, draft]);

  return draft;
}
