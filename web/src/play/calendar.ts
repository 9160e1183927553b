import { createSubscriber } from "svelte/reactivity";

const MINUTE = 60_000;
const DAY = 24 * 60 * MINUTE;

const written = (time: number) => new Date(time).toISOString().slice(0, 10);

/** A page may stay open overnight, or be woken on another day. */
const followClock = createSubscriber((update) => {
  const timer = setInterval(update, MINUTE);
  document.addEventListener("visibilitychange", update);
  return () => (clearInterval(timer), document.removeEventListener("visibilitychange", update));
});

/** The date here, as 2031-05-09. What is derived from it follows the clock. */
export function today() {
  followClock();
  const now = new Date();
  return written(+now - now.getTimezoneOffset() * MINUTE);
}

/** The `count` dates that end with `date`. They are counted in UTC, whose days are all as long. */
export function daysUpTo(date: string, count: number) {
  return Array.from({ length: count }, (_, index) =>
    written(Date.parse(date) - (count - 1 - index) * DAY),
  );
}
