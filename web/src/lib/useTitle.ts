import { useEffect } from "react";

const PRODUCT = "Parlour";

const shown = { title: PRODUCT, count: 0 };

function show(change: Partial<typeof shown>) {
  const { title, count } = Object.assign(shown, change);
  document.title = count > 0 ? `(${count}) ${title}` : title;
}

/** Sets the tab's title for as long as the component is shown. */
export function useTitle(...parts: (string | false | undefined)[]) {
  const title = [...parts, PRODUCT].filter(Boolean).join(" · ");
  useEffect(() => {
    show({ title });
    return () => show({ title: PRODUCT });
  }, [title]);
}

/** Puts a count before every page's title, unless it is 0. */
export function useTitleCount(count: number) {
  useEffect(() => {
    show({ count });
    return () => show({ count: 0 });
  }, [count]);
}
