/** The strictest shell takes 8 messages a second and another 20 in the first 3 s. This stays under both. */
const BUDGET = { calls: 6, perMs: 1100 };
/** Some refusals get no reply at all. */
const DEFAULT_DEADLINE_MS = 6000;

let free = BUDGET.calls;
const waiting: (() => void)[] = [];

function release(): void {
  const next = waiting.shift();
  if (next) next();
  else free++;
}

export class NoReply extends Error {}

/** Makes one call to the shell within its message budget, and rejects with `NoReply` if it stays silent. */
export async function callShell<Result>(call: () => Result | Promise<Result>, deadlineMs = DEFAULT_DEADLINE_MS) {
  if (free > 0) free--;
  else await new Promise<void>((resolve) => waiting.push(resolve));
  setTimeout(release, BUDGET.perMs);
  return withDeadline(call(), deadlineMs);
}

export function withDeadline<Result>(answer: Result | Promise<Result>, deadlineMs: number): Promise<Result> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new NoReply()), deadlineMs);
    Promise.resolve(answer)
      .then(resolve, reject)
      .finally(() => clearTimeout(timer));
  });
}
