import { exported } from "../addresses.js";
import { getCatalog } from "../api.js";
import { Preferences } from "../room/preferences.js";
import { html, useLoaded } from "../ui.js";
import { words } from "../words.js";
import { Page, StorageWarning } from "./page.js";

export function AboutPage() {
  const games = useLoaded(getCatalog, []).value?.games ?? [];
  return html`
    <${Page} title=${words.about.title} kind="narrow">
      <div class="paper form">
        <h2>${words.panels.settings}</h2>
        <${StorageWarning} />
        <${Preferences} />
        <h2>${words.about.games}</h2>
        <ul>${games.map(({ title, credit }) => html`<li><b>${title}.</b> ${credit}</li>`)}</ul>
        <h2>${words.about.art}</h2>
        <ul>${words.about.credits.map((credit) => html`<li>${credit}</li>`)}</ul>
        ${exported && html`<p class="links"><a href="licences.txt" target="_blank">${words.site.licences}</a></p>`}
      </div>
    <//>`;
}
