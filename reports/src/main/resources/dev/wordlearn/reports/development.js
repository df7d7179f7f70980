"use strict";
(() => {
  const { data, palette, axis, tooltip, figure, count, muted, ink } = wordlearn;
  const { known } = charts;
  const DASHES = ["solid", [7, 3], [2, 3]];
  const MOST_NAMED = palette.length * DASHES.length;
  const several = data.children.length > 1;
  const named = several && data.children.length <= MOST_NAMED;
  const TIMES = {
    ages: { name: "Age in months", describe: (age) => `${age.toFixed(1)} months` },
    hearings: { name: "Times the word was heard", describe: (times) => `Hearing ${count(times)}` },
    pairs: { name: "Pairs heard", describe: (pairs) => `Pair ${count(pairs)}` },
  };
  const roundRange = (values) => charts.sharedRange([{ points: values.map((y) => ({ y })) }]);
  const mostHearings = data.tracked.flat().reduce((most, { hearings }) => Math.max(most, hearings.at(-1)[0]), 10);
  const thousands = (number) => (number >= 1000 ? `${number / 1000}k` : `${number}`);

  /** A child's line looks the same in every figure. Too many to tell apart are all drawn alike. */
  function line(child, points) {
    const color = palette[named ? child % palette.length : 0];
    const type = DASHES[named ? Math.floor(child / palette.length) : 0];
    return {
      type: "line", name: data.children[child], data: points, symbol: "circle", symbolSize: 5,
      itemStyle: { color, opacity: points.length <= 12 ? 1 : 0 },
      lineStyle: { color, type, width: several ? 1.6 : 2.2, opacity: several && !named ? 0.3 : 1 },
      emphasis: { focus: "series", lineStyle: { width: 3, opacity: 1 }, itemStyle: { opacity: 1 } },
    };
  }

  function overTime(time, size, yAxis, series, describeY) {
    const names = named ? series.map(({ name }) => name).filter(Boolean) : [];
    const legendWidth = names.reduce((sum, name) => sum + 38 + 6.6 * Math.min(name.length, 20), 0);
    const span = {
      ages: roundRange([...data.vocabularies, ...data.tracked.flat()].flatMap(({ ages }) => ages.map(([age]) => age))),
      pairs: { minInterval: 1, axisLabel: { formatter: thousands } },
      hearings: { type: "log", min: 1, max: 10 ** Math.ceil(Math.log10(mostHearings)), axisLabel: { formatter: thousands } },
    }[time];
    return {
      grid: { left: 66, right: 18, top: 20 + 21 * Math.ceil(legendWidth / (size.width - 50)), bottom: 48 },
      legend: { show: named, data: names, top: 2, itemWidth: 22, itemHeight: 9, itemGap: 9, itemStyle: { opacity: 0 },
        textStyle: { fontSize: 12 }, formatter: (name) => (name.length > 20 ? `…${name.slice(-19)}` : name) },
      xAxis: axis(TIMES[time].name, { splitLine: { show: false }, axisLine: { show: true }, axisTick: { show: true }, ...span }),
      yAxis,
      tooltip: {
        formatter: ({ seriesName, value, color }) =>
          tooltip(TIMES[time].describe(value[0]), [[several ? seriesName : yAxis.name, describeY(value[1]), color]]),
      },
      series,
    };
  }

  const lines = (all, time) => all.filter((one) => one[time].length > 0).map((one) => line(one.child, one[time]));

  for (const [id, time] of [["vocabulary-by-age", "ages"], ["vocabulary-by-pairs", "pairs"]]) {
    if (!document.getElementById(id)) continue;
    const range = roundRange([0, 5, ...data.vocabularies.flatMap(({ pairs }) => pairs.map(([, words]) => words))]);
    figure(id, (size) => overTime(time, size,
      axis("Words known", { nameGap: 50, ...range }), lines(data.vocabularies, time), count));
  }

  const timeChoice = document.getElementById("time");
  data.tracked.forEach((tracks, index) => {
    const { redraw } = figure(`tracked-${index + 1}`, (size) => {
      const time = timeChoice.value;
      const threshold = { silent: true, symbol: "none", data: [{ yAxis: data.theta }], label: { show: false }, lineStyle: { color: muted } };
      const series = [...lines(tracks, time), { type: "line", data: [], markLine: threshold }];
      return overTime(time, size, axis("Score", { nameGap: 40, min: 0, max: 1 }), series, charts.fixed);
    });
    timeChoice.addEventListener("change", redraw);
  });

  if (!data.norms) return;
  const { words, time, groups, kinds } = data.norms;

  figure("predicted-against-observed", (size) => {
    const SYMBOLS = ["circle", "triangle", "rect", "diamond"];
    const observed = roundRange(words.map(({ age }) => age));
    const dots = (kind, index, learned) => ({
      type: "scatter", name: kind, symbol: SYMBOLS[index], symbolSize: size.narrow ? 5 : 7,
      itemStyle: { color: palette[index], opacity: 0.65 }, xAxisIndex: learned ? 0 : 1, yAxisIndex: learned ? 0 : 1,
      data: words.filter((word) => word.kind === index && known(word.predicted) === learned)
        // The strip has no scale: its rows only keep the points apart.
        .map((word, row) => ({ value: [word.age, learned ? word.predicted : (row * 0.382 + index * 0.2) % 1], word })),
    });
    return {
      grid: [{ left: 58, right: 18, top: 92, bottom: 48 }, { left: 58, right: 18, top: 34, height: 44, show: true, backgroundColor: "#f4f6f9", borderWidth: 0 }],
      legend: { show: kinds.length > 1, top: 2, itemWidth: 10, itemHeight: 10, textStyle: { fontSize: 12 } },
      xAxis: [
        axis("Children’s age in the norms", { ...observed, splitLine: { show: false }, axisLine: { show: true, onZero: false }, axisTick: { show: true } }),
        { ...observed, gridIndex: 1, show: false },
      ],
      yAxis: [
        time === "ages"
          ? axis("Age when learned, in months", { nameGap: 40, scale: true })
          : axis("Pair at which it was learned", { nameGap: 40, type: "log", axisLabel: { formatter: thousands } }),
        { gridIndex: 1, min: -0.15, max: 1.15, name: "never", nameLocation: "middle", nameRotate: 0, nameGap: 8,
          nameTextStyle: { color: muted, fontSize: 12 }, axisLabel: { show: false }, splitLine: { show: false }, axisLine: { show: false } },
      ],
      tooltip: {
        formatter: ({ data: { word } }) => tooltip(word.word, [
          ["Children", `${word.age}`],
          ["Learned", known(word.predicted) ? TIMES[time].describe(word.predicted).toLowerCase() : "never"],
          ["Frequency", count(word.frequency)],
        ]),
      },
      series: kinds.flatMap((kind, index) => [dots(kind, index, true), dots(kind, index, false)]).filter((one) => one.data.length > 0),
    };
  });

  if (!document.getElementById("agreement")) return;
  figure("agreement", (size) => {
    const shown = groups.slice(0, size.narrow ? 4 : 5);
    const option = charts.dots({
      series: ["Learner", "First heard", "Frequency"].map((name, index) => ({
        name, points: shown.map(({ estimates }, x) => ({ x, y: estimates[index].value, ...estimates[index] })),
      })),
      categories: shown.map(({ name, words }) => `${name}\n${count(words)}`),
      xName: "Part of speech, and its words", yName: "Spearman’s ρ with children’s ages", size,
      describeX: ({ x }) => shown[x].name,
    });
    option.series[0].markLine = { silent: true, symbol: "none", data: [{ yAxis: 0 }], label: { show: false }, lineStyle: { color: ink, type: "solid", width: 0.6 } };
    return option;
  });
})();
