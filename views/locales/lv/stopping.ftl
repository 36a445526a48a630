tables-resumed = ▶️ Spēles turpinās.

button-resume = Atsākt spēles

finish-confirm = <b>Pabeigt turnīru tagad?</b> { $unplayed ->
    [zero] Netiks izspēlētas { $unplayed } spēles
    [one] Netiks izspēlēta { $unplayed } spēle
   *[other] Netiks izspēlētas { $unplayed } spēles
}{ $running ->
    [0] {""}
   *[other] , un spēles pie galdiem tiks pārtrauktas
}. Uzvarētāji būtu:
finish-how = Medaļai vajag uzvaru vai neizšķirtu pie galda. Tad būs diplomi. /resume to atsauc.
button-finish-confirm = Jā, pabeigt tagad
button-finish-after = Pabeigt pēc { $running ->
    [1] iesāktās spēles
   *[other] iesāktajām spēlēm
}
end-awaited = ⏱ <b>Turnīrs beigsies līdz ar iesāktajām spēlēm.</b> Jaunas netiek izsauktas.
end-awaited-note = ⏱ Taču turnīrs tūlīt beigsies: jaunas spēles izsauks tikai tad, ja organizators nosūtīs /resume.
end-awaited-back = /resume to atsauc.
finish-done = ✅ Turnīrs ir beidzies. /resume to atsauc.
ended-early = ⏱ <b>Organizatori turnīru pabeidza pirms laika.</b> Neizspēlētās spēles atkrīt, un vietas nosaka izspēlētais.
match-dropped = ✋ <b>Pārtrauciet spēli:</b> { $match } netiks ieskaitīta.
unfinish-confirm = Atsaukt pabeigšanu un turpināt spēlēt? Paziņotie uzvarētāji un diplomi vairs nebūs spēkā. Lozēšanas sēkla jau ir publiska.
button-unfinish = Jā, turpināt
end-called-off = ▶️ <b>Turnīrs tomēr turpinās.</b> /me parāda, kas tev tālāk.
end-taken-back = ▶️ <b>Turnīrs tomēr turpinās,</b> tāpēc paziņotās vietas vairs nav spēkā. /me parāda, kas tev tālāk.

refused-nothing_played = Vēl nav izspēlēta neviena spēle, tāpēc vietas nevar noteikt. Turnīru var atcelt ar /settings.
refused-not_ended_early = Turnīrs nav pabeigts pirms laika, tāpēc nav ko atsaukt. Nekas nav mainīts.
refused-already_paused = Spēles jau ir apturētas. Atsākt var ar /resume.
refused-not_paused = Spēles nav apturētas.
refused-organisers_only = To var darīt tikai organizatori. Palūdz kādam no viņiem.

log-EndedEarly = pabeidza turnīru pirms laika
log-EndAwaited = nolēma pabeigt turnīru pēc iesāktajām spēlēm
log-EndCalledOff = nolēma tomēr turpināt spēles
log-EndTakenBack = atsauca turnīra pabeigšanu
log-Paused = apturēja spēles
log-Resumed = atsāka spēles

staff-command-pause = Apturēt spēļu izsaukšanu
staff-command-resume = Atsākt spēļu izsaukšanu
staff-command-finish = Pabeigt turnīru tagad, ar uzvarētājiem
refused-end_awaited = Tagad to nevar: turnīrs beigsies līdz ar iesāktajām spēlēm. Organizators to var atsaukt ar /resume.
refused-no_need_to_leave = Tagad nevienam nav jāizstājas: jaunas spēles netiek izsauktas, un, aizejot mājās, vieta saglabājas. Spēlei, kas ir pie galda, rezultāts tomēr vajadzīgs.
winners-would-be = Uzvarētāji būtu:
winners-would-fall = ⚠ Spēles turpinātos, un par jau paziņotām vietām atkal būtu jācīnās.
