import { useText } from "@/i18n/useText";
import { messages } from "./footer.messages";
import { useSite } from "./useSite";

export function LegalLinks() {
  const t = useText(messages);
  const { data: site } = useSite();
  const pages = [
    ["imprint", site?.imprintUrl],
    ["privacy", site?.privacyUrl],
  ] as const;
  return pages.map(
    ([page, url]) =>
      url && (
        <a key={page} href={url} target="_blank" rel="noreferrer">
          {t(page)}
        </a>
      ),
  );
}
