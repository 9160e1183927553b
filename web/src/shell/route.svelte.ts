// The address. It lives after the `#`, so any file server can serve the site from any folder.

function parse(visit: number) {
  const [path, query] = location.hash.replace(/^#\/?/, "").split("?");
  const [section, item = ""] = path.split("/");
  return { section, item, query: Object.fromEntries(new URLSearchParams(query)), visit };
}

export const route: {
  section: string;
  item: string;
  query: Partial<Record<string, string>>;
  /** Counts the pages shown. A page is made anew for each, and so reads the address just once. */
  visit: number;
} = $state(parse(0));

addEventListener("hashchange", () => Object.assign(route, parse(route.visit + 1)));

export function href(path: string, query: Record<string, string> = {}) {
  // eslint-disable-next-line svelte/prefer-svelte-reactivity -- It is only printed.
  return `#/${path}?${new URLSearchParams(query)}`.replace(/\?$/, "");
}

export function go(address: string) {
  location.hash = address;
}

/** Changes the address of the page on show, without a step in the history. */
export function amend(address: string) {
  // The user may have left just now, with `hashchange` still to come.
  if (parse(0).section === route.section) history.replaceState(null, "", address);
}
