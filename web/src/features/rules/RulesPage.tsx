import { useParams, useSearchParams } from "react-router";
import { NotFound } from "@/app/NotFound";
import type { GameCard } from "@/games/contract";
import { GameHeading } from "@/games/GameHeading";
import { messages } from "@/games/messages";
import { findCard } from "@/games/registry";
import { useCatalog } from "@/games/useCatalog";
import { useText } from "@/i18n/useText";
import { useTitle } from "@/lib/useTitle";
import { Felt, Panel, Stack } from "@/ui/Surface";
import { PlayButtons } from "../new-table/PlayButtons";
import styles from "./RulesPage.module.css";
import { RulesText } from "./RulesText";

/** A game's rules. `?variant=` shows, and offers to play, a variant of them. */
export default function RulesPage() {
  const { game: id = "" } = useParams();
  const card = findCard(id);
  return card ? <Booklet id={id} card={card} /> : <NotFound />;
}

function Booklet({ id, card }: { id: string; card: GameCard }) {
  const t = useText(messages);
  const own = useText(card.messages);
  const variant = useSearchParams()[0].get("variant") ?? "";
  const game = useCatalog().data?.find((candidate) => candidate.id === id);
  useTitle(t("rules"), own("name"));
  return (
    <div className={styles.page}>
      <Stack>
        <GameHeading title={own("name")} variant={variant} />
        <Felt>
          <card.Thumbnail />
        </Felt>
        <p>{own("tagline")}</p>
        {game && <PlayButtons game={game} variant={variant} />}
      </Stack>
      <Panel className={styles.text}>
        <RulesText game={id} seats={0} variant={variant} />
      </Panel>
    </div>
  );
}
