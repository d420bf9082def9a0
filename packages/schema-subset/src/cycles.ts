/**
 * Labels each node of a graph so that two share a label exactly when each leads to the other. An
 * edge is then on a cycle if both its ends have one label. It does not recurse (Kosaraju's method).
 */
export function labelCycles<Node>(edges: ReadonlyMap<Node, readonly Node[]>): Map<Node, Node> {
  const sources = reversed(edges);
  const labels = new Map<Node, Node>();
  for (const label of finishingOrder(edges).reverse()) {
    const pending = [label];
    for (const node of pending) {
      if (labels.has(node)) continue;
      labels.set(node, label);
      for (const source of sources.get(node) ?? []) pending.push(source);
    }
  }
  return labels;
}

function reversed<Node>(edges: ReadonlyMap<Node, readonly Node[]>): Map<Node, Node[]> {
  const sources = new Map<Node, Node[]>();
  for (const [from, targets] of edges) {
    for (const to of targets) {
      const known = sources.get(to);
      if (known) known.push(from);
      else sources.set(to, [from]);
    }
  }
  return sources;
}

function finishingOrder<Node>(edges: ReadonlyMap<Node, readonly Node[]>): Node[] {
  const order: Node[] = [];
  const seen = new Set<Node>();
  const stack = [...edges.keys()].map((node) => ({ node, isDone: false }));
  for (let top = stack.pop(); top; top = stack.pop()) {
    if (top.isDone) order.push(top.node);
    if (seen.has(top.node)) continue;
    seen.add(top.node);
    stack.push({ node: top.node, isDone: true });
    for (const node of edges.get(top.node) ?? []) stack.push({ node, isDone: false });
  }
  return order;
}
