import type { LanguagePack } from 'codebreaker';
import de from 'codebreaker/languages/de';
import el from 'codebreaker/languages/el';
import en from 'codebreaker/languages/en';
import es from 'codebreaker/languages/es';
import fr from 'codebreaker/languages/fr';
import it from 'codebreaker/languages/it';
import la from 'codebreaker/languages/la';
import nl from 'codebreaker/languages/nl';
import pl from 'codebreaker/languages/pl';
import pt from 'codebreaker/languages/pt';
import ru from 'codebreaker/languages/ru';
import sv from 'codebreaker/languages/sv';
import tr from 'codebreaker/languages/tr';
import uk from 'codebreaker/languages/uk';

export const models: LanguagePack[] = [en, de, fr, es, it, pt, nl, la, pl, sv, tr, ru, uk, el];
