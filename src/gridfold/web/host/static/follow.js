// Keeping a page in step with the night.

import { ask } from "./base.js";

/** The card set: what stays the same all night. */
export const cards = JSON.parse(document.querySelector("meta[name=cards]").content);

/** Calls `show` with each new state, and `trouble` with an error, or null once it is over. */
export async function follow(path, { show, trouble, headers }) {
  let version = "";
  for (;;) {
    let state;
    try {
      state = await ask(`${path}?version=${version}`, undefined, { headers });
    } catch (error) {
      trouble(error);
      version = "";
      await new Promise((resolve) => setTimeout(resolve, 500));
      continue;
    }
    if (!state) continue;
    if (state.code !== cards.code) return location.reload();
    version = state.version;
    trouble(null);
    show(state);
  }
}
