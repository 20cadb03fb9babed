/** JSON lines as Caddy and Cloudflare's Logpush write them. */
import { toOctets, toText } from "../core/octets.ts";
import type { LoggedRequest } from "./request.ts";

type Fields = Record<string, unknown>;

const text = (value: unknown): string => (typeof value === "string" ? value : "");

export function parseJsonLine(line: string): LoggedRequest | undefined {
  let fields: Fields;
  try {
    fields = JSON.parse(toText(line));
  } catch {
    return undefined;
  }
  const request =
    typeof fields.request === "object" && fields.request
      ? fromCaddy(fields, fields.request as Fields)
      : fromCloudflare(fields);
  return request.target !== "" && !Number.isNaN(request.time) ? request : undefined;
}

function fromCaddy(
  { ts, status, size }: Fields,
  { client_ip, remote_ip, remote_addr, host, uri, headers }: Fields,
): LoggedRequest {
  const agents = (headers as Fields | undefined)?.["User-Agent"];
  return {
    address: text(client_ip ?? remote_ip) || text(remote_addr).replace(/^\[|\]?:\d+$/g, ""),
    time: secondsOf(ts),
    host: text(host),
    target: toOctets(text(uri)),
    status: Number(status),
    bytes: Number(size) || 0,
    userAgent: headers ? toOctets(text([agents].flat()[0])) : undefined,
  };
}

function fromCloudflare(fields: Fields): LoggedRequest {
  const {
    ClientIP,
    ClientRequestHost,
    ClientRequestURI,
    ClientRequestUserAgent,
    EdgeResponseStatus,
    EdgeResponseBytes,
    EdgeStartTimestamp,
    EdgeEndTimestamp,
  } = fields;
  return {
    address: text(ClientIP),
    time: secondsOf(EdgeStartTimestamp ?? EdgeEndTimestamp),
    host: text(ClientRequestHost),
    target: toOctets(text(ClientRequestURI)),
    status: Number(EdgeResponseStatus),
    bytes: Number(EdgeResponseBytes) || 0,
    userAgent: ClientRequestUserAgent === undefined ? undefined : toOctets(text(ClientRequestUserAgent)),
  };
}

/** Both can be set to write a date, or seconds, milliseconds or nanoseconds, which are a thousandfold apart. */
function secondsOf(stamp: unknown): number {
  if (typeof stamp === "string" && !/^[\d.]+$/.test(stamp)) return Date.parse(stamp) / 1000;
  let seconds = Number(stamp ?? Number.NaN);
  while (seconds > 1e11 && Number.isFinite(seconds)) seconds /= 1000;
  return Number.isFinite(seconds) ? seconds : Number.NaN;
}
