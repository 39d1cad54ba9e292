const KEEP_MS = 60_000;

/** Hands the browser a file to download. */
export function saveFile(name: string, content: Blob) {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  // Some browsers read it only once the reader has said where to save it.
  setTimeout(() => URL.revokeObjectURL(href), KEEP_MS);
}
