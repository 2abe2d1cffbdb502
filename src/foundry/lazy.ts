type Call = (...args: never[]) => Promise<unknown>;

/** A function that must answer at once cannot wait for its module. */
type AsyncOnly<Module> = { [Name in keyof Module as Module[Name] extends Call ? Name : never]: Module[Name] };

let earlierLoads: Promise<unknown> = Promise.resolve();

/** Modules are fetched side by side but handed over in turn, so that two quick clicks keep their order. */
function inTurn<Module>(loading: Promise<Module>): Promise<Module> {
  const loaded = Promise.allSettled([earlierLoads, loading]).then(() => loading);
  earlierLoads = loaded;
  return loaded;
}

/** The async functions of a module, which is fetched when the first of them is called. */
export function lazy<Module extends object>(load: () => Promise<Module>): AsyncOnly<Module> {
  const get =
    (_target: object, name: string) =>
    async (...args: never[]) =>
      (Reflect.get(await inTurn(load()), name) as Call)(...args);
  return new Proxy(Object.create(null), { get });
}
