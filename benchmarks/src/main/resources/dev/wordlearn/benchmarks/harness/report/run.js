"use strict";
for (const { name, unit, rows } of wordlearn.data.sections) {
  const plotted = rows.map((row) => ({
    ...row,
    colour: row.rule ? wordlearn.rule(row.rule).color : wordlearn.ink,
    symbol: row.rule ? wordlearn.rule(row.rule).symbol : "circle",
    facts: [[`Per ${unit}`, bars.duration(row.point)], ["An operation", row.interval], ["Bytes per operation", row.bytes]],
  }));
  bars.figure(name, plotted, { name: `Time per ${unit}`, format: bars.duration, linear: () => ({ min: 0 }) });
}
