export type { Resolver } from "../fetch/addresses.ts";
export { type Client, type ClientOptions, createClient } from "./client.ts";
export { type ClientExplanation, type ClientReason, RobotsError, type RobotsErrorCode } from "./explanation.ts";
export { type RedisStoreOptions, redisStore } from "./redis-store.ts";
export type { Store } from "./store.ts";
