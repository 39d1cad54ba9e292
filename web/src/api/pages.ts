/** The most entries that the server puts on a page. */
export const LARGEST_PAGE = 100;

/** Reads a list's pages one after another, to its end or up to the `most`. */
export async function readPages<Page extends { nextPageToken: string }>(
  read: (page: { pageSize: number; pageToken: string }) => Promise<Page>,
  most = Number.POSITIVE_INFINITY,
): Promise<Page[]> {
  const pages: Page[] = [];
  let pageToken = "";
  do {
    const page = await read({ pageSize: LARGEST_PAGE, pageToken });
    pages.push(page);
    pageToken = page.nextPageToken;
  } while (pageToken && pages.length < most);
  return pages;
}
