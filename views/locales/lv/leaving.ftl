button-withdraw = Izstāties

leave-confirm = Izstāties no turnīra? Tu atteiksies no savas vietas.
leave-already = Tu turnīrā jau vairs nepiedalies.
leave-passed-on = Tava spēle jau notiek. Tiklīdz tā būs noslēgta, tava dalība beigsies.
leave-in-mid-set = Tava spēle jau notiek, tāpēc vispirms tā jānoslēdz.
leave-confirm-playing = Izstāties no turnīra? Izspēlēto spēļu rezultāti paliks spēkā, bet { $format ->
    [swiss] nākamajās kārtās tevis nebūs, un jau salozētā spēlē tev ieskaitīs neierašanos, ja vien pārus nesaliks no jauna
    [round_robin] atlikušajās tev ieskaitīs neierašanos
   *[other] atlikušajās tev ieskaitīs neierašanos, un tālāk tu netiksi
}.
button-leave-confirm = Jā, izstāties
button-stay = Nē, palieku

entry-reinstated = Tu atkal piedalies turnīrā.
entry-withdrawn = Tiesnesis tevi izņēma no turnīra. Ja tā ir kļūda, pasaki tiesnesim: to var atsaukt.
entry-withdrawn-as-asked = Tava dalība tagad ir beigusies, kā lūdzi. Lai atgrieztos, jautā tiesnesim.

button-reinstate = Atjaunot dalību
withdraw-confirm = <b>{ $player }</b>: izņemt no turnīra?
withdraw-requested = <b>{ $player }</b> vēlas izstāties, un tas notiks, tiklīdz spēlei būs rezultāts. Vai izņemt jau tagad?
button-after-result = Gaidīt rezultātu
entry-stays = { $player } tomēr paliek turnīrā.
reinstate-confirm = <b>{ $player }</b>: atjaunot dalību turnīrā?
reinstate-effect-playing = Bez spēles piešķirtās uzvaras tiks atsauktas.
reinstate-effect-seat = { $player } tad zaudēs vietu izslēgšanas spēlēs.
reinstate-effect-late = Izloze notika bez šī dalībnieka, tāpēc viņu iekļaus kā kavētāju, un to nevar atsaukt.
withdraw-effect-playing = Izspēlēto spēļu rezultāti paliks spēkā; { $format ->
    [swiss] jau salozētā spēlē ieskaitīs neierašanos, ja vien pārus nesaliks no jauna
   *[other] atlikušajās ieskaitīs neierašanos
}.
withdraw-effect-at-table = Šobrīd spēlē pie { $table }. galda. Ja sets ir sācies, vispirms ievadi tā rezultātu (/result): padošanās ir zaudējums, nevis neierašanās.
button-withdraw-them = Jā, izņemt
button-stays = Nē, paliek
entry-left = <b>{ $player }</b> turnīrā vairs nepiedalās.
reinstated = { $player } atkal piedalās turnīrā.

refused-not_withdrawn = { $player } jau piedalās turnīrā.
refused-not_leaving = { $player } negaida izstāšanos, tāpēc nekas nav mainīts.
refused-being_erased = { $player } lūdza dzēst savus datus, un to nevar atsaukt.

log-Stayed = tomēr paliek: { $player }
log-Reinstated = atjaunoja dalību: { $player }

command-withdraw = Izstāties no turnīra
staff-command-withdraw = Izņemt spēlētāju no turnīra
sits-round-out = { $round }. kārta jau bija izsaukta, tāpēc tajā nebūs ne spēles, ne punktu.
leave-confirm-reserve = Vairs negaidīt rezervē? Tavi rezultāti un vieta paliks spēkā.
leave-no-way-back = ⚠ Pieteikšanās ir beigusies, tāpēc saviem spēkiem atgriezties nevarēsi: to varētu atļaut tikai tiesnesis.
leave-confirm-qualified = Izstāties no turnīra?
withdraw-effect-seat = Izspēlēto spēļu rezultāti paliks spēkā, bet vietu izslēgšanas spēlēs iegūs { $player }.
withdraw-effect-medal = ⚠ Medaļa jau ir nodrošināta, bet to nesaņem tas, kurš kādu spēli atstāj neizspēlētu, ja vien turnīrs nebeidzas pirms šīs spēles.
