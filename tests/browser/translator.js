// Does to a page what browsers' translators do. Its language is English in capitals.

/** Chrome's way. */
function replace(run, sentence) {
  const outer = document.createElement("font");
  outer.appendChild(document.createElement("font")).textContent = sentence;
  for (const text of run.slice(1)) text.remove();
  run[0].replaceWith(outer);
}

/** Others write into the page's own nodes. */
function overwrite(run, sentence) {
  for (const text of run) text.data = text === run[0] ? sentence : "";
}

let sentences = 0;

function translate() {
  const walker = document.createTreeWalker(document.getElementById("app"), NodeFilter.SHOW_TEXT);
  const starts = [];
  while (walker.nextNode()) if (!(walker.currentNode.previousSibling instanceof Text)) starts.push(walker.currentNode);
  for (const start of starts.filter((text) => !text.parentElement.closest("font, svg, [translate=no]"))) {
    const run = [start];
    while (run.at(-1).nextSibling instanceof Text) run.push(run.at(-1).nextSibling);
    const english = run.map(({ data }) => data).join("");
    const way = ++sentences % 3 || start.parentElement.matches("h1") ? replace : overwrite;
    if (english !== english.toUpperCase()) way(run, english.toUpperCase());
  }
}

const everything = { subtree: true, childList: true, characterData: true };
addEventListener("DOMContentLoaded", () => {
  new MutationObserver(() => setTimeout(translate)).observe(document, everything);
});
