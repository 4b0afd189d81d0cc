// Imported by the load generator, and preloaded into the server, which answers each message with its usage.

export function usage() {
  const { userCPUTime, systemCPUTime, maxRSS } = process.resourceUsage();
  return {
    atMs: performance.now(),
    cpuMs: (userCPUTime + systemCPUTime) / 1000,
    activeMs: performance.eventLoopUtilization().active,
    megabytes: (maxRSS * 1024) / 1e6,
  };
}

export function usageBetween(start, end) {
  const share = (name) => (end[name] - start[name]) / (end.atMs - start.atMs);
  return { cpu: share("cpuMs"), loop: share("activeMs"), megabytes: end.megabytes };
}

if (process.send) process.on("message", () => process.send(usage()));
