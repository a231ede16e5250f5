const EXAMPLES = {
  codebreaker: [
    ['codebreaker -t "Phhw ph dw wkh rog plou"', 'crack a text that you know nothing about'],
    ['codebreaker --each --json hints.txt', 'a key for every line, as JSON Lines'],
    ['codebreaker xiangliu intercepts.txt', 'a Caesar batch, by its frequent words'],
    ['codebreaker encode --shift 3 -t "Hello"', 'make a puzzle'],
    ['codebreaker help crack', "a command's options"],
  ],
  crack: [
    ['codebreaker -t "Khoor, zruog"', ''],
    ['codebreaker --top 5 --explain -t "Vxsshu"', 'the runners-up, and the evidence'],
    ['codebreaker --crib "flag{" challenge.txt', 'require a known fragment'],
    ['codebreaker --crib-at start=Dear --crib harbour letter.txt', 'several, and one in its place'],
    ['codebreaker --key length=7 puzzle.txt', 'a part of the key'],
    ["codebreaker --cipher vigenere --key 'LA??ERN' puzzle.txt", 'the key, with gaps'],
    ['codebreaker --pin X=e --pin Q=t cryptogram.txt', 'fix letters of a substitution'],
    ['codebreaker --each --column hint caches.csv', 'the same table, with the plaintext added'],
    ['tail -f radio.log | codebreaker --each', 'answer each line as it arrives'],
  ],
  phoenix: [
    ['codebreaker phoenix -t "Pqfsbujpo Qipfojy jt po"', ''],
    ['codebreaker phoenix --crib "Dear Ada" letters.txt', ''],
  ],
  orthos: [
    ['codebreaker orthos -t "Psuipt jt uif pqfsbujpo"', ''],
    ['codebreaker orthos --word harbour --word tide batch.txt', ''],
  ],
  xiangliu: [
    ['codebreaker xiangliu -t "Wkh nhb lv lq wkh vkhg"', ''],
    ['codebreaker xiangliu --words /usr/share/dict/words batch.txt', ''],
    ['codebreaker xiangliu --column message --batch-by station log.csv', ''],
  ],
  encode: [
    ['codebreaker encode --shift 3 -t "Supper is ready"', ''],
    ['codebreaker encode --cipher vigenere --key OAK letter.txt', ''],
    ['codebreaker encode --cipher columnar --random-key --groups 5 letter.txt', ''],
    ['codebreaker encode --shift 5 --alphabet ru -t "Привет"', ''],
  ],
  decode: [
    ['codebreaker decode --shift 3 -t "Vxsshu lv uhdgb"', ''],
    ['codebreaker decode --cipher railfence --key 4 -t FTEHOWHVRTLOEINRLRO', ''],
    ['codebreaker decode --cipher base64,caesar --key 3 -t S2hvb3I=', ''],
  ],
  train: [
    ['codebreaker train books/*.txt --code eo --name Esperanto -o eo.model', ''],
    ['codebreaker --model eo.model secret.txt', ''],
  ],
  web: [['codebreaker web --port 8080', '']],
};

export const EXIT_HELP =
  '\nExit status: 0 when cracked, 1 when something stayed uncracked or tied, 2 on an error, 130 after Ctrl-C.';

function listing(title: string, rows: string[][]): string {
  const width = Math.max(...rows.map(([first]) => first.length));
  return `\n${title}:\n${rows.map(([first, second]) => `  ${first.padEnd(width)}  ${second}`.trimEnd()).join('\n')}`;
}

export function examplesOf(command: string): string {
  const rows = EXAMPLES[command as keyof typeof EXAMPLES].map(([line, remark]) => [line, remark && `# ${remark}`]);
  return listing('Examples', rows);
}
