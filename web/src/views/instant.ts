/** An instant, by the reader's own clock. */
import { currentLocale } from '../text/language';

/** With the zone, so that it also holds on paper and abroad. */
export function instantWords(instant: string): string {
  return new Date(instant).toLocaleString(currentLocale(), {
    weekday: 'long',
    day: 'numeric',
    month: 'long',
    year: 'numeric',
    hour: '2-digit',
    minute: '2-digit',
    timeZoneName: 'short',
  });
}

export const briefInstant = (instant: string): string =>
  new Date(instant).toLocaleString(currentLocale(), { dateStyle: 'medium', timeStyle: 'short' });

/** As the value of a `datetime-local` input. */
export function localTime(instant: string): string {
  const time = new Date(instant);
  const two = (number: number): string => String(number).padStart(2, '0');
  const day = `${String(time.getFullYear()).padStart(4, '0')}-${two(time.getMonth() + 1)}-${two(time.getDate())}`;
  return `${day}T${two(time.getHours())}:${two(time.getMinutes())}`;
}
