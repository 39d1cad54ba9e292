// The page that stands in for any other while the site can't be reached. It has that page's address.

import "./page.css";
import { locale } from "@/i18n/locale";
import { messages } from "./messages";

const LOOK_EVERY_MS = 5000;

document.documentElement.lang = locale.get();
for (const [id, text] of Object.entries(messages[locale.get()])) {
  document.getElementById(id)?.replaceChildren(text);
}

async function reloadIfBack() {
  const answer = await fetch("/", { method: "HEAD" }).catch(() => undefined);
  if (answer?.ok) location.reload();
}

document.getElementById("retry")?.addEventListener("click", () => location.reload());
addEventListener("online", reloadIfBack);
setInterval(reloadIfBack, LOOK_EVERY_MS);
