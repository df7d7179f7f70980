"use strict";
const { files, plots } = wordlearn.data;
for (const { id, points, levels } of plots) {
  wordlearn.figure(id, () => ({
    grid: { left: 70, right: 16, top: 12, bottom: 46 },
    xAxis: wordlearn.axis("File, in the order given", { min: 0, max: files.length + 1, minInterval: 1, splitLine: { show: false }, axisLabel: { showMinLabel: false, showMaxLabel: false } }),
    yAxis: { type: "value", scale: true, axisLabel: { formatter: bars.duration } },
    tooltip: { formatter: ({ value: [place, seconds] }) => wordlearn.tooltip(files[place - 1], [["An operation", bars.duration(seconds)]]) },
    series: [
      {
        type: "scatter",
        symbolSize: 6,
        itemStyle: { color: wordlearn.palette[0] },
        data: points.map(({ file, seconds, trending }) => ({ value: [file + 1, seconds], symbol: trending ? "emptyCircle" : "circle" })),
      },
      {
        type: "line",
        silent: true,
        symbol: "none",
        lineStyle: { color: levels.length > 1 ? wordlearn.palette[1] : wordlearn.muted, width: 2 },
        data: levels.flatMap(({ first, last, seconds }) => [[first + 0.5, seconds], [last + 1.5, seconds]]),
      },
    ],
  }));
}
