apply-ask-name = { $steps ->
    [1] {""}
   *[other] <b>{ $step }/{ $steps }</b>{" "}
}Kāds ir tavs vārds un uzvārds? Raksti tā, kā tam jābūt diplomā.
apply-ask-faculty = <b>{ $step }/{ $steps }</b> Kurā fakultātē tu studē?
apply-ask-student_id = <b>{ $step }/{ $steps }</b> Ieraksti savas studenta apliecības numuru. Tas izskatās šādi: 000RDB000.
apply-ask-category = <b>{ $step }/{ $steps }</b> Kura ir tava kategorija? Katras kategorijas trīs labākie saņem diplomus.
button-no-category = Bez kategorijas
hint-name = Vārdā jābūt no 2 līdz 80 rakstzīmēm un vismaz vienam burtam.
hint-faculty = Tādas fakultātes sarakstā nav. Izvēlies kādu no šīm.
hint-student_id = Apliecības numurā ir burti un cipari, ne vairāk kā 32.
hint-category = Tādas kategorijas sarakstā nav. Izvēlies kādu no šīm.
details-name = Vārds, uzvārds: { $name }
details-faculty = Fakultāte: { $faculty }
details-student-id = Apliecības nr.: { $id }
details-category = Kategorija: { $category }
button-field-name = Vārds
button-field-faculty = Fakultāte
button-field-student_id = Apliecība
button-field-category = Kategorija
edit-ask-name = Ieraksti vārdu un uzvārdu.
edit-ask-faculty = Izvēlies fakultāti.
edit-ask-student_id = Ieraksti studenta apliecības numuru.
edit-ask-category = Izvēlies kategoriju.

add-ask-faculty = Kuru fakultāti pārstāv { $name }?
add-ask-category = Kurā kategorijā spēlē { $name }?
