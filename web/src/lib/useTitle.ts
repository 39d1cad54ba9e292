import { useEffect } from "react";

const PRODUCT = "Parlour";

/** Sets the tab's title for as long as the component is shown. */
export function useTitle(...parts: (string | false | undefined)[]) {
  const title = [...parts, PRODUCT].filter(Boolean).join(" · ");
  useEffect(() => {
    document.title = title;
    return () => {
      document.title = PRODUCT;
    };
  }, [title]);
}
