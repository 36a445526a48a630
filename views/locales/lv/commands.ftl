## Command menus and /help

help-anyone = <b>Komandas</b>
help-referee = <b>Tiesnešiem</b>
help-organiser = <b>Organizatoriem</b>

command-me = Kā man veicas un kas tālāk
command-apply = Pieteikties turnīram
command-checkin = Esmu klāt
command-tables = Kas kur spēlē un kam jāgatavojas
command-standings = Apakšgrupu tabulas
command-bracket = Izslēgšanas spēles
command-faculties = Fakultāšu ieskaite
command-players = Kas piedalās
command-rules = Kā spēlē novusu
command-info = Laiks, vieta un organizatori
command-edit = Labot manus datus
command-withdraw = Izstāties no turnīra
command-language = Valoda · Language
command-privacy = Kas par mani tiek glabāts
command-forgetme = Dzēst manus datus
command-cancel = Atcelt iesākto
command-start = Sākt no sākuma
command-help = Visas komandas

staff-command-desk = Pults: visi galdi vienā ziņā
staff-command-result = Ievadīt rezultātu; var rakstīt: UZVARĒTĀJS ZAUDĒTĀJS KAULIŅI
staff-command-noshow = Ierakstīt neierašanos; var rakstīt: KAS_NEIERADĀS PRETINIEKS
staff-command-undo = Atsaukt manu pēdējo rezultātu
staff-command-correct = Labot jebkuru rezultātu
staff-command-checkin = Kuri vēl nav ieradušies; reģistrēt spēlētāju
staff-command-add = Pievienot viesi vai kavētāju: VĀRDS{ $has_faculty ->
    [no] {""}
   *[yes] , FAKULTĀTE
}
staff-command-withdraw = Izņemt spēlētāju no turnīra
staff-command-disqualify = Diskvalificēt spēlētāju
staff-command-table = Atvērt, slēgt vai pievienot galdu
staff-command-pause = Apturēt spēļu izsaukšanu
staff-command-resume = Atsākt spēļu izsaukšanu
staff-command-log = Kas ko darīja un kad
staff-command-settings = Laiks, vieta, galdi un rīkotāju noteikumi
staff-command-draw = Formāts, papildu laiks, izloze tagad vai no jauna
staff-command-shorten = Saīsināt plānu, lai paspētu laikā
staff-command-finish = Pabeigt turnīru tagad, ar uzvarētājiem
staff-command-announce = Uzrakstīt visiem
staff-command-staff = Uzaicināt vai noņemt tiesnešus un organizatorus
staff-command-export = Protokols, tabulas un plakāti
staff-command-diplomas = Diplomi pirmajām trim vietām
staff-command-here = Nosūti grupā, lai tabulas būtu tur
staff-command-new = Izveidot turnīru

## Buttons used all over

button-back = ‹ Atpakaļ
button-cancel = Atcelt
button-open-chat = Atvērt privāto čatu

cancelled = Labi, nekas nav mainīts.
nothing-to-cancel = Nav ko atcelt. /help parāda, ko es protu.
private-only = To labāk izdarīsim privātajā čatā.
language-question = Izvēlies valodu · Choose a language
language-set = Rakstīšu tev latviski. /help parāda, ko es protu.
apology = Piedod, man kaut kas nogāja greizi, un tas netika saglabāts. Mēģini vēlreiz; ja atkal neizdodas, jautā tiesnesim.

hint-unknown-command = Tādu komandu nezinu. Visas komandas: /help.
hint-unknown-text = To es nesapratu. /me parāda, kas tev tālāk, bet /help – ko es protu.
hint-only-text = Šeit varu izlasīt tikai tekstu.
hint-forwarded = Pārsūtītas ziņas neņemu vērā. Lūdzu, uzraksti to jaunā ziņā.
hint-edited = Labotas ziņas neņemu vērā. Lūdzu, sūti jaunu.
hint-edited-result = Labojot ziņu, rezultāts nemainās. Izmanto /correct vai savam pēdējam ierakstam /undo.
hint-confirm = Nospied pogu zemāk vai raksti “jā”, lai apstiprinātu.
hint-yes-or-no = Ko tu ar to domā? Nekas vēl nav izdarīts. Raksti “jā”, lai turpinātu, vai “nē”, lai atceltu, vai nospied pogu augstāk.
button-skip = Izlaist
hint-yes-to-what = Nezinu, uz kuru jautājumu tā ir atbilde, tāpēc nekas nav mainīts. Nospied pogu zem īstā jautājuma.
hint-question-ran-out = Kopš mana pēdējā jautājuma ir pagājušas vairāk nekā desmit minūtes, tāpēc to neuzskatīju par atbildi, un nekas nav mainīts. Sūti komandu vēlreiz; visas ir /help.
preview-lapsed = ↻ Šis jautājums vairs nebija spēkā, tāpēc tava atbilde neko nemainīja. Jautāju no jauna:
preview-changed = Nekas vēl nav izdarīts. Vispirms, lūdzu, pārbaudi:
already-confirmed = Tavu pirmo pieskārienu saņēmu un uz to atbildēju. Šis neko nemainīja.
