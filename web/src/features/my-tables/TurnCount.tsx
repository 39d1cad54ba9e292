import { useEffect } from "react";
import { useTitleCount } from "@/lib/useTitle";
import plainIcon from "../../../public/favicon.svg?raw";

const MOST_ON_ICON = 9;

function iconWith(count: number): string {
  const badge = `<circle cx="21" cy="21" r="11" fill="#c22f1e" stroke="#fff"/>
    <text x="21" y="27" text-anchor="middle" font-family="sans-serif" font-size="17"
      font-weight="bold" fill="#fff">${count > MOST_ON_ICON ? "+" : count}</text>`;
  return `data:image/svg+xml,${encodeURIComponent(plainIcon.replace("</svg>", `${badge}</svg>`))}`;
}

/** Shows in the tab's title and icon how many tables wait for the player. */
export default function TurnCount({ count }: { count: number }) {
  useTitleCount(count);
  useEffect(() => {
    const link = document.querySelector<HTMLLinkElement>("link[rel=icon]");
    if (!link) return;
    const plain = link.href;
    link.href = iconWith(count);
    return () => {
      link.href = plain;
    };
  }, [count]);
  return null;
}
