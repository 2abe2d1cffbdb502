import { saveSetting, setting } from "../../foundry/settings.js";
import { watchDeletions } from "../../state/deletions.js";
import { type Options, withClick } from "../../ui/click.js";
import type { Feature } from "../../ui/feature.js";
import { endSessionDialog } from "./dialogs.js";
import { greet } from "./greeting.js";
import { endSession, showNewestPage } from "./pages.js";

export { endSessionDialog } from "./dialogs.js";
export { newestPage, sharePage, unsharedPage } from "./pages.js";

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
  watch: () =>
    watchDeletions((_deleted, isCleared) => isCleared && !setting("logCleared") && saveSetting("logCleared", true)),
  async ready() {
    await showNewestPage();
    await greet();
  },
} satisfies Feature;
