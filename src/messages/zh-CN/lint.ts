import type { lint as english } from "../en/lint.ts";
import { spaced } from "./grammar.ts";

export const lint: typeof english = {
  "not-checked": (rules) => spaced`文件过于复杂，以下检查没有完成：${rules}`,
  "not-checked.help": "请减少带通配符的规则，或关闭这些检查。",
  "unknown-encoding": (encoding) =>
    spaced`未知的编码“${encoding}”。请使用 gbk（即 Windows 的 936）、big5、shift_jis 或 windows-1251 之类的名称`,
  "already-utf-8": (name, encoding) =>
    spaced`${name}是有效的 UTF-8，因此没有从${encoding}转换。如果其中的文字是乱码，请在编辑器中以${encoding}打开并另存为 UTF-8。`,
  "risk.blocks-engine": (agents) => spaced`这会导致${agents}无法抓取首页或网站的大部分内容。`,
  "risk.blocks-assets": (agents, path) => spaced`这会导致${agents}无法抓取样式表或脚本，例如${path}。`,
  "risk.new-problem": (message, rule) => spaced`这会引起另一个问题：${message} [${rule}]。`,
  "keep-one": (kept, removed) => spaced`保留${kept}，删除第${removed}行。`,
  "effect.parser": (parser, allowed, target) =>
    spaced`按现在的写法，${parser}会认为${target}${allowed ? "允许抓取" : "已被屏蔽"}。`,
  "effect.parser-for": (parser, allowed, target, name) =>
    spaced`按现在的写法，${parser}会认为${target}对 \`User-agent: ${name}\`${allowed ? "是允许抓取的" : "是屏蔽的"}。`,
  "effect.name": (name, allowed, target) =>
    spaced`按现在的写法，\`User-agent: ${name}\` 适用的规则${allowed ? "没有屏蔽" : "屏蔽了"}${target}。`,
  "effect.assumed": (crawlers, allowed, target) =>
    spaced`按照标准，现在这样写时，${crawlers}${allowed ? "可以" : "不能"}抓取${target}。`,
  effect: (crawlers, allowed, target) => spaced`按现在的写法，${crawlers}${allowed ? "可以" : "不能"}抓取${target}。`,
  "effect.pages": "网站的页面",
  "wrong-file-name.help": "请把它改名为 robots.txt，全部小写。",
  "remove-space": "请删除空格。",
  "retired-agent.replaced": (name, successor) => spaced`${name}已停用，接替它的是${successor}`,
  "retired-agent": (name) => spaced`${name}已停用`,
  "shared-rules-lost.related": (who) => spaced`对${who}无效`,
  "remove-one": "请删除两行中不需要的那一行。",
  "stops-here": "它们读到这里就停止了",
  "order-dependent.help": "请把较长的规则写在前面。",
  "write-this": (text) => spaced`请写成 \`${text}\`。`,
  "invalid-setting.clean-param-path.help":
    "Yandex 只接受由英文字母、数字和 `.-/*_` 组成的路径。其余字符请用 `*` 代替。",
  "site-closed.notice": (problem, help) => `${problem}。${help}`,
  "breaks-expectation": (url, allowed, who) =>
    spaced`这会违反 robotsmith.yaml 中的预期：${url}对${who}必须保持${allowed ? "允许" : "屏蔽"}。`,
  "risk.blocks-kind": (agents, path) => spaced`这会让${agents}无法抓取全站所有形如${path}的网址。`,
  "risk.lifts-ban": (agents) => spaced`这会解除对${agents}的全站屏蔽。`,
  "risk.opens-kind": (agents, path) => spaced`除非您重复那条共用规则，否则这会向${agents}放开所有形如${path}的网址。`,
};
