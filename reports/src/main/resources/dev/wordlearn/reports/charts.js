"use strict";
/** The two kinds of figure that compare series: lines with bands, and dots with whiskers. */
const charts = (() => {
  const { rule, ruleSeries, axis, tooltip, count } = wordlearn;
  const known = (value) => typeof value === "number";
  const fixed = (value) => (known(value) ? value.toFixed(3) : "–");
  const withRange = ({ y, low, high }) => (known(low) && low < high ? `${fixed(y)} (${fixed(low)}–${fixed(high)})` : fixed(y));

  /** A yRange with round ends that holds every point of these series, for panels that invite comparison. */
  function sharedRange(series) {
    const points = series.flatMap((one) => one.points).filter(({ y }) => known(y));
    // The interval of a few scores can reach past 0 and 1, where no score lies.
    const clamp = points.every(({ y }) => y >= 0 && y <= 1) ? (value) => Math.min(1, Math.max(0, value)) : (value) => value;
    const values = points.flatMap(({ y, low, high }) => [y, low, high]).filter(known).map(clamp);
    const [least, most] = [values.reduce((a, b) => Math.min(a, b), Infinity), values.reduce((a, b) => Math.max(a, b), -Infinity)];
    if (!(least < most)) return {};
    const interval = echarts.number.nice((most - least) / 5, true);
    const round = (steps) => +(steps * interval).toPrecision(12);
    return { min: round(Math.floor(least / interval)), max: round(Math.ceil(most / interval)), interval };
  }

  /** ECharts wraps a legend, and does not say into how many rows. */
  function legendRows(series, { width, narrow }) {
    let [rows, used] = [1, 0];
    for (const { name } of series) {
      const item = (narrow ? 29 : 51) + echarts.format.getTextRect(name, `${narrow ? 12 : 13}px system-ui`).width;
      [rows, used] = used > 0 && used + item > width ? [rows + 1, item] : [rows, used + item];
    }
    return rows;
  }

  /** What both kinds share. A series is {name, points: [{x, y, low, high}]}, and its name gives it its look. */
  function frame({ series, yName, yRange, size, describeX }) {
    return {
      grid: { left: 58, right: 22, top: 18 + (size.narrow ? 21 : 26) * legendRows(series, size), bottom: 50 },
      legend: { data: series.map(({ name }) => name), top: 2, itemWidth: size.narrow ? 16 : 32, itemHeight: 9,
        itemGap: size.narrow ? 8 : 14, textStyle: { fontSize: size.narrow ? 12 : 13 } },
      yAxis: axis(yName, { nameGap: 42, scale: true, ...yRange }),
      tooltip: {
        trigger: "axis",
        formatter(items) {
          const shown = items.filter(({ data }) => data?.point);
          if (shown.length === 0) return "";
          return tooltip(describeX(shown[0].data.point),
            shown.map(({ seriesName, data }) => [seriesName, withRange(data.point), rule(seriesName).color]));
        },
      },
    };
  }

  /** A series that draws one shape from all of a rule's ranges, and makes room for them on the y axis. */
  function ranges(name, points, shape) {
    const spread = points.filter(({ low, high }) => known(low) && low < high);
    return {
      type: "custom", name, silent: true, clip: true, z: 1, encode: { x: 0, y: [1, 2] },
      data: spread.map(({ x, low, high }) => [x, low, high]),
      renderItem: ({ dataIndex }, api) => (dataIndex === 0 ? shape(spread, api) : undefined),
    };
  }

  function lines({ series, xAxis, yName, yRange, size, describeX }) {
    const band = (name) => (spread, api) => ({
      type: "polygon",
      shape: { points: [...spread.map(({ x, low }) => api.coord([x, low])), ...spread.map(({ x, high }) => api.coord([x, high])).reverse()] },
      style: { fill: rule(name).color, opacity: 0.16 },
    });
    return {
      ...frame({ series, yName, yRange, size, describeX }),
      xAxis: { splitLine: { show: false }, axisLine: { show: true, onZero: false }, axisTick: { show: true }, ...xAxis },
      series: [
        ...series.map(({ name, points }) => ({
          type: "line", ...ruleSeries(name), showSymbol: points.length <= 20,
          data: points.filter(({ y }) => known(y)).map((point) => ({ value: [point.x, point.y], point })),
        })),
        ...series.map(({ name, points }) => ranges(name, points, band(name))),
      ],
    };
  }

  /** Learning curves, whose x is the pairs heard. `samples` names what a point's n counts. */
  function overTime({ samples, ...figure }) {
    const describeX = ({ x, n }) => `After ${count(x)} pairs${samples ? `, over ${count(n)} ${samples}` : ""}`;
    const xAxis = axis("Pairs heard", { min: 0, max: "dataMax", splitNumber: figure.size.narrow ? 3 : 5, minInterval: 1 });
    return lines({ ...figure, xAxis, describeX });
  }

  /** Points whose x is the index of a category, set side by side within it. */
  function dots({ series, categories, xName, yName, yRange, size, describeX, apart = true }) {
    const step = apart ? Math.min(20, (size.width - 80) / categories.length / (series.length + 1.5)) : 0;
    const shift = (index) => (index - (series.length - 1) / 2) * step;
    const whiskers = (name, index) => (spread, api) => ({
      type: "group",
      children: spread.map(({ x, low, high }) => {
        const [[centre, bottom], [, top]] = [api.coord([x, low]), api.coord([x, high])];
        const [at, cap] = [centre + shift(index), 4];
        const points = [[at - cap, top], [at + cap, top], [at, top], [at, bottom], [at - cap, bottom], [at + cap, bottom]];
        return { type: "polyline", shape: { points }, style: { stroke: rule(name).color, lineWidth: 1.4, fill: "none" } };
      }),
    });
    const option = frame({ series, yName, yRange, size, describeX });
    const longest = Math.max(...categories.flatMap((label) => label.split("\n")).map((line) => echarts.format.getTextRect(line, "12px system-ui").width));
    const slanted = longest + 4 > (size.width - 80) / categories.length;
    const taller = slanted ? 0.7 * Math.min(longest, 120) : categories.some((label) => label.includes("\n")) ? 14 : 0;
    option.grid.bottom += taller;
    option.legend = { ...option.legend, itemWidth: 10, itemHeight: 10 };
    option.tooltip.axisPointer = { type: "shadow", shadowStyle: { color: "rgba(28,36,48,0.04)" } };
    return {
      ...option,
      xAxis: axis(xName, {
        type: "category", data: categories, nameGap: 32 + taller,
        axisLabel: { interval: categories.length > 16 ? "auto" : 0, rotate: slanted ? 45 : 0, width: 120, overflow: "truncate",
          hideOverlap: false, lineHeight: 15, fontSize: size.narrow ? 11 : 12 },
        axisLine: { onZero: false }, splitArea: { show: true, areaStyle: { color: ["rgba(0,0,0,0)", "rgba(28,36,48,0.03)"] } },
      }),
      series: [
        ...series.map(({ name, points }, index) => ({
          type: "scatter", ...ruleSeries(name), symbolSize: rule(name).symbol === "diamond" ? 11 : 9, z: 3,
          symbolOffset: [shift(index), 0], itemStyle: { color: rule(name).color, opacity: 1 },
          data: points.filter(({ y }) => known(y)).map((point) => ({ value: [point.x, point.y], point })),
        })),
        ...series.map(({ name, points }, index) => ranges(name, points, whiskers(name, index))),
      ],
    };
  }

  return { lines, overTime, dots, sharedRange, fixed, known };
})();
