export const REPORT_STYLE = `
:root { color-scheme: light dark; --ink: #1c2430; --soft: #566070; --line: #dde1e7; --paper: #fff; --wash: #f5f6f8;
  --error: #b42318; --warning: #935a00; --info: #1f5fa8; --good: #177245; }
@media screen and (prefers-color-scheme: dark) { :root { --ink: #e7eaef; --soft: #a2abb9; --line: #333b47; --paper: #161a20; --wash: #1e242c;
  --error: #ff9188; --warning: #f0bb63; --info: #8dbdf5; --good: #74d39f; } }
body { max-width: 60rem; margin: 0 auto; padding: 3rem 1.25rem; font: 1rem/1.55 system-ui, sans-serif; color: var(--ink); background: var(--paper); }
header p, footer, dt, small, th { color: var(--soft); font-size: .875rem; }
header p { margin: 0; } footer { margin-top: 3rem; }
h1 { margin: 0; font-size: 2rem; line-height: 1.2; } h2 { margin: 2.75rem 0 .75rem; font-size: 1.2rem; } h3 { margin: 0 0 .5rem; font-size: 1rem; }
h1, h3, li, p, code { overflow-wrap: anywhere; }
code { font: .875em ui-monospace, monospace; }
.figures { display: grid; grid-template-columns: repeat(auto-fit, minmax(9rem, 1fr)); gap: .75rem; margin: 1.75rem 0; }
.figures div { padding: .9rem 1rem; border-radius: .5rem; background: var(--wash); }
dd { margin: 0; font-size: 1.6rem; font-weight: 600; }
.error { color: var(--error); } .warning { color: var(--warning); } .info { color: var(--info); } .good { color: var(--good); } .margin { color: var(--soft); }
section { margin: 1rem 0; padding: 1rem 1.25rem; border: 1px solid var(--line); border-radius: .5rem; break-inside: avoid; }
section p, section ul { margin: .4rem 0; } article + article { margin-top: 1rem; padding-top: .6rem; border-top: 1px solid var(--line); }
li article p { display: inline; margin-right: .3rem; }
.tag { margin-right: .25rem; padding: .05rem .5rem; border: 1px solid; border-radius: 1rem; font-size: .75rem; font-weight: 600; text-transform: capitalize; }
.scroll { overflow-x: auto; }
table { width: 100%; border-collapse: collapse; font-variant-numeric: tabular-nums; }
th, td { padding: .4rem .75rem .4rem 0; border-bottom: 1px solid var(--line); text-align: left; } th { font-weight: 500; }
.plain td { vertical-align: baseline; overflow-wrap: anywhere; } .plain td:not(:last-child) { min-width: 4rem; } .plain td:first-child:not(:has(code)) { width: 8rem; }
.number { padding-right: 1.5rem; text-align: right; white-space: nowrap; }
.bars td:last-child { width: 45%; } .bars div { min-width: 2px; height: .8rem; border-radius: 2px; background: var(--error); }
.timeline { padding: 0 .75rem 0 2.75rem; } .timeline svg { overflow: visible; }
svg { display: block; width: 100%; } svg text { fill: var(--soft); font-size: 12px; } svg line { stroke: var(--line); }
.legend li + li { margin: 0; } .legend { display: flex; flex-wrap: wrap; gap: .25rem 1.25rem; padding: 0; list-style: none; font-size: .875rem; }
.legend i { display: inline-block; width: .75rem; height: .75rem; margin-right: .4rem; border-radius: 2px; }
.data td:first-child { overflow-wrap: anywhere; min-width: 9rem; }
@media screen and (max-width: 46rem) {
  .data thead, .data td:empty { display: none; }
  .data tr { display: block; padding: .6rem 0; border-bottom: 1px solid var(--line); }
  .data tr > td:nth-child(n):not(:empty) { display: flex; justify-content: space-between; gap: 1rem; padding: 0; border: 0; text-align: right; white-space: normal; }
  .data td::before { content: attr(data-label); flex: none; color: var(--soft); font-size: .875rem; font-weight: 400; }
  .data td:first-child { font-weight: 600; }
  .timeline .spare { display: none; }
}
details { padding: .4rem 0; border-bottom: 1px solid var(--line); } summary { cursor: pointer; overflow-wrap: anywhere; } li + li { margin-top: .25rem; }
pre { padding: .75rem 1rem; border-radius: .5rem; background: var(--wash); font: .8125rem/1.5 ui-monospace, monospace; white-space: pre-wrap; overflow-wrap: anywhere; }
.bands { display: grid; grid-template-columns: fit-content(40%) minmax(0, 1fr); gap: .25rem .75rem; align-items: center; font-size: .875rem; }
.bands span { overflow-wrap: anywhere; } .bands svg { height: 1.25rem; } .bands svg line { stroke: var(--ink); }
.bands .axis { display: flex; grid-column: 2; justify-content: space-between; padding-right: 4%; color: var(--soft); }
@media screen and (max-width: 46rem) { .bands { grid-template-columns: minmax(0, 1fr); } .bands .axis { grid-column: 1; } }
svg .event line { stroke: var(--ink); stroke-dasharray: 4 3; } svg .event circle { fill: var(--ink); } svg .event text { fill: var(--paper); font-weight: 600; }
* { print-color-adjust: exact; }
`;
