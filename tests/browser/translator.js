// Does to a page what Chrome's translation does. Its language is English in capitals.

function translate() {
  const walker = document.createTreeWalker(document.getElementById("app"), NodeFilter.SHOW_TEXT);
  const texts = [];
  while (walker.nextNode()) texts.push(walker.currentNode);
  for (const text of texts) {
    if (!text.isConnected || !text.data.trim() || text.parentElement.closest("font, svg, [translate=no]")) continue;
    // A run of text nodes is one sentence.
    let sentence = text.data;
    while (text.nextSibling instanceof Text) sentence += text.parentNode.removeChild(text.nextSibling).data;
    const outer = document.createElement("font");
    outer.appendChild(document.createElement("font")).textContent = sentence.toUpperCase();
    text.replaceWith(outer);
  }
}

new MutationObserver(() => setTimeout(translate)).observe(document, {
  subtree: true,
  childList: true,
  characterData: true,
});
