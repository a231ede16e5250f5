// What German signals are full of, and prose is not. The machine had no digits and no umlauts, so all of it is spelt out.

const NUMBERS = 'null eins zwo drei vier fuenf fuenef seqs sechs sieben aqt acht neun zehn hundert';
const PLACES_AND_TIMES = `nord sued ost west nordost nordwest suedost suedwest noerdliq suedliq ostwaerts westliq riqtung standort
  stellung quadrat kurs fahrt grad hoehe strasze bruecke raum absqnitt uhr heute morgen naqt sofort`;
const FORCES = `armee korps division regiment bataillon kompanie abteilung gruppe stab kommandeur befehlshaber fuehrer infanterie
  artillerie panzer flieger flugzeug flotte boot geleit zerstoerer feind gegner eigene kraefte`;
const REPORTS = `angriff aufklaerung meldung melden befehl funkspruq lage verluste munition betriebsstoff verpflegung verbindung
  wetter wind siqt erreiqt besetzt erbitte ueber fuer zurueck von an`;

/** Numbers are in nearly every signal, so each counts several times. */
export const SIGNAL_WORDS: readonly string[] = [NUMBERS, NUMBERS, NUMBERS, PLACES_AND_TIMES, FORCES, REPORTS].flatMap(
  (words) => words.split(/\s+/),
);
