"use strict";
(() => {
  const { data, element, axis, tooltip } = wordlearn;
  if (!data.profiles) return;
  const [measure, others, sides] = ["measure", "others", "sides"].map((id) => document.getElementById(id));
  const VIRIDIS = ["#440154", "#414487", "#2a788e", "#22a884", "#7ad151", "#fde725"];
  const order = [...wordlearn.ruleNames, ...data.rules];
  const rules = [...data.rules.keys()].sort((a, b) => order.indexOf(data.rules[a]) - order.indexOf(data.rules[b]));
  const oneSettingEach = data.profiles.length === 1 && !data.profiles[0].axes[0].merged;
  const figures = [];
  measure.append(...data.measures.map((title) => element("option", {}, title)));

  function point({ values }) {
    const [y, low, high, average] = values[measure.selectedIndex];
    return others.value === "best" ? { y, low, high } : { y: average };
  }

  const meanNote = (spread) => (data.samples ? `The mean over ${data.samples}${spread ? `, and its 95% confidence interval as ${spread}` : ""}.` : "");

  function caption(title, axes, alone, spread) {
    const notes = [
      alone ? "" : `Other parameters ${others.selectedOptions[0].text}.`,
      meanNote(others.value === "best" && spread),
      axes.some(({ merged }) => merged) ? `Neighbouring values are merged into their ${others.value === "best" ? "best" : "mean"}.` : "",
    ];
    return [element("b", {}, `${measure.value} ${title}.`), ` ${notes.join(" ")}`];
  }

  function add(host, id, captionFor, optionFor) {
    const text = element("figcaption", {}, ...captionFor());
    const node = element("figure", { id }, text);
    document.getElementById(host).append(node);
    figures.push(() => {
      const { redraw } = wordlearn.figure(id, optionFor);
      document.addEventListener("change", () => {
        text.replaceChildren(...captionFor());
        redraw();
      });
    });
    return node;
  }

  const tick = (value) => (value !== 0 && (Math.abs(value) < 1e-3 || value >= 1e7) ? value.toExponential(0).replace("+", "") : `${+value.toPrecision(6)}`);
  const at = (side, bin) => `${side.title} ${side.merged ? "≈" : "="} ${side.labels[bin]}`;

  const seriesOf = ({ axes: [side], cells }) => rules.map((rule) => ({
    name: data.rules[rule],
    points: cells.filter((cell) => cell.rule === rule)
      .map((cell) => ({ x: side.scale === "category" ? cell.place : side.positions[cell.place], bin: cell.place, ...point(cell) })),
  })).filter(({ points }) => points.length > 0);

  /** Draws a figure on the y range that holds all of `among`. */
  function profile(figure, among, size) {
    const [side] = figure.axes;
    const yRange = charts.sharedRange(among.flatMap(seriesOf));
    const shared = { series: seriesOf(figure), size, yName: measure.value, yRange, describeX: ({ bin }) => at(side, bin) };
    if (side.scale === "category") return charts.dots({ ...shared, categories: side.labels, xName: side.title, apart: side.column !== "rule" });
    const log = side.scale === "log";
    const ends = log
      ? { min: 10 ** Math.floor(Math.log10(side.positions[0])), max: 10 ** Math.ceil(Math.log10(side.positions.at(-1))) }
      : { scale: true, minInterval: side.positions.every(Number.isInteger) ? 1 : 0 };
    const axisLabel = { formatter: log ? tick : (value) => `${+value.toPrecision(6)}` };
    return charts.lines({ ...shared, xAxis: axis(side.title + (log ? ", log scale" : ""), { type: side.scale, ...ends, axisLabel }) });
  }

  /** Every rule's map of two parameters has the same colours, so that they can be compared. */
  function heatMap({ axes: [across, up], cells }, shown) {
    const all = cells.map((cell) => point(cell).y).filter(charts.known);
    const [min, max] = [Math.min(...all), Math.max(...all)];
    const side = ({ title, labels }, nameGap) => axis(title, { type: "category", data: labels, nameGap });
    const left = 38 + 8 * Math.max(...up.labels.map((label) => label.length));
    const width = across.labels.length;
    return {
      plotHeight: Math.min(420, 150 + 44 * up.labels.length),
      grid: { left, right: 22, top: 44, bottom: 50 },
      xAxis: side(across, 30),
      yAxis: side(up, left - 16),
      visualMap: { min, max: Math.max(max, min + 1e-5), precision: 3, text: [max, min].map(charts.fixed), inRange: { color: VIRIDIS },
        orient: "horizontal", right: 18, top: 2, itemWidth: 10, itemHeight: 140 },
      tooltip: { formatter: ({ value: [x, y, z] }) => tooltip(`${at(across, x)}, ${at(up, y)}`, [[measure.value, charts.fixed(z)]]) },
      series: [{ type: "heatmap", progressive: 0, data: shown.map((cell) => [cell.place % width, Math.floor(cell.place / width), point(cell).y]) }],
    };
  }

  for (const figure of data.profiles) {
    const spread = figure.axes[0].scale === "category" ? "whiskers" : "a band";
    add("profiles", figure.id, () => caption(`by ${figure.axes[0].title}`, figure.axes, data.profiles.length === 1, spread),
      (size) => profile(figure, data.profiles, size));
  }

  if (data.byChild) {
    add("children", data.byChild.id, () => [element("b", {}, `${measure.value} by child.`), ` Other parameters ${others.selectedOptions[0].text}.`],
      (size) => profile(data.byChild, [data.byChild], size));
  }

  if (data.curves) {
    const { of, names, measures, points } = data.curves;
    const curves = measures.map((_, m) => names.map((name, setting) => ({ name, points: points[setting][m] })));
    measures.forEach((title, m) => curves[m].some((curve) => curve.points.length > 0) && add("curves", `curves-${title.toLowerCase().replace(" ", "-")}`,
      () => [element("b", {}, `${title} over time,`), ` for ${of}. ${meanNote("a band")}`],
      (size) => charts.overTime({ series: curves[m], yName: title, yRange: charts.sharedRange(curves.flat()), size, samples: data.samples })));
    document.getElementById("over-time").hidden = false;
  }

  data.heatMaps.forEach((map, index) => {
    const title = map.axes.map((side) => side.title).join(" and ");
    sides.append(element("option", {}, title));
    const rulesOnAxis = map.axes[1].column === "rule";
    for (const rule of rulesOnAxis ? [null] : rules) {
      const shown = map.cells.filter((cell) => rulesOnAxis || cell.rule === rule);
      if (shown.length === 0) continue;
      const under = rulesOnAxis ? "" : `, under ${data.rules[rule]}`;
      const node = add("heat-maps", `${map.id}${rulesOnAxis ? "" : `-${rule}`}`,
        () => caption(`by ${title}${under}`, map.axes, data.profiles.length <= 2), () => heatMap(map, shown));
      node.hidden = index > 0;
      sides.addEventListener("change", () => (node.hidden = sides.selectedIndex !== index));
    }
  });

  document.getElementById("two").hidden = data.heatMaps.length === 0;
  sides.parentElement.hidden = data.heatMaps.length < 2;
  others.parentElement.hidden = oneSettingEach;
  // Only now is each figure's width final.
  figures.forEach((draw) => draw());
})();
