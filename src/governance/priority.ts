/** More than the places that a process ever hands out. */
const URGENT = 2 ** 48;

let places = 0;

/** A call's p-queue priority: urgent calls first, then in order of arrival. One that queues again keeps its place. */
export function nextPriority(urgent = false): number {
  return (urgent ? URGENT : 0) - places++;
}
