"use strict";
(() => {
  const { data, element, axis, tooltip, count, muted, palette: [BLUE, ORANGE] } = wordlearn;
  const { known, fixed } = charts;
  const MOST_CONDITIONS = 80;
  /** Fills a menu, which is hidden if it offers no choice. */
  function menu(id, names) {
    const select = document.getElementById(id);
    select.append(...names.map((name) => element("option", {}, name)));
    select.parentElement.hidden = names.length < 2;
    return select;
  }
  const has = (id) => document.getElementById(id) !== null;

  const chosen = has("learner") && menu("learner", data.learners.map(({ rule }) => rule));
  const learner = () => data.learners[chosen.selectedIndex];

  const guide = (lines) => ({ silent: true, symbol: "none", label: { show: false }, lineStyle: { color: muted, type: "dashed" }, data: lines });

  /** An axis of names from the top down, and the room that it needs. */
  function rows(names, { width, narrow }) {
    const fontSize = narrow ? 11 : 12;
    const longest = Math.max(0, ...names.map((name) => echarts.format.getTextRect(name, `${fontSize}px system-ui`).width));
    const room = Math.min(longest + 6, 0.4 * width);
    const axisLabel = { interval: 0, hideOverlap: false, fontSize, width: room, overflow: "truncate" };
    const splitArea = { show: true, areaStyle: { color: ["rgba(0,0,0,0)", "rgba(28,36,48,0.03)"] } };
    return { left: room + 12, yAxis: { type: "category", data: names, inverse: true, axisLine: { show: false }, axisLabel, splitArea } };
  }

  function ranking(size) {
    const ranked = data.learners.filter(({ loss }) => known(loss.value));
    const { left, yAxis } = rows(ranked.map(({ rule }) => rule), size);
    const line = (_, api) => {
      const [[x1, y1], [x2, y2]] = [1, 2].map((end) => api.coord([api.value(end), api.value(0)]));
      return { type: "line", shape: { x1, y1, x2, y2 }, style: { stroke: BLUE, lineWidth: 2 } };
    };
    // Their labels stand above the plot, clear of the points, and neighbours take turns between two heights.
    const marks = [["noise floor", data.floor, "dashed"], ["chance", data.baselines.chance, "dotted"], ["mean", data.baselines.mean, "dotted"]]
      .filter(([, x]) => known(x))
      .sort(([, a], [, b]) => a - b)
      .map(([formatter, xAxis, type], i) =>
        ({ xAxis, lineStyle: { type }, label: { show: true, position: "start", distance: 4 + 16 * (i % 2), formatter, color: muted } }));
    return {
      plotHeight: 98 + 30 * Math.max(ranked.length, 2),
      grid: { left, right: 22, top: 40, bottom: 50 },
      xAxis: axis(data.measure, { splitNumber: size.narrow ? 3 : 6, ...(known(data.floor) ? { min: 0 } : { scale: true }) }),
      yAxis,
      tooltip: {
        formatter: ({ dataIndex }) => {
          const { rule, loss } = ranked[dataIndex];
          return tooltip(rule, [[data.measure, fixed(loss.value)], ...(known(loss.low) ? [["95% interval", `${fixed(loss.low)} to ${fixed(loss.high)}`]] : [])]);
        },
      },
      series: [
        { type: "scatter", symbolSize: 11, itemStyle: { color: BLUE, opacity: 1 }, data: ranked.map(({ loss }, row) => [loss.value, row]),
          markLine: { ...guide(marks), precision: 6 } },
        { type: "custom", silent: true, encode: { x: [1, 2], y: 0 }, renderItem: line,
          data: ranked.map(({ loss }, row) => [row, loss.low, loss.high]).filter(([, low]) => known(low)) },
        // A line does not stretch the axis, so unseen points do.
        { type: "scatter", silent: true, symbolSize: 0, data: ranked.length ? marks.map(({ xAxis }) => [xAxis, 0]) : [] },
      ],
    };
  }

  const items = () => data.items
    .map((item, i) => ({ ...item, title: `${data.conditions[item.condition]}: ${has("condition") ? "trial " : ""}${item.name}`, predicted: learner().predicted[i] }))
    .filter(({ human, predicted }) => known(human) && known(predicted));
  const means = () => learner().means
    .map((mean, condition) => ({ ...mean, condition, title: data.conditions[condition] }))
    .filter(({ human, predicted }) => known(human) && known(predicted));

  const describe = ({ data: { point } }) => tooltip(point.title, [
    ["Predicted", fixed(point.predicted)], ["People", fixed(point.human)],
    ...(known(point.squaredError) ? [["Sum of squared errors", fixed(point.squaredError)]] : []),
  ]);
  const dots = (points, place, symbolSize, itemStyle) =>
    ({ type: "scatter", progressive: 0, symbolSize, itemStyle, data: points.map((point) => ({ value: place(point), point })) });

  const against = (points, symbolSize, itemStyle) => ({ width }) => ({
    plotHeight: Math.min(width, 460) - 16,
    grid: { left: 58, right: 22, top: 14, bottom: 50 },
    xAxis: axis("Predicted accuracy", { min: 0, max: 1 }),
    yAxis: axis("Human accuracy", { min: 0, max: 1, nameGap: 38 }),
    tooltip: { formatter: describe },
    series: [{
      ...dots(points(), ({ predicted, human }) => [predicted, human], symbolSize, itemStyle),
      markLine: guide([[{ coord: [0, 0] }, { coord: [1, 1] }]]),
    }],
  });

  const residual = ({ predicted, human }) => predicted - human;
  const worstConditions = () => means()
    .sort((a, b) => b.squaredError - a.squaredError).slice(0, MOST_CONDITIONS).sort((a, b) => residual(b) - residual(a));

  function residuals(size) {
    const shown = worstConditions();
    const row = new Map(shown.map(({ condition }, index) => [condition, index]));
    const place = (point) => [residual(point), row.get(point.condition)];
    const { left, yAxis } = rows(shown.map(({ title }) => title), size);
    return {
      plotHeight: 64 + 17 * Math.max(shown.length, 4),
      grid: { left, right: 22, top: 10, bottom: 50 },
      xAxis: axis("Predicted less human accuracy", { splitNumber: size.narrow ? 3 : 8 }),
      yAxis,
      tooltip: { formatter: describe },
      series: [
        { ...dots(items().filter(({ condition }) => row.has(condition)), place, 5, { color: BLUE, opacity: 0.35 }), markLine: guide([{ xAxis: 0 }]) },
        { ...dots(shown, place, 10, { color: ORANGE, opacity: 1 }), symbol: "diamond" },
      ],
    };
  }

  const thinned = data.items.length < data.itemCount ? ` ${count(data.items.length)} of the ${count(data.itemCount)} items are drawn.` : "";
  const cut = () => (means().length > MOST_CONDITIONS ? ` These are the ${MOST_CONDITIONS} conditions with the largest errors.` : "");

  function follow(id, title, note, optionFor) {
    const caption = () => document.querySelector(`#${id} figcaption`)
      .replaceChildren(element("b", {}, `${title}, under ${learner().rule}.`), ` ${note()}`);
    caption();
    const { redraw } = wordlearn.figure(id, optionFor);
    chosen.addEventListener("change", () => {
      caption();
      redraw();
    });
  }

  /** Draws values that are given by item, as their means over the people of the chosen conditions. */
  const byTrial = (condition, yName, columns) => (size) => {
    const mine = data.items.map((item, i) => ({ ...item, i })).filter((item) => [0, item.condition + 1].includes(condition.selectedIndex));
    const trials = [...new Set(mine.map(({ name }) => name))].sort((a, b) => a.localeCompare(b, "en", { numeric: true }));
    const place = new Map(trials.map((name, x) => [name, x]));
    const series = columns.map(([name, valueOf]) => {
      const sums = trials.map(() => ({ sum: 0, n: 0 }));
      for (const item of mine.filter((one) => known(valueOf(one)))) {
        sums[place.get(item.name)].sum += item.people * valueOf(item);
        sums[place.get(item.name)].n += item.people;
      }
      return { name, points: sums.map(({ sum, n }, x) => ({ x, n, y: n > 0 ? sum / n : null })) };
    });
    const option = charts.lines({
      series, yName, size, yRange: { min: 0, max: 1 }, xAxis: axis("Trial", { type: "category", data: trials }),
      describeX: ({ x, n }) => `Trial ${trials[x]}, over ${count(n)} people`,
    });
    const looks = { people: { color: "#1c2430", width: 3, type: "solid" }, chance: { color: muted, width: 1, type: "dotted" } };
    for (const line of option.series.filter(({ type, name }) => type === "line" && name in looks)) {
      Object.assign(line, { symbol: "circle", showSymbol: false, lineStyle: looks[line.name], itemStyle: { color: looks[line.name].color } });
    }
    return option;
  };

  const recovered = (parameter) => ({ width }) => {
    const { truth, fitted } = data.recovered[parameter.selectedIndex];
    const [min, max] = [Math.min, Math.max].map((pick) => [...truth, ...fitted].reduce((a, b) => pick(a, b)));
    const scale = min > 0 && max > 100 * min && max > 2 ? { type: "log" } : { scale: true };
    return {
      plotHeight: Math.min(width, 460) - 16,
      grid: { left: 58, right: Math.max(22, width - 520), top: 14, bottom: 50 },
      xAxis: axis("True", scale),
      yAxis: axis("Fitted", { ...scale, nameGap: 42 }),
      series: [
        dots(truth.map((_, i) => i), (i) => [truth[i], fitted[i]], 6, { color: BLUE, opacity: 0.45 }),
        { type: "line", symbol: "none", lineStyle: { color: muted, type: "dashed", width: 1 }, data: [[min, min], [max, max]] },
      ],
    };
  };

  const drawBy = (select, id, optionFor) => has(id) && select.addEventListener("change", wordlearn.figure(id, optionFor).redraw);

  wordlearn.figure("ranking", ranking);
  if (has("condition")) {
    const condition = menu("condition", ["All", ...(data.conditions.length > 1 ? data.conditions : [])]);
    const each = (key) => [...data.learners.map((one) => [one.rule, ({ i }) => one[key][i]]), ["chance", ({ chance }) => chance]];
    drawBy(condition, "accuracy", byTrial(condition, "Accuracy", [["people", ({ human }) => human], ...each("predicted")]));
    drawBy(condition, "probability", byTrial(condition, "Probability of the choice", each("probability")));
  }
  if (has("parameter") && data.recovered.length > 0) {
    const parameter = menu("parameter", data.recovered.map((one) => one.parameter));
    drawBy(parameter, "recovered", recovered(parameter));
  }
  if (!chosen) return;
  follow("items", "Each item", () => `People did better than predicted above the dashed line.${thinned}`,
    against(items, data.items.length > 200 ? 5 : 8, { color: BLUE, opacity: 0.45 }));
  follow("conditions", "Each condition's mean", () => "", against(means, 9, { color: ORANGE, opacity: 0.8 }));
  follow("residuals", "Each condition's residuals",
    () => `Dots are items, and diamonds are their mean. To the right of 0 the learner outdoes people.${cut()}${thinned}`, residuals);
})();
