import { useText } from "@/i18n/useText";
import { Button } from "@/ui/Button";
import { Loading } from "@/ui/Loading";
import { Notice } from "@/ui/Notice";
import { Card } from "../Parts";
import { DatasetTable } from "./DatasetTable";
import { ignoreDataset } from "./datasets";
import { messages } from "./messages";
import type { Period } from "./period";
import { NoData } from "./Series";
import type { useFigures } from "./useFigures";

type Props = Pick<ReturnType<typeof useFigures>, "blocks" | "offers"> & {
  side: "made" | "received";
  period: Period;
};

export function Ignores({ side, period, blocks, offers }: Props) {
  const t = useText(messages);
  const id = side === "made" ? "ignoresMade" : "ignoresReceived";
  const dataset = ignoreDataset(side, blocks.data, offers.data);
  const sources = [
    { query: blocks, missing: "blocksMissing" },
    { query: offers, missing: "offersMissing" },
  ] as const;
  return (
    <Card title={t(id)} about={t(`${id}About`)}>
      {sources
        .filter(({ query }) => query.isError)
        .map(({ query, missing }) => (
          <Notice
            key={missing}
            tone="bad"
            action={
              <Button small onClick={() => query.refetch()}>
                {t("retry")}
              </Button>
            }
          >
            {t(missing)}
          </Notice>
        ))}
      {sources.some(({ query }) => query.data?.truncated) && <Notice>{t("truncated")}</Notice>}
      {sources.some(({ query }) => query.isPending) && <Loading />}
      {dataset.rows.length > 0 ? (
        <DatasetTable dataset={dataset} title={t(id)} id={id} period={period} />
      ) : (
        sources.every(({ query }) => query.isSuccess) && <NoData />
      )}
    </Card>
  );
}
