// A notebook runs this once for each picture, and one set of listeners serves them all.
window.corefRulesReady ||= (() => {
  const tip = Object.assign(document.createElement("div"), { className: "tip" });
  const visited = new WeakMap(); // for a row of the list, the number of the mention that it last led to
  let current = null;
  let lit = [];

  function clear() {
    if (current) current.title = tip.textContent;
    tip.remove();
    lit.forEach((each) => each.classList.remove("lit"));
    lit = [];
  }

  function show(mention) {
    const chains = [mention.dataset.chain, ...(mention.dataset.members?.split(" ") ?? [])];
    const selector = chains.map((chain) => `[data-chain="${chain}"]`).join();
    // The title is the fallback where scripts do not run.
    tip.textContent = mention.title;
    mention.title = "";
    const picture = mention.closest(".coref-rules");
    picture.append(tip);
    const frame = picture.getBoundingClientRect(), box = [...mention.getClientRects()].pop();
    tip.style.left = "0";
    tip.style.left = `${Math.max(0, Math.min(box.left - frame.left, frame.width - tip.offsetWidth - 8))}px`;
    tip.style.top = `${box.bottom - frame.top + 6}px`;
    lit = mention.closest("section").querySelectorAll(selector);
    lit.forEach((each) => each.classList.add("lit"));
  }

  function point(event) {
    const mention = event.target.closest?.(".coref-rules :is(.mention, .speaker)") ?? null;
    if (mention === current) return;
    clear();
    current = mention;
    if (mention) show(mention);
  }

  // A name in the list leads to its next mention, and a place on its strip to the mention nearest to that.
  function visit(event) {
    const row = event.target.closest?.(".coref-rules .entity"), strip = event.target.closest?.("svg");
    if (!row || !(strip || event.target.closest(".mention"))) return;
    const mentions = row.closest("section").querySelectorAll(`.text .mention[data-chain="${row.dataset.chain}"]`);
    if (!mentions.length) return;
    let number = ((visited.get(row) ?? -1) + 1) % mentions.length;
    if (strip) {
      const box = strip.getBoundingClientRect();
      const cell = ((event.clientX - box.left) / box.width) * strip.viewBox.baseVal.width - 0.5;
      const distances = row.dataset.cells.split(" ").map((each) => Math.abs(each - cell));
      number = distances.indexOf(distances.reduce((a, b) => Math.min(a, b)));
    }
    visited.set(row, number);
    mentions[number].scrollIntoView({ block: "center" });
    // From the keyboard the focus stays in the list, so that the next press goes on.
    if (event.type === "click") mentions[number].focus({ preventScroll: true });
  }

  document.addEventListener("mouseover", point);
  document.addEventListener("focusin", point);
  document.addEventListener("click", visit);
  document.addEventListener("keydown", (event) => event.key === "Enter" && visit(event));
  return true;
})();
