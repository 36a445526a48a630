detail-name = Vārds
detail-line-name = Vārds, uzvārds: { $value }
apply-ask-name = { $steps ->
    [1] {""}
   *[other] <b>{ $step }/{ $steps }</b>{" "}
}Kāds ir tavs vārds un uzvārds? Raksti tā, kā tam jābūt diplomā.
hint-name = Vārdā jābūt no 2 līdz 80 rakstzīmēm un vismaz vienam burtam.
edit-ask-name = Ieraksti vārdu un uzvārdu.

detail-faculty = Fakultāte
detail-line-faculty = Fakultāte: { $value }
apply-ask-faculty = <b>{ $step }/{ $steps }</b> Kurā fakultātē tu studē?
hint-faculty = Tādas fakultātes sarakstā nav. Izvēlies kādu no šīm.
edit-ask-faculty = Izvēlies fakultāti.
add-ask-faculty = Kuru fakultāti pārstāv { $name }?
doc-column-faculty = Fakultāte
lacking-faculty = Dalībnieki bez fakultātes: { $count }. Viņu punktus nevienai neieskaitīs.
all-given-faculty = ✅ Visiem dalībniekiem ir norādīta fakultāte.
button-give-faculty = Norādīt fakultātes

detail-student_id = Apliecība
detail-line-student_id = Apliecības nr.: { $value }
apply-ask-student_id = <b>{ $step }/{ $steps }</b> Ieraksti savas studenta apliecības numuru. Tas izskatās šādi: 000RDB000.
hint-student_id = Apliecības numurā ir burti un cipari, ne vairāk kā 32.
edit-ask-student_id = Ieraksti studenta apliecības numuru.
doc-column-student_id = Apliecības nr.

detail-category = Kategorija
detail-line-category = Kategorija: { $value }
apply-ask-category = <b>{ $step }/{ $steps }</b> Kura ir tava kategorija? Katras kategorijas trīs labākie saņem diplomus.
button-no-category = Bez kategorijas
hint-category = Tādas kategorijas sarakstā nav. Izvēlies kādu no šīm.
edit-ask-category = Izvēlies kategoriju.
add-ask-category = Kurā kategorijā spēlē { $name }?
doc-column-category = Kategorija
lacking-category = Dalībnieki bez kategorijas: { $count }. Viņi spēlē tikai kopvērtējumā.
all-given-category = ✅ Visiem dalībniekiem ir norādīta kategorija.
button-give-category = Norādīt trūkstošās kategorijas

detail-rating = Reitings
detail-line-rating = Reitings: { $value }
button-no-rating = Bez reitinga
hint-rating = Reitings ir skaitlis, piemēram, 1850 vai 72,5.
edit-ask-rating = Ieraksti reitingu. Augstāko izsēj pirmo.
doc-column-rating = Reitings
