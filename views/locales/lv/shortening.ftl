cut-ends-it = Vairs nebūtu ko spēlēt, tāpēc turnīrs beigtos uzreiz, un uzvarētāji būtu šie:
overrun = ⚠ Šādā tempā spēles beigsies ap { $finish }{ $is_late ->
    [yes] , bet zāli slēdz { $closes }
   *[no] . Līdz zāles slēgšanai ({ $closes }) rezerve ir par mazu
}. Palīdzētu vēl viens galds (/table) vai vairāk laika (/settings).
cuts-which = Izvēlies saīsinājumu, lai redzētu, ko tas mainītu.
cuts-first-is-enough = Pirmā poga ir saudzīgākais veids, kā paspēt laikā. Pieskaries tai, lai redzētu, ko tā mainītu.
cuts-first-is-quickest = Ar saīsināšanu var nepietikt. Pirmā poga ļauj beigt visātrāk, un uzvarētājus tomēr izšķir spēles.
cuts-none = Saīsināt vairs nav ko. Var spēlēt tālāk, un /finish jebkurā brīdī nosauc uzvarētājus.
cut-clock = { $format ->
    [swiss] Tikai kārtas, kam pietiek laika
   *[other] Tikai spēles, kam pietiek laika
}
clock-rule = { $format ->
    [swiss] Jaunu kārtu sāk tikai tad, ja turnīrs vēl beigtos laikā.
    [round_robin] Spēles izsauc, kamēr tās var paspēt laikā, un pēc tam tikai tās, bez kurām tabula nebūtu godīga. Atlikušās atkrīt.
   *[other] Apakšgrupu spēles izsauc, kamēr izslēgšanas spēles vēl var paspēt laikā, un pēc tam tikai tās, bez kurām apakšgrupa nebūtu godīga. Atlikušās atkrīt, un izslēgšanas spēles notiek pilnībā.
}
clock-yours = { $count ->
    [1] Tādēļ var atkrist tava spēle. Pretinieks: { $names }.
   *[other] Tādēļ var atkrist tavas pēdējās spēles. Vēl neizspēlētie pretinieki: { $names }.
}
cut-confirm = Mainīt plānu: <b>{ $cut }</b>? Visi, kurus tas skar, saņems ziņu{ $is_final ->
    [yes] , un to nevar atsaukt.
   *[no] {"."}
}
cut-is-revocable = Kamēr nekas nav atkritis, to var atsaukt ar /shorten.
cut-not-enough = { $is_late ->
    [yes] ⚠ Tas ir pēc zāles slēgšanas ({ $closes }).
   *[no] ⚠ Līdz zāles slēgšanai ({ $closes }) rezerve ir maza.
}
button-play-on = Spēlēt tālāk pēc plāna
button-clock-back = Tomēr izspēlēt visu
clock-back-confirm = Tomēr izspēlēt visu plānu, lai cik vēls būtu? Spēlētāji saņems ziņu.
button-clock-back-confirm = Jā, izspēlēt visu
clock-taken-back = ▶️ Laika dēļ tomēr nekas neatkritīs.
matches-dropped = ⏱ <b>Visām { $format ->
    [round_robin] spēlēm
   *[other] apakšgrupu spēlēm
} laika nepietiek.</b> Atkritušās spēles: { $count }.
matches-dropped-yours = ⏱ Laika vairs nav, tāpēc atkrīt spēles ar šiem pretiniekiem: { $names }.
rounds-dropped = ⏱ <b>{ $last }. kārta ir pēdējā</b> (plānotas bija { $planned }): nākamajai laika nepietiek.
button-add-round = Vēl viena kārta
add-round-confirm = Spēlēt vēl vienu kārtu, tātad <b>kopā { $rounds }</b>? Visi saņems ziņu.
button-add-round-confirm = Jā, pievienot kārtu
round-added = ➕ Būs vēl viena kārta: <b>kopā { $rounds }</b>.
doc-matches-dropped = Laika trūkuma dēļ atkritušās spēles: { $count }

overrun-over = ✅ Tagad spēlēm vajadzētu beigties laikā, ap { $finish }.
cut-sets = { $stage ->
    [final] Fināls
    [playoff] Izslēgšanas spēles līdz finālam
   *[first_stage] Pirmā posma spēles
}: { $sets ->
    [one] viens sets
   *[other] { $sets } seti
}
button-cut = { $cut }, līdz { $finish }
cut-drops = Šie jau bija tikuši tālāk, bet šo vietu zaudētu: { $names }.
button-cut-confirm = Jā, saīsināt
cut-done = ✅ Plāns ir saīsināts, un iesaistītie ir saņēmuši ziņu.
shortened = ⏱ <b>Laika ir maz, tāpēc organizatori plānu saīsināja.</b> Tagad tas ir šāds: { $cut }.
button-finish = Pabeigt turnīru tagad

refused-cut_not_fair = Šo saīsinājumu vairs nevar izmantot, jo spēles ir tikušas tālāk. /shorten parāda, ko vēl var.
refused-clock_has_cut = Laika dēļ kaut kas jau ir atkritis, tāpēc šis saīsinājums paliek spēkā.
refused-no_round_to_add = Šo kārtu vairs nevar pievienot. /shorten parāda, ko vēl var.
refused-match_dropped = { $match } laika dēļ atkrita un skaitās neizšķirta. Tai nevar ievadīt rezultātu.

log-Shortened = saīsināja turnīru: { $cut }
log-ClockTakenBack = atsauca saīsināšanu pēc pulksteņa
log-MatchesDropped = atcēla spēles, kurām nepietika laika
log-RoundsDropped = laika trūkuma dēļ noteica { $last }. kārtu par pēdējo (no { $planned })
log-RoundAdded = pievienoja { $rounds }. kārtu

staff-command-shorten = Saīsināt plānu, lai paspētu laikā
cut-second-final = Bez otrā fināla
cut-ends-a-field = Vienā no turnīriem vairs nebūtu ko spēlēt, tāpēc tā uzvarētāji būtu zināmi uzreiz:
clock-cost = Vēl nesāktās { $format ->
    [round_robin] spēles
   *[other] apakšgrupu spēles
}: { $waiting }. Šādā tempā no tām atkritīs <b>apmēram { $count }</b>.
