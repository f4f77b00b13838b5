// A notebook runs this once for each picture, and one set of listeners serves them all.
window.corefRulesReady ||= (() => {
  const tip = Object.assign(document.createElement("div"), { className: "tip" });
  let current = null;

  function clear() {
    if (current) current.title = tip.textContent;
    tip.remove();
    document.querySelectorAll(".coref-rules .lit").forEach((mention) => mention.classList.remove("lit"));
  }

  function show(mention) {
    for (const chain of mention.dataset.lights.split(" ")) {
      const members = mention.closest("section").querySelectorAll(`[data-chain="${chain}"]`);
      members.forEach((member) => member.classList.add("lit"));
    }
    // The title is the fallback where scripts do not run.
    tip.textContent = mention.title;
    mention.title = "";
    const picture = mention.closest(".coref-rules");
    picture.append(tip);
    const frame = picture.getBoundingClientRect(), box = [...mention.getClientRects()].pop();
    tip.style.left = "0";
    tip.style.left = `${Math.max(0, Math.min(box.left - frame.left, frame.width - tip.offsetWidth - 8))}px`;
    tip.style.top = `${box.bottom - frame.top + 6}px`;
  }

  function point(event) {
    const mention = event.target.closest?.(".coref-rules .mention") ?? null;
    if (mention === current) return;
    clear();
    current = mention;
    if (mention) show(mention);
  }

  document.addEventListener("mouseover", point);
  document.addEventListener("focusin", point);
  return true;
})();
