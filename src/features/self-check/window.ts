import { SYSTEM_ID, templatePath } from "../../foundry/system.js";
import { plural, t } from "../../foundry/text/i18n.js";
import { mustBeGm } from "../../state/guards.js";
import { actionsFrom, type Handlers } from "../../ui/handlers.js";
import type { Section } from "../../ui/sections.js";
import { present } from "../../ui/widgets.js";
import { StarthrowWindow } from "../../ui/window.js";
import { type CheckResult, type Results, runSelfCheck } from "./run.js";

/** Versions and outcomes, and nothing of the world. It is the same in every language, for whoever reads the issue. */
const reportOf = ({ checks, deprecations, seconds }: Results): string =>
  [
    `${SYSTEM_ID} ${game.system.version}, core ${game.version}, ${seconds.toFixed(1)} s`,
    navigator.userAgent,
    ...checks.map(({ check, failure }) => (failure ? `FAIL ${check}: ${failure}` : `ok ${check}`)),
    ...deprecations.map((text) => `DEPRECATED ${text}`),
  ].join("\n");

const HANDLERS = { run: (app) => app.run() } satisfies Handlers<SelfCheck>;

type Action = keyof typeof HANDLERS;

class SelfCheck extends StarthrowWindow {
  static override DEFAULT_OPTIONS = {
    id: `${SYSTEM_ID}-self-check`,
    window: { title: "STARTHROW.SelfCheck.title" },
    position: { width: 480 },
    actions: actionsFrom((app: SelfCheck) => app, HANDLERS),
  };

  static override PARTS = { page: { template: templatePath("page") } };

  #checks: CheckResult[] = [];
  #results: Results | null = null;
  #running = false;

  async run(): Promise<void> {
    if (this.#running) return;
    [this.#checks, this.#results, this.#running] = [[], null, true];
    this.#results = await runSelfCheck((result) => {
      this.#checks.push(result);
      void this.render();
    });
    this.#running = false;
    await this.render({ force: true });
    this.element.querySelector("textarea")?.select();
  }

  protected view(): object {
    const lines = this.#checks.map(({ check, failure }) => ({
      label: t(`SelfCheck.checks.${check}`),
      result: failure
        ? { text: t("SelfCheck.failed"), tone: "bad" as const, icon: "xmark" }
        : { text: t("SelfCheck.passed"), tone: "good" as const, icon: "check" },
    }));
    const results = this.#results;
    const sections = present<Section<Action>>(
      { text: t("SelfCheck.hint"), lines },
      results && {
        text: plural("SelfCheck.deprecations", results.deprecations.length),
        fields: [{ name: "report", label: t("SelfCheck.report"), type: "lines", wide: true, value: reportOf(results) }],
      },
      this.#running
        ? { text: t("SelfCheck.running") }
        : { buttons: [{ action: "run", style: "main", label: t("SelfCheck.run") }] },
    );
    return { sections };
  }
}

let shown: SelfCheck | undefined;

export function openSelfCheck(): Promise<unknown> {
  mustBeGm();
  return (shown ??= new SelfCheck()).render({ force: true });
}
