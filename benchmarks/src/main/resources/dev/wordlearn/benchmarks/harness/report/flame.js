"use strict";
const ROW = 22;
const { differential, graphs } = wordlearn.data;

/** Lays out a frame and its callees as boxes, in shares of the width. */
function boxes(frame, left, depth, whole) {
  const laid = [{ frame, left, width: frame.head / whole, depth }];
  for (const callee of frame.callees.filter(({ head }) => head / whole > 0.001)) {
    laid.push(...boxes(callee, left, depth + 1, whole));
    left += callee.head / whole;
  }
  return laid;
}

function colour(frame, root) {
  if (!differential) {
    const hash = [...frame.name.split(".")[0]].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 997, 0);
    return `hsl(${18 + (hash % 34)}, 88%, ${68 + (hash % 13)}%)`;
  }
  const change = (frame.head - frame.base) / Math.max(root.head, root.base);
  const depth = Math.min(1, Math.sqrt(2 * Math.abs(change)));
  return `hsl(${change > 0 ? 24 : 202}, ${Math.round(90 * Math.min(1, 4 * depth))}%, ${Math.round(93 - 35 * depth)}%)`;
}

function facts(frame, root) {
  const own = [["An operation", bars.duration(frame.head)], ["Share", `${((100 * frame.head) / root.head).toFixed(1)}%`]];
  return differential ? [...own, ["In the base", bars.duration(frame.base)]] : own;
}

for (const { id, root } of graphs.filter(({ root }) => root.head > 0)) {
  let [top, laid] = [root, []];
  const { chart, redraw } = wordlearn.figure(id, ({ width }) => {
    laid = boxes(top, 0, 0, top.head);
    return {
      plotHeight: ROW * (1 + Math.max(...laid.map(({ depth }) => depth))),
      tooltip: { formatter: ({ dataIndex }) => wordlearn.tooltip(laid[dataIndex].frame.name, facts(laid[dataIndex].frame, root)) },
      series: {
        type: "custom",
        coordinateSystem: "none",
        data: laid.map(({ frame }) => frame.head),
        renderItem({ dataIndex }) {
          const box = laid[dataIndex];
          const shape = { x: box.left * width, y: box.depth * ROW, width: Math.max(0.5, box.width * width - 1), height: ROW - 1 };
          const text = shape.width > 30 ? box.frame.name : "";
          return {
            type: "rect",
            shape,
            style: { fill: colour(box.frame, root) },
            textConfig: { position: "insideLeft" },
            textContent: { style: { text, fill: wordlearn.ink, fontSize: 12, width: shape.width - 8, overflow: "truncate" } },
          };
        },
      },
    };
  });
  chart.on("click", ({ dataIndex }) => {
    top = dataIndex === 0 ? root : laid[dataIndex].frame;
    redraw();
  });
}
