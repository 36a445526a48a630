hint-application-open = Tavs pieteikums vēl nav nosūtīts. Turpini zemāk vai atcel to ar /cancel.

button-go-ahead = Jā, turpināt

search-ask = Ieraksti spēlētāja numuru vai daļu no vārda.

button-older = Senāki ›
button-newer = ‹ Jaunāki

here-hint = Lai turnīra paziņojumi un tabulas būtu šajā grupā, organizatoram jānospiež /here@{ $bot }
here-in-channel = Kanālā es neredzu, kas raksta, tāpēc komandas šeit nepieņemu. Lai būtu tabulas, pievieno mani grupai un nosūti tur <code>/here@{ $bot }</code>.

help-anyone = <b>Komandas</b>
help-referee = <b>Tiesnešiem</b>
help-organiser = <b>Organizatoriem</b>

button-back = ‹ Atpakaļ
button-cancel = Atcelt
button-open-chat = Atvērt privāto čatu
private-only = To labāk izdarīsim privātajā čatā.
hint-unknown-command = Tādu komandu nezinu. Visas komandas: /help.
hint-unknown-text = To es nesapratu. /me parāda, kas tev tālāk, bet /help – ko es protu.
hint-only-text = Šeit varu izlasīt tikai tekstu.
hint-forwarded = Pārsūtītas ziņas neņemu vērā. Lūdzu, uzraksti to jaunā ziņā.
hint-edited = Labotas ziņas neņemu vērā. Lūdzu, sūti jaunu.
hint-edited-result = Labojot ziņu, rezultāts nemainās. Izmanto /correct vai savam pēdējam ierakstam /undo.
hint-yes-or-no = Ko tu ar to domā? Nekas vēl nav izdarīts. Raksti “jā”, lai turpinātu, vai “nē”, lai atceltu, vai nospied pogu augstāk.
hint-not-an-answer = Šo vārdu par atbildi neuzskatīju, tāpēc nekas nav mainīts. Atbildi uz manu jautājumu vai atcel to ar /cancel.
hint-yes-to-what = Nezinu, uz kuru jautājumu tā ir atbilde, tāpēc nekas nav mainīts. Nospied pogu zem īstā jautājuma.
hint-question-ran-out = Kopš mana pēdējā jautājuma ir pagājušas vairāk nekā desmit minūtes, tāpēc to neuzskatīju par atbildi, un nekas nav mainīts. Sūti komandu vēlreiz; visas ir /help.
preview-lapsed = ↻ Šis jautājums vairs nebija spēkā, tāpēc tava atbilde neko nemainīja. Jautāju no jauna:
preview-changed = Nekas vēl nav izdarīts. Vispirms, lūdzu, pārbaudi:
already-confirmed = Tavu pirmo pieskārienu saņēmu un uz to atbildēju. Šis neko nemainīja.

command-help = Visas komandas
