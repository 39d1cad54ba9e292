import { type FormEvent, useState } from "react";
import { createPortal } from "react-dom";
import { useText } from "@/i18n/useText";
import { Button } from "@/ui/Button";
import { Dialog } from "@/ui/Dialog";
import { TextField } from "@/ui/Field";
import { Stack } from "@/ui/Surface";
import { LONGEST_NAME } from "../form/draft";
import { Refusal } from "../Refusal";
import { messages } from "./messages";
import { useVariantChanges } from "./useVariants";

/** A button that asks for a name. It may stand within a form, so its own lies elsewhere. */
export function SaveVariant({ game, variant }: { game: string; variant: string }) {
  const t = useText(messages);
  const [open, setOpen] = useState(false);
  const [name, setName] = useState("");
  const { saving } = useVariantChanges();
  const current = saving.variables?.game === game && saving.variables.variant === variant;
  const saved = current ? saving.data?.variant : undefined;

  function save(event: FormEvent) {
    event.preventDefault();
    event.stopPropagation();
    saving.mutate({ game, name, variant }, { onSuccess: () => setOpen(false) });
  }

  const dialog = (
    <Dialog title={t("save")} onClose={() => setOpen(false)}>
      <form onSubmit={save}>
        <Stack>
          <code>{variant}</code>
          <TextField
            data-autofocus
            required
            label={t("name")}
            hint={t("nameHint")}
            maxLength={LONGEST_NAME}
            value={name}
            onChange={({ target }) => setName(target.value)}
          />
          <Refusal error={current && saving.error} />
          <Button type="submit" tone="primary" disabled={saving.isPending}>
            {t("confirm")}
          </Button>
        </Stack>
      </form>
    </Dialog>
  );
  return (
    <>
      <Button icon={saved ? "check" : "pencil"} aria-live="polite" onClick={() => setOpen(true)}>
        {saved ? t("savedAs", { name: saved.name }) : t("save")}
      </Button>
      {open && createPortal(dialog, document.body)}
    </>
  );
}
