import { useState } from "react";
import { useText } from "@/i18n/useText";
import { Button } from "@/ui/Button";
import { Dialog } from "@/ui/Dialog";
import { TextField } from "@/ui/Field";
import styles from "./code.module.css";
import { KIT, signatureOf } from "./kit";
import { messages as kitMessages } from "./kit.messages";
import { messages } from "./messages";

/** A button that opens all of the kit's functions and settings, to search through. */
export function KitReference() {
  const t = useText(messages);
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button small tone="quiet" icon="book" onClick={() => setOpen(true)}>
        {t("kit")}
      </Button>
      {isOpen && <KitDialog onClose={() => setOpen(false)} />}
    </>
  );
}

function KitDialog({ onClose }: { onClose(): void }) {
  const t = useText(messages);
  const help = useText(kitMessages);
  const [sought, setSought] = useState("");
  const found = KIT.filter(({ key }) =>
    `${key} ${help(key)}`.toLowerCase().includes(sought.trim().toLowerCase()),
  );
  return (
    <Dialog title={t("kit")} onClose={onClose}>
      <TextField
        data-autofocus
        label={t("search")}
        hint={t("found", { count: found.length })}
        value={sought}
        onChange={({ target }) => setSought(target.value)}
      />
      <dl className={styles.reference} tabIndex={0}>
        {found.map((item) => (
          <div key={item.key}>
            <dt>
              <code>{signatureOf(item)}</code>
            </dt>
            <dd>{help(item.key)}</dd>
          </div>
        ))}
      </dl>
    </Dialog>
  );
}
