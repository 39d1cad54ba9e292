import { Link } from "react-router";
import { useMe } from "@/api/useMe";
import { useText } from "@/i18n/useText";
import { messages } from "./link.messages";

export function AdminLink() {
  const t = useText(messages);
  return useMe().isAdmin && <Link to="/admin">{t("title")}</Link>;
}
