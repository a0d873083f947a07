/** @param {number} count @param {string} thing */
export const some = (count, thing) => `${count} ${thing}${count === 1 ? "" : "s"}`;
/** @param {string[]} items */
export const all = (items) => new Intl.ListFormat("en-GB").format(items);
/** @param {unknown[]} parts */
export const joined = (parts, by = ", ") => parts.filter(Boolean).join(by);
/** @param {string} text */
export const stopped = (text) => (/[.!?]$/.test(text) ? text : `${text}.`);
