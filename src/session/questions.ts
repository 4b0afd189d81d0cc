import type { Cancel, EngineWorker } from "../worker/engine-worker.js";
import type { Answers, Task } from "../worker/tasks.js";

type Kind = keyof Answers;

/** The coach's open questions to the worker, at most one of each kind. */
export class Questions {
  /** The last question got no answer, because the worker failed. */
  failed = false;
  readonly #pending = new Map<Kind, Cancel>();

  constructor(
    private readonly worker: EngineWorker,
    private readonly onChange: () => void,
  ) {}

  isPending(kind: Kind): boolean {
    return this.#pending.has(kind);
  }

  ask<Asked extends Kind>(task: Task<Asked>, keep: (answer: Answers[Asked], done: boolean) => void): void {
    const { kind } = task;
    this.drop(kind);
    this.failed = false;
    const cancel = this.worker.ask(
      task,
      (answer, done) => {
        if (done) this.#pending.delete(kind);
        keep(answer, done);
        this.onChange();
      },
      () => {
        this.#pending.delete(kind);
        this.failed = true;
        this.onChange();
      },
    );
    this.#pending.set(kind, cancel);
  }

  drop(kind: Kind): void {
    this.#pending.get(kind)?.();
    this.#pending.delete(kind);
  }
}
