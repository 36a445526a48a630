language-question = Izvēlies valodu · Choose a language
language-set = Rakstīšu tev latviski. /help parāda, ko es protu.

command-language = Valoda · Language
