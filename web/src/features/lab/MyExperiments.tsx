import { timestampDate } from "@bufbuild/protobuf/wkt";
import { Link } from "react-router";
import type { Experiment, Spec } from "@/gen/parlour/experiments/v1/experiments_pb";
import { useText } from "@/i18n/useText";
import { Loading } from "@/ui/Loading";
import styles from "./lab.module.css";
import { messages } from "./messages";
import { experimentPath } from "./paths";
import { Refusal } from "./Refusal";
import { Section } from "./Section";
import { shareDone, stateOf } from "./status";
import { useMyExperiments } from "./useMyExperiments";
import { useSpecWords } from "./useSpecWords";

export function MyExperiments() {
  const t = useText(messages);
  const { data, error, isPending, refetch } = useMyExperiments();
  return (
    <Section title={t("mine")} note={data?.length === 0 ? t("noneYet") : undefined}>
      {isPending && <Loading />}
      <Refusal error={error} onRetry={refetch} />
      {!!data?.length && (
        <ul className={styles.list}>
          {data.map((one) => one.spec && <Entry key={one.id} experiment={one} spec={one.spec} />)}
        </ul>
      )}
    </Section>
  );
}

function Entry({ experiment, spec }: { experiment: Experiment; spec: Spec }) {
  const t = useText(messages);
  const { title, size } = useSpecWords(spec, experiment.gameTitle);
  const { id, name, createTime } = experiment;
  const state = stateOf(experiment);
  const ordered = createTime && t.intl.formatDateAndTime(timestampDate(createTime));
  return (
    <li>
      <div className={styles.entry}>
        <Link to={experimentPath(id)}>{name || title}</Link>
        <span data-state={state}>{t(state)}</span>
      </div>
      <small>
        {[name && title, spec.bots.join(", "), spec.variant, size, ordered]
          .filter(Boolean)
          .join(" · ")}
      </small>
      {state === "running" && (
        <progress
          className={styles.progress}
          aria-label={t("progress")}
          value={shareDone(experiment)}
        />
      )}
    </li>
  );
}
