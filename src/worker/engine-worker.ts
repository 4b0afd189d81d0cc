import type { Answers, Reply, Task } from "./tasks.js";

/** A thread that runs `work` on each task posted to it. */
export interface Thread {
  postMessage(task: Task): void;
  terminate(): unknown;
}

export type StartThread = (onReply: (reply: Reply) => void, onFailure: () => void) => Thread;

export type Cancel = () => void;

interface Job {
  readonly task: Task;
  readonly onReply: (reply: Reply) => void;
  readonly onFailure: () => void;
}

/** Does tasks in the background, one at a time. After a task is cancelled, nothing more is heard of it. */
export class EngineWorker {
  readonly #startThread: StartThread;
  #thread: Thread | null = null;
  /** The first is the one being worked on. */
  #jobs: Job[] = [];

  constructor(startThread: StartThread) {
    this.#startThread = startThread;
  }

  ask<Kind extends keyof Answers>(
    task: Task<Kind>,
    onAnswer: (answer: Answers[Kind], done: boolean) => void,
    onFailure: () => void,
  ): Cancel {
    const job: Job = {
      task,
      onReply: ({ answer, done }) => onAnswer(answer as Answers[Kind], done),
      onFailure,
    };
    this.#jobs.push(job);
    if (this.#jobs.length === 1) this.#startNext();
    return () => this.#cancel(job);
  }

  close(): void {
    this.#jobs = [];
    this.#stopThread();
  }

  #cancel(job: Job): void {
    const running = this.#jobs[0] === job;
    this.#jobs = this.#jobs.filter((other) => other !== job);
    if (!running) return;
    // A search never yields, and a static host cannot share memory with it: only ending its thread stops it.
    this.#stopThread();
    this.#startNext();
  }

  #startNext(): void {
    if (this.#jobs.length === 0) return;
    this.#thread ??= this.#newThread();
    this.#thread.postMessage(this.#jobs[0].task);
  }

  #newThread(): Thread {
    // A thread that was stopped may still have replies on their way.
    const thread: Thread = this.#startThread(
      (reply) => thread === this.#thread && this.#receive(reply),
      () => thread === this.#thread && this.#fail(),
    );
    return thread;
  }

  #receive(reply: Reply): void {
    const job = this.#jobs[0];
    if (reply.done) {
      this.#jobs.shift();
      this.#startNext();
    }
    job.onReply(reply);
  }

  #fail(): void {
    const job = this.#jobs.shift();
    this.#stopThread();
    this.#startNext();
    job?.onFailure();
  }

  #stopThread(): void {
    this.#thread?.terminate();
    this.#thread = null;
  }
}
