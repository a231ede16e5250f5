const MAX_REMEMBERED = 4096;

/** A function that works out each answer once. A long text has the same few codes and gaps over and over. */
export function remembering<Answer>(answer: (part: string) => Answer): (part: string) => Answer {
  const known = new Map<string, Answer>();
  return (part) => {
    let found = known.get(part);
    if (found !== undefined) return found;
    found = answer(part);
    if (known.size < MAX_REMEMBERED) known.set(part, found);
    return found;
  };
}
