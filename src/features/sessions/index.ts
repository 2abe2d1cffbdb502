import { watchDeletions } from "../../state/deletions.js";
import { type Options, withClick } from "../../ui/click.js";
import type { Feature } from "../../ui/feature.js";
import { endSessionDialog } from "./dialogs.js";
import { watchFalls } from "./falls.js";
import { greet } from "./greeting.js";
import { endSession, noteClearing, showNewestPage } from "./pages.js";

export { endSessionDialog } from "./dialogs.js";
export { today } from "./happenings.js";
export { beginSessions, newestPage, sharePage, unsharedPage } from "./pages.js";

export const sessionsFeature = {
  commands: { session: { examples: ["/session"], run: (_text, click) => endSessionDialog(click) } },
  api: {
    async endSession(click, given: Options = {}) {
      const options = withClick(click, given);
      return options.dialog
        ? endSessionDialog(options).then(() => null)
        : ((await endSession({ mode: options.mode })).pages.contents[0] ?? null);
    },
  },
  watch() {
    watchDeletions((deleted, isCleared) => isCleared && noteClearing(deleted));
    watchFalls();
  },
  async ready() {
    await showNewestPage();
    await greet();
  },
} satisfies Feature;
