// What can be undone and redone, kept for as long as the tab is open. It is a convenience: the draft
// itself is stored apart, so a trail that cannot be written or read is let go.

export interface Trail {
  past: string[];
  text: string;
  future: string[];
}

const keyOf = (id: string) => `gridplay:1:studio/trail/${id}`;

export function leaveTrail(id: string, trail: Trail) {
  try {
    sessionStorage.removeItem(keyOf(id));
    sessionStorage.setItem(keyOf(id), JSON.stringify(trail));
  } catch {
    // Storage is full or blocked.
  }
}

/** If the draft has become `text` meanwhile, as by tuning the campaign, that is one more step. */
export function trailTo(id: string, text: string): Trail {
  try {
    const last: Trail = JSON.parse(sessionStorage.getItem(keyOf(id)) ?? "");
    if (last.text === text) return { past: [...last.past], text, future: [...last.future] };
    return { past: [...last.past, last.text], text, future: [] };
  } catch {
    return { past: [], text, future: [] };
  }
}
