about-title = 🎱 <b>{ $name }</b>
about-venue = Kur: { $venue }
about-start = Pirmās spēles: { $when }
about-check-in = Reģistrācija: { $opens } – { $closes }
about-apply-until = Pieteikšanās termiņš: { $when }
about-form = Nav Telegram? <a href="{ $url }">Piesakies tīmekļa anketā</a>.
about-form-only = <b>Piesakies šeit:</b> { $url }
about-applications-closed = Pieteikšanās ir beigusies (termiņš: { $when }).
about-organisers = Organizē: { $organisers }
about-prizes = Balvas: { $prizes }
about-contact = Jautājumi: { $contact }
about-regulation = <a href="{ $url }">Lasīt nolikumu</a>
about-back-on-the-day = Turnīra diena ir klāt. Atsūti man anketas atbilžu tabulu kā failu, ja tas vēl nav izdarīts. Tad padalies ar šo saiti, lai spēlētāji izsaukumus saņemtu lietotnē Telegram: { $link }
about-commitments =
    <b>Godīga izloze.</b> Nejaušību nosaka divas slepenas sēklas: viena izlozei, otra lozēm. Tās ir fiksētas jau iepriekš, un vēlāk ikviens to var pārbaudīt pēc SHA-256 nospiedumiem.
    Izloze: <code>{ $draw }</code>
    Lozes: <code>{ $lots }</code>
about-draw-seed = { $number }. izlozes sēkla: <code>{ $seed }</code>
about-lots-seed = Lozēšanas sēkla: <code>{ $seed }</code>
button-seeds = Godīga izloze
welcome-open = Spēlēt var { $audience ->
    [club] ikviens
   *[students] ikviens RTU students
}, viens pret vienu. Novuss tev ir kas jauns? /rules to izskaidros minūtes laikā.
welcome-closed = Tev nav pieteikuma. Ja tomēr gribi spēlēt, jautā tiesnesim uz vietas. Spēlēm vari sekot ar /tables un /standings.
welcome-over = Turnīrs ir beidzies. Rezultāti: /standings.
button-apply = Pieteikties
button-claim = Jau pieteicos tīmekļa anketā
players-none = Dalībnieku vēl nav.
players-title = <b>Dalībnieki: { $count }{ $cap ->
    [0] {""}
   *[other] {" "}no { $cap }
}</b>
players-waiting = <b>Gaidīšanas saraksts</b>

button-review = Skatīt pieteikumus

command-players = Kas piedalās
command-info = Laiks, vieta un organizatori
about-lots-revealed = <b>Godīgas lozes.</b> To sēkla bija fiksēta jau iepriekš un tagad ir publiska. Ar to ikviens var pārbaudīt, ko izšķīra loze: skati /rules_izloze.
