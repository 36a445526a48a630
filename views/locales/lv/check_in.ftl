key-check-in = ✅ Esmu klāt
check-in-nudge = ⏰ Tava ierašanās vēl nav reģistrēta.
check-in-needed = Spēlēt varēs tikai tie, kas reģistrēsies.

entry-checked-in = Tiesnesis reģistrēja tavu ierašanos.
entry-check-in-undone = Tiesnesis atsauca tavu reģistrāciju.
entry-latecomer = { $format ->
    [groups] { $player } pievienojas { $group } apakšgrupai
   *[other] { $player } pievienojas turnīram
}, tāpēc tev būs par vienu spēli vairāk{ $plan ->
    [clock] , ja pietiks laika.
   *[full] {"."}
}

missing-title = { $count ->
    [0] <b>Visi ir klāt.</b>
   *[other] <b>Vēl trūkst: { $count }.</b> Nospied uz vārda, lai reģistrētu.
}
missing-unknown = Šajā turnīrā ierašanās nav jāreģistrē, tāpēc nezinu, kas ir klāt.
check-in-done = ✅ Ierašanās reģistrēta: { $player }.
check-in-undone = Reģistrācija atsaukta: { $player }.
button-undo-check-in = Atsaukt: { $name }
join-confirm = Izloze notika bez šī dalībnieka: <b>{ $player }</b>. { $format ->
    [knockout] Iekļaut izslēgšanas spēlēs? Kādam, kas vēl nav izsaukts, būs par vienu spēli vairāk
    [double_elimination] Iekļaut izslēgšanas spēlēs? Kādam, kas vēl nav izsaukts, būs par vienu spēli vairāk
    [swiss] Iekļaut no nākamās kārtas? Sākumā punktu nebūs
    [round_robin] Iekļaut turnīrā? Katram būs par vienu spēli vairāk
   *[groups] Iekļaut { $group } apakšgrupā? Katram tajā būs par vienu spēli vairāk
}, un to nevar atsaukt.
button-join = Jā, pievienot

refused-no_check_in = Šajā turnīrā reģistrācijas nav: izlozē piedalās visi, kam ir vieta. Vienkārši atnāc.
refused-check_in_not_open = Reģistrācija vēl nav sākusies. Sākums: { $when }.
refused-check_in_closed = Reģistrācija ir beigusies, un izloze ir notikusi. Ej pie tiesneša: kavētāji var pievienoties līdz izslēgšanas spēļu sākumam.
refused-check_in_needs_code = Lai reģistrētos, noskenē QR kodu pie tiesnešu galda vai palūdz turpat tiesnesim.
refused-not_checked_in = { $player }: ierašanās nav reģistrēta.

log-CheckInUndone = atsauca reģistrāciju: { $player }

command-checkin = Esmu klāt
staff-command-checkin = Kuri vēl nav ieradušies; reģistrēt spēlētāju
