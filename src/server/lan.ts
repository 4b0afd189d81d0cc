import { type NetworkInterfaceInfo, networkInterfaces } from "node:os";

/** Bridges to containers, and tunnels: a phone in the room is least likely to reach these. */
const VIRTUAL = /^(docker|br-|veth|virbr|vmnet|vbox|u?tun|tap|wg|tailscale)/i;
const LINK_LOCAL = /^(169\.254\.|fe80:)/i;

/** Where others can reach a server that listens on every network, likeliest first. */
export function lanUrls(
  { address: bound, port }: { address: string; port: number },
  interfaces: NodeJS.Dict<NetworkInterfaceInfo[]> = networkInterfaces(),
): URL[] {
  const rank = ({ name, family }: { name: string; family: string }) =>
    (VIRTUAL.test(name) ? 2 : 0) + (family === "IPv6" ? 1 : 0);
  return Object.entries(interfaces)
    .flatMap(([name, addresses = []]) => addresses.map((address) => ({ name, ...address })))
    .filter(({ internal, address }) => !internal && !LINK_LOCAL.test(address))
    .filter(({ family }) => family === "IPv4" || bound === "::")
    .sort((a, b) => rank(a) - rank(b))
    .map(({ family, address }) => new URL(`http://${family === "IPv6" ? `[${address}]` : address}:${port}`));
}

export function isEveryNetwork(address: string): boolean {
  return address === "0.0.0.0" || address === "::";
}
