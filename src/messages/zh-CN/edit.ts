import type { edit as english } from "../en/edit.ts";
import { numeral, spaced } from "./grammar.ts";

export const edit: typeof english = {
  "edit.about": "在现有文件中屏蔽或允许爬虫和路径，并验证结果",
  "edit.empty-item": (key) => spaced`“${key}”中有一项是空的`,
  "edit.too-many": (key, most) => spaced`“${key}”超过了${numeral(most)}项`,
  "edit.contradiction": (item) => spaced`${item}不能既屏蔽又允许`,
  "edit.agent-alone": "指定了爬虫，却没有要屏蔽或允许的路径。要完全屏蔽某个爬虫，请用“block”",
  "edit.too-large": "文件会超过 500 KiB，爬虫不会读取超出的部分",
  "edit.undecided": "文件过于复杂，无法验证修改结果",
  "edit.unmet": (outcome) => spaced`最终${outcome}`,
  "edit.outranked": (outcome, rule) => spaced`${outcome}，原因是${rule}。`,
  "edit.side-effect": (outcome) =>
    spaced`它还会带来别的变化：${outcome}。可以用“robotsmith lint”查看各爬虫理解不一致的行`,
  "edit.moves-setting": (key, who) => spaced`它还会改变${who}的${key}`,
  "edit.verdict": (parser, path, allowed, who) =>
    spaced`在${parser}看来，${path}对${who}${allowed ? "允许抓取" : "被屏蔽"}`,
  "edit.managed-ban": (name) => spaced`对${name}的屏蔽位于由其他服务管理的内容中。`,
  "edit.broken-marker": (line) =>
    spaced`第${line}行的 robotsmith 标记已损坏。它需要一行带用途的 BEGIN，以及下方的一行 END`,
  "edit.unsettled": "所要求的几项修改互相抵消",
  "edit.generated": "它由“robotsmith build”生成，再次生成时修改会丢失。请修改 robotsmith.yaml 中的策略，然后重新生成。",
  "edit.policy-add": (lines) => spaced`请在“policy”下添加${lines}（已有的不必再加），并删除与之相反的项。`,
  "edit.policy-unblock": (names, name) =>
    spaced`请从“block”中删除${names}。如果只想放行被屏蔽用途中的一个爬虫，请添加 \`crawlers: { ${name}: { allow: [/] } }\`。`,
  "edit.followers": (list) => spaced`这项修改也适用于${list}：这类爬虫没有自己的规则组，会遵守被修改的那个组。`,
  "edit.left-in": (list) =>
    spaced`因为有例外或自己的规则组，仍然允许：${list}。要屏蔽其中之一，请把它的名称传给 --block。`,
  "edit.ignore-star": (list) => spaced`以下爬虫会忽略 * 规则组，除非单独指定，否则不受影响：${list}。`,
  "edit.stay-blocked": (list) => spaced`仍被点名屏蔽：${list}。要向其中之一开放某个路径，请用 --agent 指定它。`,
  "edit.inside": (list) => spaced`其他规则仍会屏蔽所允许范围内的一部分：${list}。`,
  "edit.blocks-engine": (names) => spaced`首页或大部分页面现在对${names}是屏蔽的。被屏蔽的页面会从搜索结果中消失。`,
  "edit.blocks-assets": (names, path) => spaced`${names}将无法再加载${path}这样的样式表或脚本，而页面可能需要它们。`,
  "edit.refused": (name, reason) => spaced`无法修改${name}：${reason}`,
  "edit.block": "屏蔽某个爬虫，或 ai-training 等某种用途",
  "edit.unblock": "撤销 --block，或解除您自己对某个爬虫或用途的屏蔽",
  "edit.disallow": "屏蔽某个路径",
  "edit.allow": "允许某个路径",
  "edit.agent": "这些路径和用途声明针对的爬虫或用途；默认为所有规则组",
  "edit.sitemap": "添加站点地图",
  "edit.more-help": "爬虫、路径和站点地图的选项都可以重复使用。不带选项时，会更新按用途屏蔽的标记块。",
  "edit.live": "不能直接修改线上网站。请修改它的文件，或加上 --dry-run 查看将要做的修改",
  "edit.stdin-json": "修改后的文件会写到标准输出，因此 --format 需要与 --dry-run 一起使用",
  "edit.nothing": (name) => spaced`没有指定任何修改，${name}中也没有需要更新的标记块。可以试试 --block ai-training`,
  "edit.unchanged": (name) => spaced`${name}已经符合要求，没有做任何修改。`,
  "edit.stale": (name) => spaced`${name}需要更新。请去掉 --check 再运行这条命令。`,
  "edit.change-by-hand": "请缩小或删除那条规则，然后重试。",
  "edit.too-many-folders": (pattern, count) =>
    spaced`${pattern} 需要在 ${numeral(count)} 个被屏蔽的目录里各加一条例外。请写明您要放开的目录，例如 /assets/*.js`,
  "edit.all": (word) => spaced`“${word}”不是爬虫的名称。要表示所有爬虫，请写 '*'`,
  "edit.blocking-delay": (name, line) =>
    spaced`${name}的解析器遇到 \`${line}\` 会放弃整个网站。请缩短这个延迟，或者为${name}单独建一个没有该延迟的规则组`,
  "edit.contrary-signal": (permits, lines) =>
    spaced`仍有用途声明${permits ? "允许" : "拒绝"} AI 训练（${lines}）。如果这已不是您的意思，请手动修改。`,
  "edit.second-value": (text) => spaced`没有文件${text}。如果它是另一个名称或路径，请在它前面再写一次选项`,
  "edit.joined-ban": (name, line, last) =>
    spaced`第${line}行对${name}的屏蔽也作用于它上方没有规则的那个组。请在第${last}行下面加一行 \`Allow:\`，然后重试`,
  "edit.not-changed": (name) => spaced`${name}没有做任何修改。`,
  "action.disallow": (path) => spaced`对所有爬虫屏蔽${path}`,
  "action.allow": (path) => spaced`对所有未被完全屏蔽的爬虫允许${path}`,
  "action.refresh": "更新标记块",
  "action.block": (target) => spaced`屏蔽${target}`,
  "action.unblock": (target) => spaced`取消屏蔽${target}`,
  "lsp.not-open": "文档没有打开。",
  "edit.breaks-expectation": (sentence) => spaced`${sentence}如果确实要这样改，请先修改这条预期。`,
  "edit.name-and-line": (name, line) => spaced`${name}（第${line}行）`,
  "edit.overrules-allow": (list) => spaced`这会推翻您自己为${list}写的允许规则。原来的行会保留为注释，取消屏蔽时恢复。`,
  "edit.lifts-own-ban": (list) => spaced`这会解除您自己对${list}写的全站屏蔽。`,
  "edit.still-blocked.other-purpose": (list) =>
    spaced`因为另一种用途，仍被屏蔽：${list}。要放行其中之一，请把它的名称传给 --unblock。`,
  "edit.still-blocked.delay": (list) => spaced`因为 Crawl-delay 过长，仍被屏蔽：${list}。请缩短这个延迟。`,
  "edit.still-blocked.own-ban": (list) =>
    spaced`和原来一样，仍被您自己写的规则屏蔽：${list}。要一并解除，请再运行一次 --unblock。`,
  "edit.still-blocked.other-group": (list, group, agent) =>
    spaced`仍被 \`User-agent: ${group}\` 下的规则屏蔽：${list}。要破例放行，请使用 --allow / --agent ${agent}`,
  "edit.content-signal": "写入 Cloudflare 的用途声明，例如 ai-train=no,search=yes",
  "edit.content-usage": "写入 IETF 草案的用途声明，例如 train-ai=n",
  "edit.license": "写入 RSL 许可文件的网址",
  "edit.bad-signal": (key, labels, example) =>
    spaced`${key}的标签有${labels}，每个只能写一次，取值为 yes 或 no，例如${example}`,
  "edit.signal-overruled": (key, name) => spaced`${name}另有一行${key}，意思正好相反。`,
  "edit.blocked-anyway": (list) =>
    spaced`已被完全屏蔽，因此没有添加路径：${list}。如果以后取消屏蔽，请重新为它屏蔽这个路径。`,
  "edit.blocked-by-others": (list) =>
    spaced`已被一条同时针对其他爬虫的规则屏蔽：${list}。如果以后解除那条屏蔽，请重新屏蔽它。`,
  "edit.unknown-name": (name) => spaced`“${name}”不是已知的爬虫。只有爬虫恰好使用这个名称时，屏蔽才会生效。`,
  "edit.not-a-name": (text) => spaced`“${text}”不是爬虫的名称。robots.txt 不能屏蔽 IP 地址，这里只需写名称本身`,
  "edit.still-blocked.both-groups": (list, group, agent) =>
    spaced`仍被自己的规则组屏蔽，而且 \`User-agent: ${group}\` 的规则也屏蔽它，所以该组保持不变：${list}。要设为例外，请使用 --allow / --agent ${agent}`,
};
