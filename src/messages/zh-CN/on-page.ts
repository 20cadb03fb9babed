import type { onPage as english } from "../en/on-page.ts";
import { numeral, spaced } from "./grammar.ts";

export const onPage: typeof english = {
  "edit.side-effect": (outcome) => spaced`它还会带来别的变化：${outcome}。“问题”标签页会列出各爬虫理解不一致的行`,
  "edit.left-in": (list) =>
    spaced`因为有例外或自己的规则组，仍然允许：${list}。要屏蔽其中之一，请在“谁能抓取”中点击它的名称。`,
  "edit.stay-blocked": (list) => spaced`仍被点名屏蔽：${list}。要向其中之一开放某个路径，请在“测试”中点击它的格子。`,
  "edit.still-blocked.other-purpose": (list) =>
    spaced`因为另一种用途，仍被屏蔽：${list}。要放行其中之一，请在“谁能抓取”中点击它的名称。`,
  "edit.still-blocked.own-ban": (list) => spaced`和原来一样，仍被您自己写的规则屏蔽：${list}。`,
  "edit.still-blocked.other-group": (list, group) => spaced`仍被 \`User-agent: ${group}\` 下的规则屏蔽：${list}。`,
  "summary.more-blocked": (count) => spaced`另有${numeral(count)}组爬虫被屏蔽了更多内容，详见“变化”标签页。`,
  "list.several-columns": "有多列包含网址。请在上方选择一列",
  "list.table-or-list": (delimiter) => spaced`每一行都含有“${delimiter}”，可能是表格。请在上方选择某一列或整行`,
  "site-closed.notice": (problem) => spaced`${problem}。详见“问题”标签页。`,
  "cost.engine": (crawler, engine) =>
    spaced`屏蔽${crawler}也会让网站退出${engine}的搜索结果，因为两者用的是同一个爬虫。要保留它，请先在上方的搜索引擎列表中勾选它。`,
  "cost.spared": (crawler, engine) =>
    spaced`${crawler}仍被允许，因为本网站面向${engine}，而它需要这个爬虫。该爬虫也会为 AI 训练收集页面。`,
  "setting.usage-group": "关于哪些页面可用于 AI 训练的声明",
  "purpose.ai-training": "AI 训练",
  "purpose.ai-search": "AI 搜索",
  "purpose.ai-assistant": "AI 助手",
  "purpose.seo": "SEO 工具",
  "purpose.social-preview": "链接预览",
  "policy.shuts-out": (problem) => spaced`${problem}，但您在上方勾选了该搜索引擎。请修改路径，或选择测试站点。`,
  "edit.still-blocked.both-groups": (list, group) =>
    spaced`仍被自己的规则组屏蔽，而且 \`User-agent: ${group}\` 的规则也屏蔽它，所以该组保持不变：${list}。`,
};
