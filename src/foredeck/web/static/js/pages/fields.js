// Labelled controls, and the form of a game's options.

import { interrupt } from "../access/speech.js";
import { UNFILLED } from "../browser/typing.js";
import { html, useEffect, useId, useLayoutEffect, useRef } from "../ui.js";
import { words } from "../words.js";

/** @typedef {Event & {currentTarget: HTMLInputElement}} Changed */
/** @typedef {{label: string, help?: string, problem?: string | null | false}} Labelled */

/** @param {Labelled & {kind?: string, control: (shared: object) => import("../ui.js").Children}} props */
function Field({ label, help, problem, kind = "", control }) {
  const id = useId();
  const described = [problem && `${id}-problem`, help && `${id}-help`].filter(Boolean).join(" ");
  useEffect(() => {
    if (problem) interrupt(problem);
  }, [problem]);
  return html`
    <div class=${`field ${kind}`}>
      <label for=${id}>${label}</label>
      ${control({ id, "aria-describedby": described || undefined, "aria-invalid": problem ? "true" : undefined })}
      ${problem && html`<p class="problem" id=${`${id}-problem`}>${problem}</p>`}
      ${help && html`<small id=${`${id}-help`}>${help}</small>`}
    </div>`;
}

/** Go to the field that keeps the form from being sent. */
export function pointOutProblem() {
  const field = /** @type {HTMLElement | null} */ (document.querySelector("[aria-invalid=true]"));
  field?.closest("details")?.setAttribute("open", "");
  field?.scrollIntoView({ block: "center" });
  field?.focus({ preventScroll: true });
  const problem = document.querySelector(".problem")?.textContent;
  if (problem) interrupt(problem);
}

/** @param {Labelled & {value: boolean, choose: (value: boolean) => void}} props */
export const Switch = ({ value, choose, ...labelled }) =>
  html`<${Field} ...${labelled} kind="beside" control=${(/** @type {object} */ shared) => html`
    <input type="checkbox" autocomplete="off" ...${shared} checked=${value}
      onChange=${(/** @type {Changed} */ event) => choose(event.currentTarget.checked)} />`} />`;

/**
 * @template T
 * @param {Labelled & {value: T, choices: {value: T, label: string}[], choose: (value: T) => void}} props
 */
export const Select = ({ value, choices, choose, ...labelled }) =>
  html`<${Field} ...${labelled} kind="beside" control=${(/** @type {object} */ shared) => html`
    <select autocomplete="off" ...${shared} value=${`${choices.findIndex((choice) => choice.value === value)}`}
      onChange=${(/** @type {Changed} */ event) => choose(choices[Number(event.currentTarget.value)].value)}>
      ${choices.map((choice, at) => html`<option value=${at}>${choice.label}</option>`)}
    </select>`} />`;

/** @param {Labelled & {kind?: string}} props */
export const Input = ({ label, help, kind, ...rest }) =>
  html`<${Field} label=${label} help=${help} kind=${kind} control=${(/** @type {object} */ shared) =>
    html`<input ...${UNFILLED} ...${shared} ...${rest} />`} />`;

/** @param {Record<string, string>} labels */
export const choicesOf = (labels) => Object.entries(labels).map(([value, label]) => ({ value, label }));

/** @param {Catalog} catalog */
export const levelsOf = (catalog) => catalog.levels.map(({ name, label }) => ({ value: name, label }));

/** @param {{option: OptionForm, problem: Labelled["problem"], value: OptionValue, choose: (value: OptionValue) => void}} props */
function Option({ option: { kind, label, help, choices, low, high }, problem, value, choose }) {
  const labelled = { label, help, problem };
  if (kind === "flag") return html`<${Switch} ...${labelled} value=${value} choose=${choose} />`;
  if (kind === "choice") {
    return html`<${Select} ...${labelled} value=${value} choices=${choices} choose=${choose} />`;
  }
  // It is not drawn again while it is typed in, or news from the room would wipe the typing.
  const show = (/** @type {HTMLInputElement | null} */ box) => {
    if (box && box !== document.activeElement) box.value = `${value}`;
  };
  return html`
    <${Field} ...${labelled} kind="beside" control=${(/** @type {object} */ shared) => html`
      <input type="number" ...${UNFILLED} inputmode="numeric" required min=${low} max=${high} ref=${show} ...${shared}
        onChange=${(/** @type {Changed} */ { currentTarget: box }) => box.reportValidity() && choose(box.valueAsNumber)} />`} />`;
}

/** The options that differ from the game as written. @param {GameCard} game @param {Options} options */
export const houseRules = (game, options) =>
  game.options.filter((option) => (options[option.name] ?? option.default) !== option.default);

/** @param {OptionForm} option @param {Options} options */
const inForce = ({ name, label, choices }, options) =>
  words.setup.inForce(label, choices.find(({ value }) => value === options[name])?.label ?? options[name]);

/** @param {{game: GameCard, options: Options}} props */
export function HouseRulesInForce({ game, options }) {
  const changed = houseRules(game, options).map((option) => html`<li>${inForce(option, options)}</li>`);
  if (!changed.length) return html`<p class="aside">${words.setup.asWritten}</p>`;
  return html`<ul aria-label=${words.setup.houseRules}>${changed}</ul>`;
}

/**
 * `options` are those that have been chosen. The server's `plan` says how the rest will be dealt.
 * @param {{game: GameCard, options: Options, plan?: Plan, choose: (options: Options, preset?: Preset) => void}} props
 */
export function OptionsForm({ game, options, plan, choose }) {
  const needed = houseRules(game, plan?.dealt ?? {}).filter(({ name }) => !(name in (plan?.options ?? {})));
  const dealt = { ...Object.fromEntries(needed.map(({ name }) => [name, plan?.dealt[name]])), ...options };
  const notes = needed.map((option) => words.setup.needed(inForce(option, plan?.dealt ?? {})));
  const group = useId();
  const matches = (/** @type {Preset} */ preset) =>
    game.options.every(({ name, default: usual }) => (options[name] ?? usual) === (preset.options[name] ?? usual));
  const current = game.presets.find(matches);
  const details = useRef(/** @type {HTMLDetailsElement | null} */ (null));
  useLayoutEffect(() => {
    if (plan?.option && details.current) details.current.open = true;
  }, [plan?.problem]);
  return html`
    <fieldset class="presets">
      <legend>${words.setup.presets}</legend>
      ${game.presets.map(
        (preset) => html`
          <label key=${preset.name}>
            <input type="radio" name=${group} checked=${preset === current} onChange=${() => choose(preset.options, preset)} />
            <b>${words.setup.presetName(preset)}</b> <small>${words.setup.preset(preset)}</small>
          </label>`,
      )}
    </fieldset>
    <details ref=${details}>
      <summary>${words.setup.houseRules}</summary>
      ${game.options.map(
        (option) => html`
          <${Option} key=${game.name + option.name} option=${option} value=${dealt[option.name] ?? option.default}
            problem=${plan?.option === option.name && plan.problem}
            choose=${(/** @type {OptionValue} */ value) => choose({ ...options, [option.name]: value })} />`,
      )}
    </details>
    <div role="status">${notes.map((note) => html`<p class="aside">${note}</p>`)}</div>`;
}
