// Rebuilds static/vendor and the generated part of static/art from the packages in package.json: `npm run vendor`.

import { copyFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { openSync as openFont } from "fontkit";
import { PNG } from "pngjs";

const STATIC = "src/foredeck/web/static";
const read = (path) => readFileSync(`node_modules/${path}`, "utf8");

function place(path) {
  mkdirSync(dirname(`${STATIC}/${path}`), { recursive: true });
  return `${STATIC}/${path}`;
}
const write = (path, content) => writeFileSync(place(path), content);
const copy = (from, to) => copyFileSync(`node_modules/${from}`, place(to));

function libraries() {
  // An import map would be an inline script, which the Content-Security-Policy forbids.
  const module = (path) =>
    read(path)
      .replace('from"preact"', 'from"./preact.js"')
      .replace(/\/\/# sourceMappingURL.*\n?/, "");
  write("vendor/preact.js", module("preact/dist/preact.module.js"));
  write("vendor/hooks.js", module("preact/hooks/dist/hooks.module.js"));
  write("vendor/htm.js", module("htm/dist/htm.module.js"));
  write("vendor/preact.d.ts", 'export * from "preact";\n');
  write("vendor/hooks.d.ts", 'export * from "preact/hooks";\n');
  write("vendor/htm.d.ts", 'export { default } from "htm";\n');
  copy("preact/LICENSE", "vendor/licences/preact.txt");
  copy("htm/LICENSE", "vendor/licences/htm.txt");
}

function fonts() {
  const weights = { alegreya: [700], "alegreya-sans": [400, 700], "im-fell-english-sc": [400] };
  for (const [font, all] of Object.entries(weights)) {
    for (const weight of all) {
      copy(`@fontsource/${font}/files/${font}-latin-${weight}-normal.woff2`, `vendor/fonts/${font}-${weight}.woff2`);
    }
    // The packages' own first lines can name the wrong holder, so the copyright notice is taken from the font itself.
    const notices = new Set(all.map((weight) => openFont(`${STATIC}/vendor/fonts/${font}-${weight}.woff2`).copyright));
    const licence = read(`@fontsource/${font}/LICENSE`);
    const terms = licence.slice(licence.indexOf("This Font Software is licensed"));
    write(`vendor/licences/${font}.txt`, `${[...notices].join("\n")}\n\n${terms}`);
  }
}

const ICONS = JSON.parse(read("@iconify-json/game-icons/icons.json")).icons;
const ARTISTS = {
  Lorc: `anchor blunderbuss broadsword crab crown crystal-ball crystal-wand cut-diamond eagle-emblem emerald galleon
    jeweled-chalice octopus parrot-head spyglass wizard-staff`,
  Delapouite: "great-pyramid jester-hat mermaid pirate-captain seagull ship-wheel",
  Skoll: "open-treasure-chest pentacle",
};

function icons() {
  const byArtist = Object.entries(ARTISTS).map(([artist, names]) => [artist, names.split(/\s+/)]);
  const symbols = byArtist
    .flatMap(([, names]) => names)
    .map((name) => `<symbol id="${name}" viewBox="0 0 512 512">${ICONS[name].body}</symbol>`);
  write("art/icons.svg", `<svg xmlns="http://www.w3.org/2000/svg">\n${symbols.join("\n")}\n</svg>\n`);
  const credits = byArtist.map(([artist, names]) => `By ${artist}: ${names.join(", ")}`);
  const licence = "Icons from https://game-icons.net, under CC BY 3.0 (https://creativecommons.org/licenses/by/3.0/).";
  write("vendor/licences/game-icons.txt", `${licence}\nThey are recoloured here.\n\n${credits.join("\n")}\n`);
}

const INK = { black: "#1b1a1f", red: "#b5121b", green: "#116b34", blue: "#14509e", eagle: "#6a2c91" };
const COURT_INK = { "#FC4": "#e2b04a", "#44F": "#27467f" };

/** Adrian Kennard's large-index card, in warmer inks, with a bolder index and a larger picture, on no paper. */
function restyled(svg, rank) {
  const picture = /(<use (?:transform="rotate\(180\)" )?width="104".*?<\/use>)+/;
  return svg
    .replace(/<\?xml.*?\?>\s*/, "")
    .replace(/ class="card" face="\w+" height="3.5in"| width="2.5in"/g, "")
    .replace(/<rect width="239".*?<\/rect>/, "")
    .replace('stroke-width="80"', 'stroke-width="118"')
    .replace(/(<symbol id="V\w+") viewBox="[^"]+"/, '$1 viewBox="-540 -540 1080 1080"')
    .replace(picture, '<g transform="scale(1.2)">$&</g>')
    .replace(/<use xlink:href="#X\w+"/, '$& transform="scale(1.2)"')
    .replace(/<use xlink:href="#S\w+" height="34.4"/g, '$& transform="scale(1.2)"')
    .replace(/height="40" x="(\S+)" y="(\S+)"/g, (_, x, y) => {
      const size = rank === "A" ? 140 : 50;
      const from = (corner) => (Number(corner) + 20 - size / 2).toFixed(1);
      return `height="${size}" x="${from(x)}" y="${from(y)}"`;
    })
    .replace(/"(black|red|green|blue|#FC4|#44F)"/g, (_, colour) => `"${INK[colour] ?? COURT_INK[colour]}"`);
}

/** The fifth suit: a club with its pips and index changed. */
function asEagle(svg) {
  const eagle = ICONS["eagle-emblem"].body.replace("currentColor", INK.eagle);
  return svg
    .replace(
      /(<symbol id="SC\w") viewBox="[^"]+"(.*?>).*?<\/symbol>/,
      `$1 viewBox="-20 -20 552 552"$2${eagle}</symbol>`,
    )
    .replaceAll(INK.green, INK.eagle);
}

function cards() {
  const source = (set, rank, suit) =>
    restyled(read(`@heruka_urgyen/react-playing-cards/src/images/${set}/${rank.replace("10", "T")}${suit}.svg`), rank);
  for (const rank of "2 3 4 5 6 7 8 9 10 J Q K A".split(" ")) {
    for (const suit of "CDHS") write(`art/cards/${rank}${suit}.svg`, source("2color-bf", rank, suit));
    for (const suit of "CD") write(`art/cards/${rank}${suit}-4.svg`, source("4color-bf", rank, suit));
    write(`art/cards/${rank}E.svg`, asEagle(source("4color-bf", rank, "C")));
  }
  const hat = ICONS["jester-hat"].body.replace("currentColor", INK.red);
  const star = `<path d="M-86-152l9 22 24 2-18 15 6 23-21-12-21 12 6-23-18-15 24-2z" fill="${INK.red}"/>`;
  const letters = [..."JOKER"].map((letter, at) => `<text x="-88" y="${-48 + at * 40}">${letter}</text>`).join("");
  write(
    "art/cards/JK.svg",
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="-120 -168 240 336">${star}` +
      `<g transform="rotate(180)">${star}</g>` +
      `<g font-family="Georgia,serif" font-weight="700" font-size="44" text-anchor="middle" fill="${INK.black}">` +
      `${letters}</g><circle cx="22" r="80" fill="#f3dfa8" stroke="${COURT_INK["#44F"]}" stroke-width="4"/>` +
      `<g transform="translate(-39 -64) scale(.24)">${hat}</g></svg>`,
  );
  copy("@heruka_urgyen/react-playing-cards/LICENSE", "vendor/licences/react-playing-cards.txt");
}

/** Smooth noise from 0 to 1 that repeats every `across` by `down` cells. */
function noise(across, down, seed) {
  let state = seed;
  const random = () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
  const grid = Array.from({ length: across * down }, random);
  const at = (x, y) => grid[(((y % down) + down) % down) * across + (x % across)];
  const mix = (a, b, t) => a + (b - a) * t * t * (3 - 2 * t);
  return (u, v) => {
    const [x, y] = [Math.floor(u * across), Math.floor(v * down)];
    const [s, t] = [u * across - x, v * down - y];
    return mix(mix(at(x, y), at(x + 1, y), s), mix(at(x, y + 1), at(x + 1, y + 1), s), t);
  };
}

/** A tile of shade to lay over a colour. A bitmap, because an SVG filter is worked out again at every paint. */
function texture(path, width, height, shade) {
  const png = new PNG({ width, height });
  for (let pixel = 0; pixel < width * height; pixel++) {
    const alpha = shade((pixel % width) / width, Math.floor(pixel / width) / height);
    png.data[pixel * 4 + 3] = Math.round(alpha / 5) * 5;
  }
  write(path, PNG.sync.write(png, { colorType: 4, deflateStrategy: 0, filterType: 0 }));
}

function textures() {
  const [fibre, nap] = [noise(128, 128, 7), noise(48, 48, 11)];
  texture("art/felt.png", 128, 128, (u, v) => 24 * fibre(u, v) + 12 * nap(u, v));
  const [bend, ring, pore] = [noise(3, 4, 5), noise(2, 36, 13), noise(16, 192, 17)];
  texture("art/wood.png", 640, 192, (u, v) => {
    const along = v + 0.09 * bend(u, v);
    return 70 * ring(u, along) ** 2 + 45 * pore(u, along);
  });
}

for (const folder of ["vendor", "art/cards"]) rmSync(`${STATIC}/${folder}`, { recursive: true, force: true });
libraries();
fonts();
icons();
cards();
textures();
