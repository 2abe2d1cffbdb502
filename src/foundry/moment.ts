/** An action that has to wait for its code still uses the targets, selection and roll mode of its click. */

type Read = () => unknown;

const reads: Read[] = [];
let recalled: Map<Read, unknown> | undefined;

/** Marks a read of something that the user can change at any moment. */
export function momentary<Value>(read: () => Value): () => Value {
  reads.push(read);
  return () => (recalled ? (recalled.get(read) as Value) : read());
}

/** Notes every such read. The result runs a task that sees those values, up to its first `await`. */
export function noteMoment(): <Result>(task: () => Result) => Result {
  const noted = recalled ?? new Map(reads.map((read) => [read, read()]));
  return (task) => {
    const outer = recalled;
    recalled = noted;
    try {
      return task();
    } finally {
      recalled = outer;
    }
  };
}
