import { useEffect, useState } from "react";

/** Where something must be drawn to be usable: a modal dialog makes all that is outside it inert. */
export function useTopLayer(needed: boolean): Element {
  const [layer, setLayer] = useState<Element>(document.body);
  useEffect(() => {
    if (!needed) return setLayer(document.body);
    const look = () =>
      setLayer([...document.querySelectorAll("dialog:modal")].at(-1) ?? document.body);
    look();
    const observer = new MutationObserver(look);
    observer.observe(document.body, { subtree: true, childList: true, attributeFilter: ["open"] });
    return () => observer.disconnect();
  }, [needed]);
  return layer;
}
