import { useMutation, useQueryClient } from "@tanstack/react-query";
import { useState } from "react";
import { useClient } from "@/api/useBackend";
import { useMe } from "@/api/useMe";
import {
  type Experiment,
  ExperimentService,
  type Spec,
} from "@/gen/parlour/experiments/v1/experiments_pb";
import { useText } from "@/i18n/useText";
import { isDemo } from "@/lib/edition";
import { useLateNavigate } from "@/lib/useLateNavigate";
import { Button } from "@/ui/Button";
import { CopyButton } from "@/ui/CopyButton";
import { Dialog } from "@/ui/Dialog";
import { CheckField, TextField } from "@/ui/Field";
import { Row, Stack } from "@/ui/Surface";
import { LONGEST_NAME } from "./form/draft";
import { useCreateExperiment } from "./form/useCreateExperiment";
import { messages } from "./messages";
import { experimentPath } from "./paths";
import { Refusal } from "./Refusal";
import { isUnderWay } from "./status";
import { MY_EXPERIMENTS } from "./useMyExperiments";

type Change = Partial<Pick<Experiment, "name" | "private">>;

interface Props {
  experiment: Experiment;
  spec: Spec;
  onChanged(change: Change): void;
}

/** What one can do with an experiment as a whole. */
export function Actions({ experiment, spec, onChanged }: Props) {
  const t = useText(messages);
  const client = useClient(ExperimentService);
  const { isAdmin } = useMe();
  const { id, name, yours } = experiment;
  const [dialog, setDialog] = useState<"name" | "delete">();
  const close = () => setDialog(undefined);
  const repeating = useCreateExperiment();
  const updating = useMutation({
    mutationFn: (change: Change) => client.updateExperiment({ id, ...change }),
    onSuccess(_, change) {
      onChanged(change);
      close();
    },
  });
  const pending = updating.isPending ? updating.variables : undefined;
  const seed = BigInt.asUintN(64, (spec.seed ?? 1n) + 1n);
  return (
    <>
      <Row>
        {!isDemo && (
          <CopyButton small path={experimentPath(id)} label={t("copy")} linkLabel={t("link")} />
        )}
        {yours && (
          <Button small icon="pencil" onClick={() => setDialog("name")}>
            {t(name ? "rename" : "giveName")}
          </Button>
        )}
        {!isUnderWay(experiment) && (yours || !spec.version) && (
          <Button
            small
            icon="play"
            disabled={repeating.isPending}
            onClick={() => repeating.mutate({ spec: { ...spec, seed }, name, fit: true })}
          >
            {t("repeat")}
          </Button>
        )}
        {(yours || isAdmin) && (
          <Button small tone="quiet" onClick={() => setDialog("delete")}>
            {t("delete")}
          </Button>
        )}
        {yours && !isDemo && (
          <CheckField
            label={t("readable")}
            checked={!(pending?.private ?? experiment.private)}
            onChange={({ target }) => updating.mutate({ private: !target.checked })}
          />
        )}
      </Row>
      <Refusal error={repeating.error ?? (dialog ? null : updating.error)} />
      {dialog === "name" && (
        <Dialog title={t(name ? "rename" : "giveName")} onClose={close}>
          <NameForm name={name} error={updating.error} onSave={updating.mutate} />
        </Dialog>
      )}
      {dialog === "delete" && <DeleteDialog id={id} onClose={close} />}
    </>
  );
}

function NameForm(props: { name: string; error: unknown; onSave(change: Change): void }) {
  const t = useText(messages);
  const [name, setName] = useState(props.name);
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        props.onSave({ name: name.trim() });
      }}
    >
      <Stack>
        <TextField
          data-autofocus
          label={t("name")}
          maxLength={LONGEST_NAME}
          value={name}
          onChange={({ target }) => setName(target.value)}
        />
        <Refusal error={props.error} />
        <Button type="submit" tone="primary">
          {t("save")}
        </Button>
      </Stack>
    </form>
  );
}

function DeleteDialog({ id, onClose }: { id: string; onClose(): void }) {
  const t = useText(messages);
  const client = useClient(ExperimentService);
  const queries = useQueryClient();
  const navigate = useLateNavigate();
  const deleting = useMutation({
    mutationFn: () => client.deleteExperiment({ id }),
    onSuccess() {
      queries.removeQueries({ queryKey: MY_EXPERIMENTS });
      navigate("/lab");
    },
  });
  return (
    <Dialog title={t("deleteQuestion")} onClose={onClose}>
      <Stack>
        <p>{t("deleteWarning")}</p>
        <Refusal error={deleting.error} />
        <Button tone="danger" disabled={deleting.isPending} onClick={() => deleting.mutate()}>
          {t("delete")}
        </Button>
      </Stack>
    </Dialog>
  );
}
