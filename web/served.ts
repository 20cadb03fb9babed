/** What `robotsmith web` has written into the page. On a static host there is nothing. */

const metaNamed = (name: string): string | undefined =>
  document.querySelector<HTMLMetaElement>(`meta[name=${name}]`)?.content;

export const token = metaNamed("token");

/** The path of the file, or the origin of the site, that the command was started on. */
export const projectId = token === undefined ? undefined : decodeURIComponent(metaNamed("project") ?? "");
