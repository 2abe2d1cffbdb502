import { Refusal } from "../rules/refusal.js";
import { noteMoment } from "./moment.js";

type Call = (...args: never[]) => Promise<unknown>;

/** A function that must answer at once cannot wait for its module. */
type AsyncOnly<Module> = { [Name in keyof Module as Module[Name] extends Call ? Name : never]: Module[Name] };

/** How long a call waits for an earlier one, whose fetch may never end. */
const PATIENCE = 1000;

let lastInLine: Promise<unknown> | undefined;

const atMost = (wait: number, awaited: Promise<unknown>): Promise<unknown> =>
  new Promise((resolve) => {
    const timer = setTimeout(resolve, wait);
    void awaited.then(resolve, resolve).then(() => clearTimeout(timer));
  });

/** Modules are fetched side by side but handed over in turn, so that two quick clicks keep their order. */
function inLine<Module>(loading: Promise<Module>): Promise<Module> {
  const place: Promise<Module> = Promise.allSettled([lastInLine && atMost(PATIENCE, lastInLine), loading]).then(() => {
    if (lastInLine === place) lastInLine = undefined;
    return loading;
  });
  lastInLine = place;
  return place;
}

/** Puts a failure to fetch code into the user's words. Some browsers do not try again until the page is reloaded. */
export const fetched = <Module>(loading: Promise<Module>): Promise<Module> =>
  loading.catch((error: unknown) => {
    console.warn(error);
    throw new Refusal("notFetched");
  });

/** The async functions of a module, which is fetched when the first of them is called. Later calls start at once. */
export function lazy<Module extends object>(load: () => Promise<Module>): AsyncOnly<Module> {
  let loaded: Module | undefined;
  const get =
    (_target: object, name: string) =>
    async (...args: never[]) => {
      const call = (module: Module) => (Reflect.get(module, name) as Call)(...args);
      if (loaded && !lastInLine) return call(loaded);
      const asAsked = noteMoment();
      const module = await inLine(fetched(load()));
      loaded = module;
      return asAsked(() => call(module));
    };
  return new Proxy(Object.create(null), { get });
}
