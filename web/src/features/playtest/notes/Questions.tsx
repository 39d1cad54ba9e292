import { useMutation } from "@tanstack/react-query";
import { type ReactNode, useId, useState } from "react";
import { useClient } from "@/api/useBackend";
import { type Answers, PlaytestService } from "@/gen/parlour/studio/v1/playtest_pb";
import { useText } from "@/i18n/useText";
import { Button } from "@/ui/Button";
import { Notice } from "@/ui/Notice";
import { Row, Stack } from "@/ui/Surface";
import { excess } from "../../chat/TextBox";
import { useDraft } from "../../chat/useDraft";
import { LongField } from "../../feedback/SubmissionForm";
import { Refusal } from "../Refusal";
import { messages } from "./messages";
import styles from "./notes.module.css";

const LONGEST_CHANGE = 1000;
const MARKS = [1, 2, 3, 4, 5];

interface Props {
  matchId: string;
  saved: Answers | undefined;
  onSaved(): Promise<unknown>;
  /** Further buttons. */
  children?: ReactNode;
}

/** The three questions, which turn into thanks once they are answered. */
export function Questions({ matchId, saved, onSaved, children }: Props) {
  const t = useText(messages);
  const client = useClient(PlaytestService);
  const { text: change, setText } = useDraft(`answers.${matchId}`);
  const [marks, setMarks] = useState({ fun: saved?.fun ?? 0, clarity: saved?.clarity ?? 0 });
  const [isChanging, setChanging] = useState(false);
  const saving = useMutation({
    mutationFn: () => client.saveAnswers({ matchId, ...marks, change }),
    async onSuccess() {
      await onSaved();
      setText("");
      setChanging(false);
    },
  });

  if (saved && !isChanging) {
    const edit = () => {
      setText(change || saved.change);
      setChanging(true);
    };
    return (
      <>
        <Notice tone="good">{t("thanks")}</Notice>
        <Row>
          <Button autoFocus={saving.isSuccess} onClick={edit}>
            {t("edit")}
          </Button>
          {children}
        </Row>
      </>
    );
  }
  const isAnswered = marks.fun > 0 || marks.clarity > 0 || !!change.trim();
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        if (!saving.isPending) saving.mutate();
      }}
    >
      <Stack>
        <div className={styles.questions}>
          {(["fun", "clarity"] as const).map((question) => (
            <Scale
              key={question}
              question={question}
              value={marks[question]}
              onChange={(mark) => setMarks({ ...marks, [question]: mark })}
            />
          ))}
          <LongField label={t("change")} limit={LONGEST_CHANGE} value={change} onChange={setText} />
        </div>
        <Refusal error={saving.error} />
        <Row>
          <Button
            type="submit"
            tone="primary"
            disabled={!isAnswered || excess(change, LONGEST_CHANGE) > 0}
          >
            {t("send")}
          </Button>
          {children}
        </Row>
      </Stack>
    </form>
  );
}

function Scale(props: {
  question: "fun" | "clarity";
  value: number;
  onChange(mark: number): void;
}) {
  const { question, value, onChange } = props;
  const t = useText(messages);
  const name = useId();
  return (
    <fieldset className={styles.scale} aria-describedby={name}>
      <legend>{t(question)}</legend>
      <div>
        {MARKS.map((mark) => (
          <label key={mark}>
            <input
              type="radio"
              name={name}
              checked={mark === value}
              onChange={() => onChange(mark)}
            />
            {mark}
          </label>
        ))}
      </div>
      <small id={name}>
        <span>{t(`${question}.least`)}</span> <span>{t(`${question}.most`)}</span>
      </small>
    </fieldset>
  );
}
