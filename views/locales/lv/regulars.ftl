staff-command-regulars = Kluba spēlētāji: pieteikt ar vienu pieskārienu
button-regulars = Pastāvīgie spēlētāji
regulars-none = <b>Pastāvīgo spēlētāju vēl nav.</b> Visus, ko pieteiks no šī brīža, atcerēšos, un nākamreiz pietiks ar vienu pieskārienu.
regulars-arrivals = <b>Kas ir klāt?</b> Nospied uz vārda, lai spēlētāju pieteiktu un reģistrētu. Otrs pieskāriens to atsauc.
regulars-arrivals-late = <b>Pastāvīgie spēlētāji.</b> Izloze ir notikusi. Nospied uz vārda, lai pievienotu kavētāju vai atvērtu spēlētāja kartīti.
regulars-fee = <b>Kas ir samaksājis { $fee }?</b> Nospied uz vārda, lai atzīmētu samaksu un, ja vajag, spēlētāju pieteiktu. Otrs pieskāriens atzīmi noņem.
regulars-editing = <b>Pastāvīgie spēlētāji: { $count }.</b> Nospied uz vārda, lai pārdēvētu, apvienotu vai izņemtu no saraksta.
regulars-namesakes = ⚠ Vārds { $name } ir vairākiem, un viņu numuri šeit nav tie paši, kas turnīrā. Pārdēvē vienu zem “Labot sarakstu”, piemēram, pievienojot “jun.”.
regulars-key-here = { $mark } { $check_in ->
    [yes] Klāt
   *[no] Pieteikti
}: { $count }
regulars-key-expected = { $mark } Pieteikti, bet nav klāt: { $count }
regulars-key-waiting = { $mark } Gaidīšanas sarakstā: { $count }
regulars-key-paid = { $mark } Samaksājuši: { $count }{ $owing ->
    [0] {""}
   *[other] . { $check_in ->
        [yes] Klāt, bet vēl nav samaksājuši
       *[no] Vēl nav samaksājuši
    }: { $owing }
}
regulars-key-removed = { $mark } Izņemti no saraksta
button-last-time = Visi no iepriekšējās reizes ({ $count })
button-regulars-arrivals = Kas ir klāt
button-regulars-fee = Atzīmēt samaksu
button-regulars-editing = Labot sarakstu
button-new-player = Jauns spēlētājs
button-to-draw = Uz izlozi ›
regular-entered = Rīkotāji tevi pieteica turnīram.

regular-former-names = Citi vārda varianti: { $names }
regular-record = Nospēlētie turnīri: { $count }. { $account ->
    [yes] Ir Telegram.
   *[no] Nav Telegram.
}
regular-is-removed = Sarakstā vairs nav. Vietas sezonās paliek, un ar jaunu pieteikumu spēlētājs sarakstā atgriežas.
button-rename-regular = Pārdēvēt
button-remove-regular = Izņemt no saraksta
button-restore-regular = Atjaunot sarakstā
button-erase-regular = Dzēst pavisam…
regular-ask-name = <b>{ $regular }</b>: ieraksti jauno vārdu un uzvārdu. Tas būs redzams arī sezonu tabulās.
regular-same-as = Kurš ir tas pats cilvēks, kas <b>{ $regular }</b>? Tie, kas spēlējuši tajā pašā turnīrā, šeit nav.
regular-same-as-nobody = <b>{ $regular }</b> ar katru no pārējiem ir vienā turnīrā, tāpēc neviens nevar būt tas pats cilvēks.
regular-merge-confirm = <b>Vai tas ir viens cilvēks?</b> Tad vietas visās sezonās tiks apvienotas, un to nevar atsaukt.
regular-merge-accounts = Paliks tikai šī spēlētāja Telegram konts: { $regular }.
button-merge-as = Jā, kā { $regular }
regular-merged = Apvienots.
regular-erase-confirm = <b>{ $regular }</b>: dzēst no pastāvīgajiem spēlētājiem un no visiem turnīriem? Rezultāti un vietas paliks ar numuru. To nevar atsaukt. Ja cilvēks tikai vairs nenāk, pietiek ar “Izņemt no saraksta”.
button-erase-regular-confirm = Jā, dzēst
regular-erased = Izdzēsts.
regulars-arrivals-no-check-in = <b>Kas spēlēs?</b> Nospied uz vārda, lai spēlētāju pieteiktu. Tie, kam ir { $mark }, jau ir pieteikti, un pieskāriens viņus izņem.
