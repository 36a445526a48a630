staff-title = <b>Tiesneši un organizatori</b>
staff-row = { $name } · { $role ->
    [organiser] organizē
   *[referee] tiesā
}
button-invite-referee = Aicināt tiesnesi
button-invite-organiser = Aicināt organizatoru
staff-invitation =
    Nosūti šo saiti vienam cilvēkam. Kas to atvērs pirmais, saņems { $role ->
        [organiser] organizatora
       *[referee] tiesneša
    } tiesības. Derīguma termiņš: { $until }.
    { $link }
button-dismiss = Noņemt: { $name }
staff-dismiss-confirm = <b>{ $name }</b>: noņemt tiesības? Viss ievadītais paliks.
button-remove = Jā, noņemt
staff-dismissed = { $name } vairs nav starp tiesnešiem un organizatoriem.
staff-you-were-removed = Organizators tevi izņēma no tiesnešu un organizatoru saraksta.

staff-command-staff = Uzaicināt vai noņemt tiesnešus un organizatorus
