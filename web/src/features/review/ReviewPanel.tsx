import { useEffect, useId, useRef } from "react";
import { useSearchParams } from "react-router";
import { ErrorNotice } from "@/api/ErrorNotice";
import { ExperimentStatus } from "@/gen/parlour/experiments/v1/experiments_pb";
import type { Review } from "@/gen/parlour/experiments/v1/reviews_pb";
import { useText } from "@/i18n/useText";
import { isDemo } from "@/lib/edition";
import { Button } from "@/ui/Button";
import { Notice } from "@/ui/Notice";
import { Panel, Row, Stack } from "@/ui/Surface";
import type { ReplayProps } from "../contract";
import labStyles from "../lab/lab.module.css";
import { isUnderWay } from "../lab/status";
import { ChanceGraph } from "./ChanceGraph";
import { Mistakes } from "./Mistakes";
import { messages, refusals } from "./messages";
import styles from "./review.module.css";
import { useIsReviewable } from "./useIsReviewable";
import { useReview } from "./useReview";

export default function ReviewPanel(props: ReplayProps) {
  const { id, game, moves } = props.match;
  return useIsReviewable(game) && moves.length > 0 && <ReviewSection key={id} {...props} />;
}

function ReviewSection(props: ReplayProps) {
  const t = useText(messages);
  const { match } = props;
  const titleId = useId();
  const title = useRef<HTMLHeadingElement>(null);
  const isLinkedTo = useSearchParams()[0].has("review");
  const { review, error, isAskedFor, start } = useReview(match.id, isLinkedTo);
  // The button that had the focus is gone, or is on the page before.
  useEffect(() => {
    if (isAskedFor && review === undefined) title.current?.focus();
  }, [isAskedFor, review]);

  const isFinished = review?.status === ExperimentStatus.FINISHED;
  const hasFailed = review?.status === ExperimentStatus.FAILED;
  const isWaiting = review ? isUnderWay(review) : review === undefined && isAskedFor;
  return (
    <section aria-labelledby={titleId} className={styles.review}>
      <Panel>
        <Stack>
          <h2 id={titleId} ref={title} tabIndex={-1}>
            {t("title")}
          </h2>
          <span role="status" className="visually-hidden">
            {isAskedFor && isFinished && t("ready")}
          </span>
          <ErrorNotice error={error} refusals={refusals} />
          {hasFailed && (
            <Notice tone="bad">
              {t("failed")} <span lang="en">({review.failure})</span>
            </Notice>
          )}
          {isWaiting && <Progress review={review} mayLearn={match.scripted || !!match.variant} />}
          {isFinished && <Result {...props} review={review} />}
          {!isWaiting && !isFinished && (
            <>
              <p>{t("offer")}</p>
              <Row>
                <Button tone="primary" icon="bulb" onClick={start}>
                  {t("start")}
                </Button>
              </Row>
            </>
          )}
        </Stack>
      </Panel>
    </section>
  );
}

function Progress({ review, mayLearn }: { review: Review | null | undefined; mayLearn: boolean }) {
  const t = useText(messages);
  const { done = 0, total = 1, status } = review ?? {};
  const isLearning = status === ExperimentStatus.RUNNING && done === 0 && mayLearn && !isDemo;
  const share = done / total;
  return (
    <>
      <progress className={labStyles.progress} aria-label={t("progress")} value={share} />
      <p>
        {status === ExperimentStatus.QUEUED
          ? t("queued")
          : t(isLearning ? "learning" : "running", { share })}
      </p>
    </>
  );
}

function Result({ review, ...replay }: ReplayProps & { review: Review }) {
  const t = useText(messages);
  const { judged, choices } = review;
  return (
    <>
      <ChanceGraph review={review} {...replay} />
      {judged < choices && <Notice>{t("partly", { judged, choices })}</Notice>}
      <Mistakes mistakes={review.mistakes} {...replay} />
      <p className={styles.note}>
        {t("method")} {isDemo && t("weakerHere")}
      </p>
    </>
  );
}
