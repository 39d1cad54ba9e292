import type { ReactNode } from "react";
import { useSearchParams } from "react-router";
import { ErrorNotice } from "@/api/ErrorNotice";
import { useClient } from "@/api/useBackend";
import { messages as reportMessages } from "@/features/feedback/messages";
import {
  type Feedback,
  MessageAdminService,
  type Report,
} from "@/gen/parlour/messaging/v1/admin_pb";
import { ReportReason } from "@/gen/parlour/messaging/v1/feedback_pb";
import { hasKey } from "@/i18n/messages";
import { useText } from "@/i18n/useText";
import { Button } from "@/ui/Button";
import { SelectField } from "@/ui/Field";
import { Row } from "@/ui/Surface";
import { Pages } from "./Answer";
import styles from "./admin.module.css";
import { messages as sectionMessages } from "./messages";
import { Card, DateTime, Entries, Entry, PlayerLink, Tag, Words } from "./Parts";
import { refusals } from "./refusals.messages";
import { messages } from "./submissions.messages";
import { useChange } from "./useChange";
import { usePages } from "./usePages";

const SUBMISSIONS = ["admin", "submissions"];
const FILTERS = [
  { id: "open", handled: false },
  { id: "handled", handled: true },
  { id: "all", handled: undefined },
] as const;

export function FeedbackList() {
  const t = useText(messages);
  const client = useClient(MessageAdminService);
  return (
    <Submissions kind="feedback" read={client.listFeedback} itemsOf={({ feedback }) => feedback}>
      {({ sender, text, page }) => (
        <>
          <strong>
            <PlayerLink player={sender} />
          </strong>
          <Words text={text} />
          {page && <small>{t("page", { page })}</small>}
        </>
      )}
    </Submissions>
  );
}

export function ReportList() {
  const client = useClient(MessageAdminService);
  return (
    <Submissions kind="reports" read={client.listReports} itemsOf={({ reports }) => reports}>
      {(report) => <ReportFacts report={report} />}
    </Submissions>
  );
}

function ReportFacts({ report }: { report: Report }) {
  const t = useText(messages);
  const reasons = useText(reportMessages);
  const { reporter, reported, reportedName, expireTime } = report;
  const reason = ReportReason[report.reason] ?? "";
  return (
    <>
      <strong>
        {t.rich("reports", {
          reporter: <PlayerLink key="reporter" player={reporter} />,
          reported: <PlayerLink key="reported" player={reported} />,
        })}
      </strong>
      {reportedName && reportedName !== reported?.name && (
        <p>{t.rich("formerName", { name: <bdi key="name">{reportedName}</bdi> })}</p>
      )}
      <Tag bad>{reasons(hasKey(reportMessages, reason) ? reason : "OTHER")}</Tag>
      {report.comment && <Words text={report.comment} />}
      {report.quotes.map(({ senderId, sendTime, text }, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: a report's quotes never change
        <blockquote key={index} className={styles.quote}>
          <small>
            <PlayerLink player={senderId === reporter?.id ? reporter : reported} /> ·{" "}
            <DateTime time={sendTime} />
          </small>
          <Words text={text} />
        </blockquote>
      ))}
      {expireTime && (
        <p>
          {t.rich(report.handleTime ? "goesSoon" : "expires", {
            time: <DateTime key="time" time={expireTime} />,
          })}
        </p>
      )}
    </>
  );
}

interface Props<Page, Item> {
  kind: "feedback" | "reports";
  read(request: { handled?: boolean; pageToken: string }): Promise<Page>;
  itemsOf(page: Page): Item[];
  children(item: Item): ReactNode;
}

function Submissions<
  Page extends { nextPageToken: string; openCount: number },
  Item extends Feedback | Report,
>({ kind, read, itemsOf, children }: Props<Page, Item>) {
  const t = useText(messages);
  const [params, setParams] = useSearchParams();
  const { id: shown, handled } = FILTERS.find(({ id }) => id === params.get("show")) ?? FILTERS[0];
  const list = usePages([...SUBMISSIONS, kind, shown], (pageToken) => read({ handled, pageToken }));
  const count = list.data?.pages[0]?.openCount;
  return (
    <Card title={useText(sectionMessages)(kind)}>
      <Row>
        <SelectField
          label={t("show")}
          hint={count !== undefined && t("openCount", { count })}
          value={shown}
          onChange={({ target }) => setParams({ show: target.value })}
        >
          {FILTERS.map(({ id }) => (
            <option key={id} value={id}>
              {t(id)}
            </option>
          ))}
        </SelectField>
      </Row>
      <Pages of={list}>
        {(pages) => (
          <Entries empty={t("empty")}>
            {pages.flatMap(itemsOf).map((item) => (
              <Submission key={item.id} item={item}>
                {children(item)}
              </Submission>
            ))}
          </Entries>
        )}
      </Pages>
    </Card>
  );
}

function Submission({ item, children }: { item: Feedback | Report; children: ReactNode }) {
  const t = useText(messages);
  const client = useClient(MessageAdminService);
  const open = !item.handleTime;
  const marking = useChange(SUBMISSIONS, () => client.markHandled({ id: item.id, handled: open }));
  const action = (
    <Button small disabled={marking.isPending} onClick={() => marking.mutate()}>
      {t(open ? "markHandled" : "reopen")}
    </Button>
  );
  return (
    <Entry actions={action}>
      {children}
      <small>
        <DateTime time={item.sendTime} /> {!open && <Tag>{t("handled")}</Tag>}
      </small>
      <ErrorNotice error={marking.error} refusals={refusals} />
    </Entry>
  );
}
