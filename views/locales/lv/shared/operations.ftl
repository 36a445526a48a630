your-diploma = Tavs diploms. Apsveicam!

trouble-update = ⚠ Neizdevās apstrādāt ziņu (atjauninājums { $update }, { $kind }). Nekas no tās nav saglabāts, un sūtītājam palūdzu mēģināt vēlreiz. Sīkāk – bota žurnālā serverī.
trouble-job = ⚠ Viens no maniem uzdevumiem neizdevās ({ $job }, { $kind }). Turnīrs turpinās; sīkāk – bota žurnālā serverī.
trouble-notice = ⚠ Vienu ziņu man neizdevās sagatavot, tāpēc kāds par izmaiņām neuzzināja. Pašas izmaiņas ir saglabātas; sīkāk servera žurnālā.

operations-restored = ⚠ <b>Mana datubāze ir atjaunota no rezerves kopijas</b> ({ $when }). Par vēlākiem pieteikumiem, ierašanos un rezultātiem es neko nezinu: tie jāiesūta vēlreiz. Ziņas, kas tobrīd gaidīja rindā, var pienākt divreiz.
operations-new-bot = ⚠ <b>Turnīrs ir pārcelts uz šo botu.</b> Visi pieteikumi un rezultāti ir saglabāti, taču rakstīt varu tikai tiem, kas ar mani ir sākuši sarunu. Pievieno mani grupas čatam kā administratoru, padalies ar manu saiti un izdrukā plakātus no jauna.
operations-clock-error = { $way ->
    [fast] steidzas
   *[slow] atpaliek
} par { $hours ->
    [0] { $minutes } min
   *[other] { $hours } h { $minutes } min
}
operations-clock-wrong = ⚠ Datoram, kurā es darbojos, pulkstenis { operations-clock-error }. Es vados pēc Telegram laika, tāpēc grafiks paliek spēkā. Tomēr, lūdzu, noregulē pulksteni.

operations-was-away =
    ⚠ <b>Es nebiju sasniedzams apmēram { $hours } h</b> (sākums: { $since }).
    Telegram ziņas glabā tikai diennakti, tāpēc senākās ir zudušas (robeža: { $until }), tāpat arī pogu pieskārieni. Palūdz { $audience ->
        [club] spēlētājiem
       *[students] studentiem
    }, kas nesaņēma atbildi, uzrakstīt vēlreiz.{ $forms ->
        [0] {""}
       *[other] {" "}Cilvēki ar nepabeigtu pieteikumu, kurus aicinu turpināt: { $forms }.
    }
operations-form-open = Kādu laiku biju izslēgts vai bez interneta un, iespējams, nesaņēmu tavu pēdējo atbildi. Tavs pieteikums vēl nav nosūtīts: turpini ar /apply.

operations-backup-caption = Visas datubāzes rezerves kopija. Tajā ir vārdi un { $has_student_id ->
    [no] citi personas dati
   *[yes] studentu apliecību numuri
}, tāpēc nedod to nevienam, izņemot nākamo organizatoru.
operations-backup-too-big = Datubāze ir lielāka par 50 MB, un tik lielu failu Telegram man neļauj nosūtīt. Manā datorā izpildi <code>novuss-bot backup copy.db</code>.

apology = Piedod, man kaut kas nogāja greizi, un tas netika saglabāts. Mēģini vēlreiz; ja atkal neizdodas, jautā tiesnesim.
trouble-message = ⚠ Telegram nepieņēma kaut ko, ko sūtīju { $chat ->
    [group] uz grupas čatu
    [named] uz privātu čatu ({ $name })
   *[other] uz privātu čatu
}, un atbildēja <code>{ $why }</code>. Turpinu bez tā; par šo iemeslu ziņošu ne biežāk kā reizi stundā.
trouble-document = ⚠ Neizdevās sagatavot šo dokumentu: <b>{ $document }</b>. Rezultāti ir drošībā, un viss pārējais turpinās. Iespējams, manam datoram trūkst atmiņas; sīkāk – tā žurnālā. Ar /export vari mēģināt vēlreiz vai saņemt datubāzi, lai dokumentu sagatavotu citā datorā.
document-failed = Atvaino, neizdevās sagatavot šo dokumentu: { $document }.
operations-stray-boards = ⚠ Grupas čatā vēl var būt piespraustas manas novecojušās tabulas, kurām es netieku klāt. Atspraud tur visas manas tabulas un tad nosūti tajā čatā <code>/here@{ $bot }</code>: aktuālās es piespraudīšu no jauna.
operations-file-not-served = <b>Nekas netika importēts, taču tavs fails nav vainīgs:</b> Bot API serveris to neizsniedza. Mēģini vēlreiz. Ja es lietoju pašu uzturētu serveri (<code>NOVUSS_API_URL</code>), tas failus neizsniedz: palaid manā datorā <code>novuss-bot import FAILS</code>.
