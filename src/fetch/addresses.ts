import { lookup as systemLookup } from "node:dns/promises";
import type { LookupFunction } from "node:net";
import ipaddr from "ipaddr.js";

/** Gives a host name's IP addresses. */
export type Resolver = (hostname: string) => Promise<readonly string[]>;

export const systemResolver: Resolver = async (hostname) =>
  (await systemLookup(hostname, { all: true })).map(({ address }) => address);

export class PrivateAddressError extends Error {
  override readonly name = "PrivateAddressError";

  constructor(host: string, address: string = host) {
    super(`${host === address ? host : `${host} leads to ${address}, which`} is not a public address`);
  }
}

const NAT64 = ipaddr.IPv6.parseCIDR("64:ff9b::/96");
const GLOBAL_IPV6 = ipaddr.IPv6.parseCIDR("2000::/3");
const LOCAL_NAME = /^[^.]*\.?$|\.(?:localhost|local|internal|home\.arpa)\.?$/;

/** Only ordinary unicast addresses are: not loopback, private, link-local, shared, reserved or multicast ones. */
export function isPublicAddress(address: string): boolean {
  if (!ipaddr.isValid(address)) return false;
  // This also unwraps an IPv4 address that is mapped into IPv6.
  const parsed = ipaddr.process(address);
  if (parsed instanceof ipaddr.IPv4) return parsed.range() === "unicast";
  if (parsed.match(NAT64)) return isPublicAddress(parsed.toByteArray().slice(12).join("."));
  return parsed.match(GLOBAL_IPV6) && parsed.range() === "unicast";
}

/** The IP address that a URL gives in place of a name. The URL parser has undone spellings such as 0x7f.1. */
export function literalAddress({ hostname }: URL): string | undefined {
  const bare = hostname.replace(/^\[|\]$/g, "");
  return ipaddr.IPv4.isValidFourPartDecimal(bare) || ipaddr.IPv6.isValid(bare) ? bare : undefined;
}

/** Refuses a name if any of its addresses is private, since the connection may go to any. */
export function publicOnly(resolve: Resolver): Resolver {
  return async (hostname) => {
    const addresses = await resolve(hostname);
    const refused = addresses.find((address) => !isPublicAddress(address));
    if (refused !== undefined) throw new PrivateAddressError(hostname, refused);
    return addresses;
  };
}

/** A proxy resolves names itself, so all that can be checked is how the name looks and what it resolves to here. */
export async function checkBeforeProxy(hostname: string, resolve: Resolver): Promise<void> {
  if (LOCAL_NAME.test(hostname)) throw new PrivateAddressError(hostname);
  await publicOnly((name) => resolve(name).catch(() => []))(hostname);
}

/** A resolver as sockets take it. The address that is checked is then the one that is connected to. */
export function asLookup(resolve: Resolver): LookupFunction {
  return (hostname, { all }, callback) => {
    resolve(hostname).then(
      (addresses) => {
        const entries = addresses.map((address) => ({ address, family: address.includes(":") ? 6 : 4 }));
        const [first] = entries;
        if (first === undefined) callback(new Error(`${hostname} has no address`), []);
        else callback(null, all ? entries : first.address, first.family);
      },
      (error) => callback(error, []),
    );
  };
}
