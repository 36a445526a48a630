language-question = Choose a language · Izvēlies valodu
language-set = I will write to you in English. /help lists what I can do.

command-language = Language · Valoda
