// Choosing seats, bots and house rules before a game.

import { exported } from "../addresses.js";
import { getCatalog, getPlan, openRoom } from "../api.js";
import { Once } from "../room/presses.js";
import { settings } from "../settings.js";
import { html, submitted, useLoaded, useState } from "../ui.js";
import { words } from "../words.js";
import { Input, levelsOf, OptionsForm, pointOutProblem, Select } from "./fields.js";
import { Cover, USUAL_LEVEL } from "./home.js";
import { Page, Pending, useAttempt } from "./page.js";

/** @param {number} first @param {number} last */
const range = (first, last) => Array.from({ length: last - first + 1 }, (_, at) => first + at);

/** @param {{catalog: Catalog, game: GameCard}} props */
function Setup({ catalog, game }) {
  const [players, setPlayers] = useState(game.fewest);
  const [wantedSeat, setSeat] = useState(0);
  const [levels, setLevels] = useState(() => range(1, game.most - 1).map(() => USUAL_LEVEL));
  const [options, setOptions] = useState(/** @type {Options} */ ({}));
  const planned = useLoaded(() => getPlan(game.name, players, options), [players, options]);
  const [attempt, refusal] = useAttempt();
  const seat = Math.min(wantedSeat, players - 1);
  const bots = levels.slice(0, players - 1);
  const seatsProblem = !planned.value?.option && planned.value?.problem;
  const deal = submitted(({ name, invite }) => {
    settings.choose({ name });
    return attempt(async () => {
      // The plan on the page may be older than a number that has only just been typed.
      const plan = await getPlan(game.name, players, options);
      if (plan.problem && (plan.option || !invite)) return requestAnimationFrame(pointOutProblem);
      return openRoom({ game: game.name, options, ...(invite ? { start: false } : { bots, seat }) });
    });
  });
  const choose = (/** @type {Options} */ chosen, /** @type {Preset | undefined} */ preset) => {
    setOptions(chosen);
    if (preset?.players) setPlayers(preset.players);
  };
  return html`
    <${Page} title=${game.title} kind="narrow" lead=${html`<p>${game.blurb}</p>`}>
      <form class="paper form" onSubmit=${deal}>
        <${Cover} game=${game} />
        <fieldset>
          <legend>${words.setup.seats}</legend>
          <${Input} kind="beside" label=${words.join.name} name="name" defaultValue=${settings.now.name} autocomplete="nickname" />
          ${
            game.most > game.fewest &&
            html`<${Select} label=${words.setup.players} value=${players} choose=${setPlayers} problem=${seatsProblem}
              choices=${range(game.fewest, game.most).map((value) => ({ value, label: `${value}` }))} />`
          }
          ${
            players > 1 &&
            html`<${Select} label=${words.setup.seat} value=${seat} choose=${setSeat}
              choices=${range(0, players - 1).map((value) => ({ value, label: words.setup.seatName(value) }))} />`
          }
          ${bots.map(
            (level, at) => html`
              <${Select} key=${at} label=${words.setup.bot(at < seat ? at : at + 1)} value=${level} choices=${levelsOf(catalog)}
                choose=${(/** @type {string} */ chosen) => setLevels(levels.with(at, chosen))} />`,
          )}
        </fieldset>
        <${OptionsForm} game=${game} options=${options} plan=${planned.value} choose=${choose} />
        ${game.most === game.fewest && seatsProblem && html`<p class="problem" role="alert">${seatsProblem}</p>`}
        ${refusal}
        <div class="buttons">
          <${Once} kind="primary">${words.setup.deal}<//>
          ${game.most > 1 && html`<${Once} name="invite" value="yes">${exported ? words.site.together : words.invite.phones}<//>`}
        </div>
      </form>
    <//>`;
}

/** @param {{game: string}} props */
export function SetupPage({ game: name }) {
  const { value: catalog, error } = useLoaded(getCatalog, []);
  const game = catalog?.games.find((other) => other.name === name);
  if (!game) return html`<${Pending} error=${catalog ? words.setup.noSuchGame(name) : error} />`;
  return html`<${Setup} key=${name} catalog=${catalog} game=${game} />`;
}
