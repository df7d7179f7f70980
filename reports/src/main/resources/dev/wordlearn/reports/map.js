"use strict";
(() => {
  const { data, axis, tooltip, ink, count } = wordlearn;
  const FONT = "12px Arial, sans-serif";
  const [HEIGHT, GAP, DOT] = [14, 5, 3];
  const overlap = (a, b) => a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

  /** The places for a label beside its dot, best first. */
  function places([x, y], width) {
    const [right, centre, left] = [x + GAP, x - width / 2, x - GAP - width];
    const [above, level, below] = [y - DOT - HEIGHT, y - HEIGHT / 2, y + DOT];
    return [[right, level], [left, level], [centre, above], [centre, below], [right, above], [right, below], [left, above], [left, below]]
      .map(([left, top]) => ({ x: left, y: top, width, height: HEIGHT }));
  }

  /**
   * Gives each word in turn the first place that covers no label and no dot; in a crowd, a label may then cover dots
   * to the right of its own. ECharts' layout tries one place only. This runs again on each zoom, which makes room for more.
   */
  function labels({ coordSys: frame }, api) {
    const inside = ({ x, y, width, height }) =>
      x >= frame.x && y >= frame.y && x + width <= frame.x + frame.width && y + height <= frame.y + frame.height;
    const shown = data.points.map(({ word, x, y }) => ({ word, at: api.coord([x, y]) }))
      .filter(({ at: [x, y] }) => inside({ x, y, width: 0, height: 0 }));
    const dots = shown.map(({ at: [x, y] }) => ({ x: x - DOT + 1, y: y - DOT + 1, width: 2 * DOT - 2, height: 2 * DOT - 2 }));
    const placed = new Map();
    const taken = [];
    for (const [obstacles, tries] of [[dots, 8], [[], 1]]) {
      for (const { word, at } of shown.filter((point) => !placed.has(point.word))) {
        const place = places(at, echarts.format.getTextRect(word, FONT).width + 2).slice(0, tries)
          .find((box) => inside(box) && [taken, obstacles].every((boxes) => !boxes.some((other) => overlap(box, other))));
        if (!place) continue;
        taken.push(place);
        placed.set(word, place);
      }
    }
    const style = { verticalAlign: "middle", font: FONT, fill: ink, stroke: "#fff", lineWidth: 2.5 };
    const children = [...placed].map(([text, { x, y }]) => ({ type: "text", style: { ...style, text, x: x + 1, y: y + HEIGHT / 2 } }));
    const hidden = shown.length - children.length;
    document.getElementById("crowded").textContent = hidden ? `${count(hidden)} of the words in view have no room for a label: zoom in, or point at them.` : "";
    return { type: "group", $mergeChildren: false, children };
  }

  const margin = ({ min, max }) => 0.07 * (max - min) || 1;
  const component = (name, share, more) => axis(`${name} component (${Math.round(100 * share)}%)`,
    { min: (data) => data.min - margin(data), max: (data) => data.max + margin(data), axisLine: { onZero: false },
      axisLabel: { showMinLabel: false, showMaxLabel: false }, ...more });

  wordlearn.figure("map", ({ width }) => ({
    plotHeight: Math.max(420, Math.min(720, width * 0.75)),
    grid: { left: 62, right: 14, top: 16, bottom: 50 },
    xAxis: component("First", data.horizontalShare),
    yAxis: component("Second", data.verticalShare, { nameGap: 46 }),
    dataZoom: [{ type: "inside", xAxisIndex: 0, filterMode: "none" }, { type: "inside", yAxisIndex: 0, filterMode: "none" }],
    tooltip: { formatter: ({ name }) => tooltip(name) },
    series: [
      { type: "scatter", symbolSize: 2 * DOT, progressive: 0, data: data.points.map(({ word, x, y }) => ({ name: word, value: [x, y] })) },
      { type: "custom", silent: true, z: 3, renderItem: labels, data: data.points.slice(0, 1).map(({ x, y }) => [x, y]) },
    ],
  }));
})();
