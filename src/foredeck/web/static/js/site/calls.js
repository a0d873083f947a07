// Calls between a page and a worker, in both directions.

/**
 * Answers the other side's calls with `methods`, and gives the function that calls its own.
 * @param {{postMessage: (message: any) => void, addEventListener: (type: "message", listener: (event: any) => void) => void}} port
 * @param {Record<string, (...args: any[]) => unknown>} methods
 * @returns {(method: string, ...args: unknown[]) => Promise<any>}
 */
export function link(port, methods) {
  const waiting = new Map();
  let calls = 0;
  port.addEventListener("message", async ({ data: { id, method, args, value, error } }) => {
    if (!method) {
      waiting.get(id)(value, error);
      return waiting.delete(id);
    }
    try {
      port.postMessage({ id, value: await methods[method](...args) });
    } catch (fault) {
      port.postMessage({ id, error: String(fault) });
    }
  });
  return (method, ...args) =>
    new Promise((resolve, reject) => {
      const settle = (/** @type {unknown} */ value, error = "") => (error ? reject(new Error(error)) : resolve(value));
      waiting.set(++calls, settle);
      port.postMessage({ id: calls, method, args });
    });
}
