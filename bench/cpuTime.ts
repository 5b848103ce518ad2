/**
 * Gives a function that reads the milliseconds of processor time since this call, the compiler's and collector's
 * threads included. Other work on the machine disturbs that less than the clock.
 */
export function startCpuTimer(): () => number {
  const before = process.cpuUsage();
  return () => {
    const { user, system } = process.cpuUsage(before);
    return (user + system) / 1000;
  };
}
