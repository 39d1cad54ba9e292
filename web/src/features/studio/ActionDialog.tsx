import { useMutation } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { useText } from "@/i18n/useText";
import { Button } from "@/ui/Button";
import { Dialog } from "@/ui/Dialog";
import { Row, Stack } from "@/ui/Surface";
import { type Fields, Form } from "../admin/Form";
import { messages } from "./messages";
import { Refusal } from "./Refusal";

interface Props {
  title: string;
  /** Of the button that confirms. */
  label: string;
  tone?: "primary" | "danger";
  run(fields: Fields): Promise<unknown>;
  onClose(): void;
  children: ReactNode;
}

/** Asks before it acts, and stays open with what was typed if the studio refuses. */
export function ActionDialog({ title, label, tone = "primary", run, onClose, children }: Props) {
  const t = useText(messages);
  const running = useMutation({ mutationFn: run, onSuccess: onClose });
  return (
    <Dialog title={title} onClose={onClose}>
      <Form onSubmit={(fields) => running.isPending || running.mutate(fields)}>
        <Stack>
          {children}
          <Refusal error={running.error} />
          <Row>
            <Button type="submit" tone={tone} aria-disabled={running.isPending}>
              {label}
            </Button>
            <Button onClick={onClose}>{t("cancel")}</Button>
          </Row>
        </Stack>
      </Form>
    </Dialog>
  );
}
