// Damage to a ciphertext, in words.
import type { Damage, Reading } from '../search/types.js';

const MAX_PLACES = 12;

const PHRASES: Readonly<Record<Damage['kind'], [one: string, several: string]>> = {
  lost: ['a character is missing', 'characters are missing'],
  added: ['there is a character too many', 'there are characters too many'],
  garbled: ['a character is wrong', 'characters are wrong'],
  unreadable: ['? stands for a character', '? stands for characters'],
};

function placeOf({ at, under }: Damage, input: string): string {
  if (under !== undefined) return `character ${at + 1} under ${under}`;
  const lines = input.slice(0, at).split(/\r\n?|\n/);
  return `line ${lines.length} column ${(lines.at(-1) as string).length + 1}`;
}

/** A line for each kind. */
export function describeDamage({ damage = [] }: Reading, input: string = ''): string[] {
  return Object.entries(PHRASES).flatMap(([kind, phrases]) => {
    const places = damage.filter((each) => each.kind === kind).map((each) => placeOf(each, input));
    const more = places.length > MAX_PLACES ? ` and ${places.length - MAX_PLACES} more; --json has them all` : '';
    if (places.length === 0) return [];
    return `damage: ${phrases[Number(places.length > 1)]} at ${places.slice(0, MAX_PLACES).join(', ')}${more}`;
  });
}
