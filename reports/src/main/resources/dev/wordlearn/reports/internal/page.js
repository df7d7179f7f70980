"use strict";
/** What every page's script builds on. A user's text goes in through element(), tooltip() or a chart label only. */
const wordlearn = (() => {
  const INK = "#1c2430";
  const MUTED = "#566070";
  const LINE = "#e6eaef";
  const FONT = 'system-ui, -apple-system, Roboto, Arial, sans-serif';

  // Okabe and Ito's colours, which colour-blind readers can tell apart. Dashes and symbols carry the same in grey.
  const PALETTE = ["#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#5b2c8f"];
  const RULES = new Map([
    ["word-comp", { color: PALETTE[0], dash: "solid", symbol: "circle" }],
    ["fas", { color: PALETTE[1], dash: [8, 4], symbol: "triangle" }],
    ["ref-comp", { color: PALETTE[2], dash: [2, 3], symbol: "rect" }],
    ["no-comp", { color: PALETTE[3], dash: [9, 3, 2, 3], symbol: "diamond" }],
    ["pmi", { color: PALETTE[4], dash: [4, 4], symbol: "emptyCircle" }],
    ["scaled-pmi", { color: PALETTE[5], dash: [14, 4], symbol: "emptyRect" }],
  ]);

  const axisTheme = (grid) => ({
    axisLine: { show: !grid, lineStyle: { color: "#9aa4b2" } },
    axisTick: { show: false },
    axisLabel: { color: MUTED, hideOverlap: true },
    nameTextStyle: { color: INK, fontSize: 13 },
    splitLine: { show: grid, lineStyle: { color: LINE } },
  });
  echarts.registerTheme("wordlearn", {
    color: PALETTE,
    backgroundColor: "#fff",
    textStyle: { fontFamily: FONT },
    legend: { textStyle: { color: INK, fontSize: 13 } },
    tooltip: { confine: true, borderColor: LINE, textStyle: { color: INK, fontSize: 13 } },
    categoryAxis: axisTheme(false),
    valueAxis: axisTheme(true),
    logAxis: axisTheme(true),
  });

  const others = new Map();

  /** A rule's {color, dash, symbol}, the same on every page. Any other name gets a look of its own on this page. */
  function rule(name) {
    if (!RULES.has(name) && !others.has(name)) {
      const [looks, n] = [[...RULES.values()], others.size];
      const { dash, symbol } = looks[Math.floor(n / PALETTE.length) % looks.length];
      others.set(name, { color: PALETTE.at(-1 - (n % PALETTE.length)), dash, symbol });
    }
    return RULES.get(name) ?? others.get(name);
  }

  /** The part of a line or scatter series that makes it look like the rule. */
  function ruleSeries(name) {
    const { color, dash, symbol } = rule(name);
    return { name, symbol, symbolSize: 8, itemStyle: { color }, lineStyle: { color, type: dash, width: 2.2 } };
  }

  /** An axis with its name centred beside it. */
  const axis = (name, more = {}) => ({ type: "value", name, nameLocation: "middle", nameGap: 30, ...more });

  /** Makes an element. Strings among the children become text, never markup. */
  function element(tag, properties = {}, ...children) {
    const node = Object.assign(document.createElement(tag), properties);
    node.append(...children);
    return node;
  }

  const captionOf = (host) => host.querySelector("figcaption")?.textContent.trim() ?? host.id;

  /** What a tooltip's formatter returns: a title over rows of [label, value, optional colour], all as text. */
  function tooltip(title, rows = []) {
    const row = ([label, value, color]) =>
      element("div", { style: "display:flex;justify-content:space-between;gap:16px" },
        element("span", {}, color ? element("span", { style: `color:${color}` }, "● ") : "", label),
        element("span", {}, value));
    const style = "max-width:min(340px,75vw);white-space:normal;overflow-wrap:anywhere";
    return element("div", { style }, element("b", {}, title), ...rows.map(row)).outerHTML;
  }

  /** The file stands alone: it has the caption as its title, and the page's footer as its description. */
  function saveSvg(host) {
    const svg = host.querySelector(".plot svg").cloneNode(true);
    const note = (tag, text) => Object.assign(document.createElementNS(svg.namespaceURI, tag), { textContent: text });
    const facts = [...document.querySelectorAll("footer dt")].map((name) => `${name.textContent}: ${name.nextElementSibling.textContent}`);
    svg.removeAttribute("style");
    svg.prepend(note("title", captionOf(host)), note("desc", facts.join("\n")));
    const href = URL.createObjectURL(new Blob([new XMLSerializer().serializeToString(svg)], { type: "image/svg+xml" }));
    element("a", { href, download: `${host.id}.svg` }).click();
    setTimeout(() => URL.revokeObjectURL(href), 10_000);
  }

  /**
   * Draws an ECharts option at the top of the <figure> with this id, and adds its save button. optionFor({width,
   * narrow}) is asked again when the width changes or redraw() is called. An option's plotHeight sets the height.
   */
  function figure(id, optionFor) {
    const host = document.getElementById(id);
    const plot = element("div", { className: "plot", role: "img" });
    const save = element("button", { className: "save", type: "button", onclick: () => saveSvg(host) }, "Save as SVG");
    host.prepend(plot, save);
    const chart = echarts.init(plot, "wordlearn", { renderer: "svg" });
    let width = 0;

    function redraw() {
      width = plot.clientWidth;
      if (width === 0) return;
      const { plotHeight, ...option } = optionFor({ width, narrow: width < 440 });
      if (plotHeight) plot.style.height = `${plotHeight}px`;
      plot.setAttribute("aria-label", captionOf(host));
      chart.clear();
      chart.resize();
      chart.setOption({ animation: false, ...option });
      plot.querySelector("svg").setAttribute("viewBox", `0 0 ${chart.getWidth()} ${chart.getHeight()}`);
    }

    redraw();
    new ResizeObserver(() => requestAnimationFrame(() => plot.clientWidth !== width && redraw())).observe(plot);
    return { chart, redraw };
  }

  /** Puts the rule's line before each element under root that has data-rule="NAME". */
  function markRules(root) {
    for (const node of root.querySelectorAll("[data-rule]")) {
      const { color, dash } = rule(node.dataset.rule);
      node.insertAdjacentHTML("afterbegin", `<svg width="24" height="10" aria-hidden="true"><path d="M0 5H24"
        stroke="${color}" stroke-width="3" stroke-dasharray="${dash === "solid" ? "none" : dash.join(" ")}"/></svg>`);
    }
  }

  markRules(document);
  return {
    data: JSON.parse(document.getElementById("page-data").textContent),
    palette: PALETTE,
    ruleNames: [...RULES.keys()],
    ink: INK,
    muted: MUTED,
    count: (number) => number.toLocaleString("en"),
    rule, ruleSeries, axis, element, tooltip, figure, markRules,
  };
})();
