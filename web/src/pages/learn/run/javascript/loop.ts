// The timers of one run. As in Node.js, the run is over when none is left.

type Callback = (...args: unknown[]) => void;

// A run replaces the global ones with its own.
const { setTimeout, clearTimeout, queueMicrotask } = globalThis;

/** A promise that was rejected is reported only in a later task. This calls `work` after that. */
export function afterRejections(work: () => void) {
  setTimeout(() => setTimeout(work));
}

export class EventLoop {
  /** Each timer that is set, with the browser's id for its next call. */
  #timers = new Map<object, ReturnType<typeof setTimeout>>();
  #isStopped = false;

  constructor(
    readonly onIdle: () => void,
    readonly onError: (error: unknown) => void,
  ) {}

  /** Calls `work` later, and keeps the run alive until then. */
  later(work: () => void, delay = 0, isRepeated = false) {
    const timer = { ref: () => timer, unref: () => (this.cancel(timer), timer) };
    const schedule = () => this.#timers.set(timer, setTimeout(fire, delay));
    const fire = () => {
      if (isRepeated) schedule();
      else this.cancel(timer);
      this.#attempt(work);
    };
    if (!this.#isStopped) schedule();
    return timer;
  }

  /** Calls `work` before any timer. */
  soon(work: () => void) {
    queueMicrotask(() => this.#attempt(work));
  }

  /** The worker's `onerror` would not do, since WebKit hides a program's errors from it. */
  #attempt(work: () => void) {
    try {
      work();
    } catch (error) {
      this.onError(error);
    }
  }

  cancel(timer: object) {
    clearTimeout(this.#timers.get(timer));
    this.#timers.delete(timer);
    afterRejections(() => this.#isStopped || this.#timers.size || this.onIdle());
  }

  stop() {
    this.#isStopped = true;
    this.#timers.forEach((id) => clearTimeout(id));
  }

  get globals() {
    const timer =
      (isRepeated: boolean) =>
      (work: Callback, delay?: number, ...args: unknown[]) =>
        this.later(() => work(...args), delay, isRepeated);
    const clear = (timer: object) => this.cancel(timer);
    return {
      setTimeout: timer(false),
      setInterval: timer(true),
      setImmediate: (work: Callback, ...args: unknown[]) => this.later(() => work(...args)),
      queueMicrotask: (work: Callback) => this.soon(work),
      ...{ clearTimeout: clear, clearInterval: clear, clearImmediate: clear },
    };
  }
}
