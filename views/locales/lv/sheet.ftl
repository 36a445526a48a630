## The file

sheet-empty = Fails ir tukšs. Lejupielādē atbildes vēlreiz.
sheet-too-large = Fails ir lielāks par { $megabytes } MB. Iekopē jaunā failā tikai pieteikumu sarakstu.
sheet-unpacks-too-large = Failā ir pārāk daudz daļu, vai arī atpakots tas pārsniedz { $megabytes } MB. Iekopē jaunā failā tikai pieteikumu sarakstu.
sheet-too-many-worksheets = Darbgrāmatā ir vairāk nekā { $limit } darblapu. Iekopē jaunā failā tikai pieteikumu sarakstu.
sheet-too-many-cells = Darbgrāmatā ir pārāk daudz šūnu, iespējams, tukšu, bet formatētu. Iekopē jaunā failā tikai pieteikumu sarakstu.
sheet-too-many-rows = Tabulā ir vairāk nekā { $limit } aizpildītu rindu. Atstāj tikai šī turnīra pieteikumus vai sadali failu.
sheet-too-long = Tabula turpinās aiz { $limit }. rindas, iespējams, ar tukšām rindām. Iekopē jaunā failā tikai aizpildītās rindas.
sheet-old-excel = Šis ir veca formāta Office fails, piemēram, XLS, vai fails ar paroli. Saglabā to kā XLSX vai CSV bez paroles.
sheet-other-format = Fails ir { $file_kind } formātā, ko nevaru nolasīt. Saglabā atbildes kā XLSX vai CSV.
sheet-archive = Šī nav ne XLSX darbgrāmata, ne ZIP arhīvs ar tieši vienu CSV failu. Atpako to un izmanto tikai pieteikumu sarakstu XLSX vai CSV formātā.
sheet-not-a-table = Fails nav ne teksts, ne darbgrāmata. Saglabā atbildes kā XLSX vai CSV.
sheet-damaged = Fails ir bojāts, nepilnīgs vai aizsargāts ar paroli. Lejupielādē to vēlreiz vai atver un saglabā kā CSV UTF-8.
sheet-encoding = Nevaru noteikt faila kodējumu, tāpēc vārdi varētu tikt sakropļoti. Saglabā to kā CSV UTF-8 vai XLSX.
sheet-rival-worksheets = Darblapās „{ $first }” un „{ $second }” ir atšķirīgi pieteikumi. Apvieno tos vienā darblapā vai arī izdzēs vai paslēp lieko.

## The header

sheet-no-header = Nevaru noteikt, kurā kolonnā ir vārdi. Ieraksti virs pieteikumiem virsrakstus: „Vārds, uzvārds”{ $has_faculty ->
    [no] { $has_student_id ->
        [no] {""}
       *[yes] {" "}un, ja tāda kolonna ir, „Studenta apliecības nr.”
    }
   *[yes] {" "}un, ja tādas kolonnas ir, „Fakultāte”{ $has_student_id ->
        [no] {""}
       *[yes] {" "}un „Studenta apliecības nr.”
    }
}.
sheet-no-name-column = { $row }. rinda: starp virsrakstiem „{ $value }” nav vārda kolonnas. Nosauc vienu kolonnu „Vārds, uzvārds” vai divas – „Vārds” un „Uzvārds”.
sheet-rival-columns = { $row }. rinda: kolonnās „{ $first }” un „{ $second }” jautāts viens un tas pats, bet atbildes atšķiras. Apvieno tās vai vienu izdzēs.
sheet-no-rows = Zem virsrakstiem { $row }. rindā nav neviena pieteikuma. Lejupielādē atbildes vēlreiz, kad kāds būs pieteicies.

## A row

sheet-broken-quotes = { $row }. rinda: pēdiņas nav aizvērtas vai ir nevietā. Izdzēs tās vai saglabā tabulu kā XLSX.
sheet-second-header = { $row }. rindā atkal ir virsraksti, bet citām kolonnām. Sakārto rindas zem tās tāpat kā iepriekšējās un izdzēs to vai arī pārcel tās uz atsevišķu failu.
sheet-extra-cells = { $row }. rindā ir vairāk šūnu nekā virsrakstu – iespējams, kādā atbildē ir komats. Liec šo atbildi pēdiņās vai izdzēs liekās šūnas.
sheet-no-name = { $row }. rinda: nav norādīts vārds. Ieraksti to vai izdzēs rindu.
sheet-bad-name = { $row }. rinda: „{ $value }” neder par vārdu. Ieraksti no 2 līdz 80 drukājamām rakstzīmēm, starp kurām ir vismaz viens burts.
sheet-lost-letters = { $row }. rinda: saglabājot failu, vārdā „{ $value }” ir pazuduši burti. Pārraksti to vai lejupielādē atbildes vēlreiz un saglabā kā CSV UTF-8 vai XLSX.
sheet-bad-student-id = { $row }. rinda: „{ $value }” nevar būt studenta apliecības numurs. Izlabo to vai atstāj šūnu tukšu.
sheet-bad-time = { $row }. rinda: nevaru nolasīt „{ $value }” kā pieteikšanās laiku. Raksti, piemēram, 24.03.2027 18:30 vai atstāj šūnu tukšu.
sheet-ambiguous-date = { $row }. rinda: datumā „{ $value }” nav skaidrs, kurš skaitlis ir mēnesis, un no tā atkarīgs, vai pieteikums ir nokavēts. Raksti, piemēram, 24.03.2027 18:30 vai lejupielādē atbildes kā XLSX.
