import { useMutation } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { ErrorNotice } from "@/api/ErrorNotice";
import type { Messages } from "@/i18n/messages";
import { useText } from "@/i18n/useText";
import { Button } from "@/ui/Button";
import { Dialog } from "@/ui/Dialog";
import { Row, Stack } from "@/ui/Surface";
import { type Fields, Form } from "./Form";
import { messages } from "./messages";
import { refusals as adminRefusals } from "./refusals.messages";

interface AskProps {
  /** Of the button that opens the dialog, and of the one that confirms. */
  label: string;
  title: string;
  run(fields: Fields): Promise<unknown>;
  /** Words for refusals, in place of the admin's. */
  refusals?: Messages;
  children: ReactNode;
}

/** A button that asks in a dialog before it acts. */
export function ConfirmButton(props: AskProps) {
  const [asking, setAsking] = useState(false);
  return (
    <>
      <Button small aria-haspopup="dialog" onClick={() => setAsking(true)}>
        {props.label}
      </Button>
      {asking && <Question {...props} onClose={() => setAsking(false)} />}
    </>
  );
}

function Question(props: AskProps & { onClose(): void }) {
  const { label, title, run, refusals = adminRefusals, onClose, children } = props;
  const t = useText(messages);
  const running = useMutation({ mutationFn: run, onSuccess: onClose });
  return (
    <Dialog title={title} onClose={onClose}>
      <Form onSubmit={running.mutate}>
        <Stack>
          {children}
          <ErrorNotice error={running.error} refusals={refusals} />
          <Row>
            <Button type="submit" tone="primary" disabled={running.isPending}>
              {label}
            </Button>
            <Button onClick={onClose}>{t("cancel")}</Button>
          </Row>
        </Stack>
      </Form>
    </Dialog>
  );
}
