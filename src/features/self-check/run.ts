import { hooks } from "../../foundry/hooks.js";
import { explain } from "../../foundry/text/i18n.js";
import { CHECKS } from "./checks.js";
import { Mismatch, Scratch } from "./scratch.js";

export interface CheckResult {
  check: string;
  /** Blank if it passed. */
  failure: string;
}

export interface Results {
  checks: CheckResult[];
  deprecations: string[];
  seconds: number;
}

const TIME_LIMIT = 20_000;

/** Foundry's messages can name users, documents and the server, none of which belongs in a report. */
function anonymous(text: string): string {
  const named: { name: string }[] = [...game.users.contents, ...game.actors.contents, ...game.scenes.contents];
  const [line = ""] = text.replace(/https?:\/\/\S+|\b(?=[a-z]*[A-Z\d])(?=\w*\d)\w{16}\b/g, "…").split("\n");
  return named.reduce((rest, { name }) => (name.length > 2 ? rest.replaceAll(name, "…") : rest), line).slice(0, 300);
}

async function resultOf(check: string, run: () => Promise<void>): Promise<CheckResult> {
  let timer: ReturnType<typeof setTimeout> | undefined;
  // Foundry catches what goes wrong in data preparation or in a hook, and only reports it here.
  const caught: unknown[] = [];
  const listener = hooks.on("error", (_where: string, error: unknown) => void caught.push(error));
  try {
    await Promise.race([
      run(),
      new Promise((_, reject) => (timer = setTimeout(() => reject(new Mismatch("timeout")), TIME_LIMIT))),
    ]);
    if (caught.length > 0) throw caught[0];
    return { check, failure: "" };
  } catch (error) {
    return { check, failure: error instanceof Mismatch ? error.message : anonymous(explain(error)) || "?" };
  } finally {
    clearTimeout(timer);
    hooks.off("error", listener);
  }
}

/** Runs every check, whatever fails, and then removes what it made. */
export async function runSelfCheck(onResult: (result: CheckResult) => void): Promise<Results> {
  const scratch = new Scratch();
  const started = performance.now();
  const original = console.warn;
  const checks = [] as CheckResult[];
  const deprecations = new Set<string>();
  // Foundry reports the use of anything deprecated only as a console warning.
  console.warn = (...parts: unknown[]) => {
    const text = parts.map(explain).join(" ");
    if (/deprecat/i.test(text)) deprecations.add(anonymous(text));
    original(...parts);
  };
  try {
    for (const [check, run] of [...Object.entries(CHECKS), ["cleanUp", (used: Scratch) => used.clear()] as const]) {
      const result = await resultOf(check, () => run(scratch));
      checks.push(result);
      onResult(result);
    }
  } finally {
    console.warn = original;
  }
  return { checks, deprecations: [...deprecations], seconds: (performance.now() - started) / 1000 };
}
