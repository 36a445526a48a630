button-add = Pievienot spēlētāju

card-guest = Nav Telegram konta: izsauc skaļi vai iedod saiti, ar ko kontu piesaistīt.
button-guest-link = Saite telefonam
guest-link =
    Šo saiti drīkst saņemt tikai { $player }. Tā der vienreiz un piesaista kontu, kas to atver. Derīguma termiņš: { $until }.
    { $link }
add-ask-name = Ieraksti jaunā spēlētāja vārdu un uzvārdu. { $has_faculty ->
    [no] Vairākus
   *[yes] Aiz komata vari pierakstīt fakultāti; vairākus
} spēlētājus raksti katru savā rindā.
add-entered-before = { $name } jau ir sarakstā ar nr. { $number }.
add-left-before = { $name } bija sarakstā ar nr. { $number }, bet tagad nepiedalās. Lai to mainītu, sūti <code>/checkin { $number }</code>.
add-id-filled-in = { $player } jau ir sarakstā ar nr. { $number }; pierakstīju apliecības numuru.
add-left-out = ⚠ “{ $name }” izlaidu. { $why }
add-unused = ⚠ { $name }: “{ $text }” nesaglabāju.
add-namesake = { $name }{ $has_faculty ->
    [no] {""}
   *[yes] {" "}no šīs fakultātes
} jau ir sarakstā ar nr. { $number }. Vai šis ir cits cilvēks? Ja nav, atcel un sūti <code>/checkin { $number }</code>.
add-namesake-left = { $name } bija sarakstā ar nr. { $number }, bet tagad nepiedalās. Vai šis ir cits cilvēks? Ja nav, atcel un sūti <code>/checkin { $number }</code>.
button-add-anyway = Jā, pievienot citu
add-done = ✅ { $name } tagad ir sarakstā ar nr. { $number }.

staff-command-add = Pievienot viesi vai kavētāju: VĀRDS{ $has_faculty ->
    [no] {""}
   *[yes] , FAKULTĀTE
}
add-done-many = ✅ Pievienoti spēlētāji: { $count }, ar numuriem no { $first } līdz { $last }. Saraksts: /players
add-like-a-regular = ⚠ { $name } klubā ir jauns vārds, bet ļoti līdzīgs šim: { $regular }. Ja tas ir viens cilvēks, apvieno viņus (/regulars).
