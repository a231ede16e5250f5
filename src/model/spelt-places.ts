// Coordinates in words, as a setter writes them to get them through a cipher of letters: "north fifty one degrees…".

/** For each language: what a word stands for, then its spellings, without accents. `&` joins a ten to a unit. */
const VOCABULARIES: readonly string[] = [
  `N north,S south,E east,W west,° degrees degree deg,' minutes minute,'' seconds second,. point dot decimal,& and,
  0 zero oh nought,1 one,2 two,3 three,4 four,5 five,6 six,7 seven,8 eight,9 nine niner,10 ten,11 eleven,12 twelve,
  13 thirteen,14 fourteen,15 fifteen,16 sixteen,17 seventeen,18 eighteen,19 nineteen,20 twenty,30 thirty,
  40 forty fourty,50 fifty,60 sixty,70 seventy,80 eighty,90 ninety,100 hundred`,
  `N nord norden,S sud sued suden sueden,E ost osten,W west westen,° grad,' minuten minute,'' sekunden sekunde,
  . punkt komma,& und,0 null,1 eins ein eine,2 zwei zwo,3 drei,4 vier,5 funf fuenf,6 sechs,7 sieben,8 acht,9 neun,
  10 zehn,11 elf,12 zwolf zwoelf,13 dreizehn,14 vierzehn,15 funfzehn fuenfzehn,16 sechzehn,17 siebzehn,18 achtzehn,
  19 neunzehn,20 zwanzig,30 dreissig,40 vierzig,50 funfzig fuenfzig,60 sechzig,70 siebzig,80 achtzig,90 neunzig,
  100 hundert`,
  `N noord noorden,S zuid zuiden,E oost oosten,W west westen,° graden graad,' minuten minuut,'' seconden seconde,
  . punt komma,& en,0 nul,1 een,2 twee,3 drie,4 vier,5 vijf,6 zes,7 zeven,8 acht,9 negen,10 tien,11 elf,12 twaalf,
  13 dertien,14 veertien,15 vijftien,16 zestien,17 zeventien,18 achttien,19 negentien,20 twintig,30 dertig,
  40 veertig,50 vijftig,60 zestig,70 zeventig,80 tachtig,90 negentig,100 honderd`,
  `N nord,S sud,E est,W ouest,° degres degre,' minutes minute,'' secondes seconde,. point virgule,& et,0 zero,
  1 un une,2 deux,3 trois,4 quatre,5 cinq,6 six,7 sept,8 huit,9 neuf,10 dix,11 onze,12 douze,13 treize,14 quatorze,
  15 quinze,16 seize,17 dixsept,18 dixhuit,19 dixneuf,20 vingt,30 trente,40 quarante,50 cinquante,60 soixante,
  70 septante,80 quatrevingt quatrevingts huitante,90 nonante,100 cent cents`,
];

/** Where a place may begin. The words may be run together, or cut into groups. */
const START =
  /n ?o ?(?:r ?t ?h|o? ?r ?d)|s ?o ?u ?t ?h|s ?(?:ü|u\u0308?) ?e? ?d|z ?u ?i ?d|(?<![\w'’])[NS](?= [a-z]{2})/gi;
/** No place takes more characters to spell, and its first number comes within the shorter stretch. */
const MAX_LENGTH = 320;
const OPENING_LENGTH = 32;
/** Geocachers give minutes to three places. */
const USUAL_DECIMALS = 3;

interface Vocabulary {
  meanings: Map<string, string>;
  /** The longest word that another follows, or else the longest: "degreeseven" does not start with "degrees". */
  word: RegExp;
  opening: RegExp;
  /** German and Dutch say "one and fifty". */
  hasUnitsFirst: boolean;
}

function vocabularyOf(list: string): Vocabulary {
  const entries = list.split(',').map((entry) => entry.trim().split(' '));
  const meanings = new Map(entries.flatMap(([meaning, ...words]) => words.map((word) => [word, meaning] as const)));
  const wordsFor = (meaning: RegExp): string =>
    [...meanings.keys()]
      .filter((word) => meaning.test(meanings.get(word) as string))
      .sort((a, b) => b.length - a.length)
      .join('|');
  const any = `(?:${wordsFor(/./)}|\\d+(?!\\d)|[nsewo°.])`;
  return {
    meanings,
    word: new RegExp(`${any}(?=${wordsFor(/./)}|\\d)|${any}`, 'gy'),
    opening: new RegExp(`^(?:${wordsFor(/[NS]/)}|[ns])(?:${wordsFor(/\d/)}|\\d)`),
    hasUnitsFirst: meanings.has('vier'),
  };
}

let vocabularies: Vocabulary[] | undefined;

/** In small letters, without accents or spaces. A full stop is kept only inside a number. */
function folded(text: string): string {
  return text
    .toLowerCase()
    .normalize('NFD')
    .replaceAll('ß', 'ss')
    .replace(/(?<=\d)\s+(?=\d)/g, '°')
    .replace(/[\s,;:/_-]|[\u0300-\u036f]|\.(?!\d)/g, '');
}

/** Adds up the words of each number, so that "50 1" becomes "51". */
function addedUp(meanings: string, hasUnitsFirst: boolean): string {
  const sum = (_: string, a: string, b: string): string => String(Number(a) + Number(b));
  const tens = hasUnitsFirst
    ? meanings.replace(/\b([1-9]) & ([2-9]0)\b/g, sum)
    : meanings.replace(/\b([2-9]0) (?:& )?([1-9])\b/g, sum);
  return tens
    .replace(/\b([1-9]) 100\b/g, (_, hundreds) => `${hundreds}00`)
    .replace(/\b([1-9]00) (?:& )?([1-9]\d?)\b/g, sum)
    .replace(/ &/g, '');
}

/** What the last whole number of an angle counts. */
type Unit = 'degrees' | 'minutes' | 'seconds';

/** An angle with no mark after its degrees: the numbers before its point, and the digits after it. */
interface Unmarked {
  whole: string[];
  decimals: string;
}

/** With no point, the last three digits are the decimals, unless that would cut a number in two. */
function unmarkedOf(numbers: string): Unmarked | undefined {
  const [before, after] = numbers.split('.');
  // A run such as 5129 or 012 is written digit by digit, and is no number of its own.
  const whole = before.match(/\d+/g)?.flatMap((run) => (/^0|.{4}/.test(run) ? [...run] : [run])) ?? [];
  if (after !== undefined) return { whole, decimals: after.replace(/\D/g, '') };
  let decimals = '';
  while (decimals.length < USUAL_DECIMALS && whole.length > 0) decimals = whole.pop() + decimals;
  return decimals.length === USUAL_DECIMALS && whole.join('').length >= 3 ? { whole, decimals } : undefined;
}

function unitOf(latitude: string): Unit {
  if (latitude.includes("''")) return 'seconds';
  if (latitude.includes('°')) return /° \d/.test(latitude) ? 'minutes' : 'degrees';
  return (unmarkedOf(latitude)?.whole.join('').length ?? 0) > 2 ? 'minutes' : 'degrees';
}

const isDigit = (number: string): boolean => number.length === 1;

/** Undefined where the numbers could be parted into degrees and minutes in more than one way, or in none. */
function inMinutes({ whole, decimals }: Unmarked, isDigitByDigit: boolean): string | undefined {
  // "Zero seven" is 0° 7′ either way. "One two" is 1° 2′ among whole numbers, but may be 0° 12′ among digits.
  if (isDigitByDigit && whole.length === 2 && whole.every(isDigit) && whole[0] !== '0') return undefined;
  const cut = whole.length > 2 && whole.slice(-2).every(isDigit) ? -2 : -1;
  const [degrees, minutes] = [whole.slice(0, cut).join(''), whole.slice(cut).join('')];
  return /^\d{1,3}$/.test(degrees) && minutes.length <= 2 ? `${degrees}°${minutes}.${decimals}` : undefined;
}

/** One angle, from its numbers and marks with spaces between them. Unless it has marks, it is read as `latitude` is. */
function angleOf(numbers: string, latitude: string): string | undefined {
  if (numbers.includes('°')) return numbers.replaceAll(' ', '');
  const [unit, angle] = [unitOf(latitude), unmarkedOf(numbers)];
  if (angle === undefined || unit === 'seconds' || numbers.includes("''")) return undefined;
  if (unit === 'minutes') return inMinutes(angle, !/\d\d/.test(latitude.split('.')[0]));
  const digits = angle.whole.join('');
  const isOneNumber = angle.whole.every(isDigit) || angle.whole.slice(0, -1).every((number) => number === '0');
  return isOneNumber && digits.length <= 3 && numbers.includes('.') ? `${digits}.${angle.decimals}` : undefined;
}

/** "Seven minutes four five six" has a decimal point in all but name. */
function withPoint(numbers: string): string {
  return numbers.includes("''") ? numbers : numbers.replace(/' (?:\. )?(?=\d)/, '. ');
}

function inDigits(letters: string, { meanings, word, hasUnitsFirst }: Vocabulary): string | undefined {
  let said = (letters.match(word) ?? []).map((each) => meanings.get(each) ?? each.toUpperCase()).join(' ');
  // French counts on from sixty and eighty: soixante-douze.
  if (meanings.has('dix')) said = said.replace(/\b([68])0 (?:& )?1(\d)\b/g, (_, ten, unit) => `${+ten + 1}${unit}`);
  const place = /^([NS]) ([^A-Z]+) ([EWO]) ([^A-Z]*\d(?: '+)?)/.exec(addedUp(said, hasUnitsFirst));
  if (!place) return undefined;
  const [north, east] = [place[2], place[4]].map(withPoint);
  const [latitude, longitude] = [angleOf(north, north), angleOf(east, north)];
  if (latitude === undefined || longitude === undefined) return undefined;
  // The next sentence may start with a number, so the longitude gets no more decimals than the latitude has.
  const decimals = /\.(\d+)/.exec(latitude)?.[1].length ?? USUAL_DECIMALS;
  return `${place[1]} ${latitude} ${place[3]} ${longitude.replace(/\.\d+/, (all) => all.slice(0, decimals + 1))}`;
}

/** The places that a text spells out in English, German, Dutch or French, each rewritten in digits. */
export function* speltPlaces(text: string): Generator<string> {
  // `matchAll` copies its pattern, which takes longer than it does to find that a sentence has no match.
  for (const { index } of text.search(START) < 0 ? [] : text.matchAll(START)) {
    vocabularies ??= VOCABULARIES.map(vocabularyOf);
    const opening = folded(text.slice(index, index + OPENING_LENGTH));
    for (const vocabulary of vocabularies) {
      if (!vocabulary.opening.test(opening)) continue;
      const stretch = text.slice(index, index + MAX_LENGTH);
      // A number that starts the next sentence is no part of a place that is whole without it.
      const [sentence] = stretch.split(/(?<=[a-z]{2})[.!?]\s+(?=[A-Z][a-z])/);
      const place = inDigits(folded(sentence), vocabulary) ?? inDigits(folded(stretch), vocabulary);
      if (place !== undefined) yield place;
    }
  }
}
