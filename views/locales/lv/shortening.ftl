cut-ends-it = Vairs nebūtu ko spēlēt, tāpēc turnīrs beigtos uzreiz, un uzvarētāji būtu šie:

overrun = ⚠ Šādā tempā spēles beigsies ap { $finish }, bet zāli slēdz { $closes }. Palīdzētu vēl viens galds (/table) vai vairāk laika (/settings).
overrun-over = ✅ Tagad spēlēm vajadzētu beigties laikā, ap { $finish }.
cuts-which = Šie saīsinājumi vēl ir godīgi. Izvēlies vienu, lai redzētu, ko tas mainītu.
cuts-none = Godīgi saīsināt vairs nevar: viss, ko varētu īsināt, jau ir sācies vai ir visīsākais.
cut-sets = { $stage ->
    [final] Fināls
    [playoff] Izslēgšanas spēles līdz finālam
   *[first_stage] Pirmā posma spēles
}: { $sets ->
    [one] viens sets
   *[other] { $sets } seti
}
button-cut = { $cut }, līdz { $finish }
cut-confirm = Mainīt plānu: <b>{ $cut }</b>? Visi, kurus tas skar, saņems ziņu, un to nevar atsaukt.
cut-drops = Šie jau bija tikuši tālāk, bet šo vietu zaudētu: { $names }.
cut-not-enough = ⚠ Tas ir pēc zāles slēgšanas ({ $closes }).
button-cut-confirm = Jā, saīsināt
cut-done = ✅ Plāns ir saīsināts, un iesaistītie ir saņēmuši ziņu.
shortened = ⏱ <b>Laika ir maz, tāpēc organizatori plānu saīsināja.</b> Tagad tas ir šāds: { $cut }.
button-finish = Pabeigt turnīru tagad

refused-cut_not_fair = Šo saīsinājumu vairs nevar izmantot, jo spēles ir tikušas tālāk. /shorten parāda, ko vēl var.

log-Shortened = saīsināja turnīru: { $cut }

staff-command-shorten = Saīsināt plānu, lai paspētu laikā
