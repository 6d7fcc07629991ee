/** Runs asynchronous jobs one at a time, in order. One that fails does not stop the next. */
export class Queue {
  /** How many jobs run or wait. */
  size = 0;
  /** @type {Promise<unknown>} settles when every job so far has */
  idle = Promise.resolve();

  /**
   * @template T
   * @param {() => T | Promise<T>} job
   * @returns {Promise<T>}
   */
  add(job) {
    this.size++;
    const done = this.idle.then(job).finally(() => this.size--);
    this.idle = done.catch(() => {});
    return done;
  }
}
