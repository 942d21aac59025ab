// A browser's translator swaps the page's text nodes for its own, while go-app goes on
// changing the old ones. The kit draws each text alone in an element, so a node that is
// about to be used can simply be put back there.
const homes = new WeakMap();
new MutationObserver((records) => {
  for (const { target, removedNodes } of records) {
    for (const node of removedNodes) if (node instanceof Text && node.data.trim()) homes.set(node, target);
  }
}).observe(page, { childList: true, subtree: true });
const putBack = (node) => node.parentNode || homes.get(node)?.replaceChildren(node);

const nodeValue = Object.getOwnPropertyDescriptor(Node.prototype, "nodeValue");
Object.defineProperty(Text.prototype, "nodeValue", {
  ...nodeValue,
  set(text) {
    putBack(this);
    nodeValue.set.call(this, text);
  },
});
for (const method of ["removeChild", "replaceChild"]) {
  const original = Node.prototype[method];
  Node.prototype[method] = function (...nodes) {
    putBack(nodes.at(-1));
    return original.apply(this, nodes);
  };
}
