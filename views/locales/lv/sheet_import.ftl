import-refused = <b>Nekas nav importēts.</b> Izlabo šo un atsūti failu vēlreiz:
import-file-gone = Neizdevās saņemt failu no Telegram.
import-ask-faculty = Tabulā kā fakultāte ir ierakstīts “{ $query }”. Kura fakultāte tā ir? Atbildi atcerēšos.
button-new-faculty = Pievienot kā fakultāti
button-no-faculty = Bez fakultātes
import-ask-category = Tabulā kā kategorija ir ierakstīts “{ $query }”. Kura kategorija tā ir? Atbildi atcerēšos.
button-new-category = Pievienot kā kategoriju
import-noted = “{ $query }” → { $meant }

## Doubtful rows

import-ask-student_id = <b>Viens cilvēks vai divi?</b> Apliecības numurs ir vienāds. Ja tie ir divi, otro ierakstīšu bez numura.
import-ask-name = <b>Viens cilvēks vai divi?</b> Vārdi sakrīt vai gandrīz sakrīt.
import-ask-spelling = <b>Viens cilvēks vai divi?</b> Vārdi ir gandrīz vienādi.
import-ask-stamp = <b>Viens cilvēks vai divi?</b> Sakrīt pieteikšanās minūte un daļa vārda.
import-ask-heading = <b>Vai “{ $name }” ir spēlētājs?</b> { $row }. rinda atšķiras no nākamajām, tāpēc tā var būt virsraksts.
import-ask-note = Atbildi par { $row }. rindu atcerēšos.{ $more ->
    [0] {""}
   *[other] {" "}Neskaidras rindas pēc tās: { $more }.
}
button-same-person = Viens cilvēks
button-two-people = Divi cilvēki
button-a-player = Spēlētājs
button-leave-out = Izlaist rindu
import-decided-same = { $row }. rinda: tas pats cilvēks.
import-decided-separate = { $row }. rinda: atsevišķs spēlētājs.
import-decided-leave_out = { $row }. rinda: izlaista.
import-doubt-student_id = tāds pats apliecības numurs ir arī šim: { $who }.
import-doubt-name = tāds pats vai līdzīgs vārds ir arī šim: { $who }.
import-doubt-spelling = gandrīz tāds pats vārds ir šim: { $who }.
import-doubt-stamp = laiks un daļa vārda sakrīt ar šo: { $who }.
import-doubt-heading = var būt virsraksts. Ja tas ir spēlētājs, ieraksti virs tā virsrakstu rindu.
import-ask-rows = Kuru rindu izlaist? Pieskaries tai vai ieraksti tās numuru tabulā, vai vairākus: <code>5 12</code>.
import-ask-rows-back = Tāpat var atjaunot izlaistu rindu (✖).
button-leave-row-out = Izlaist kādu rindu
button-forget-answers = Atsaukt manas atbildes

## The preview

import-count-doubtful = Neskaidri, tāpēc izlaisti: { $count }
import-count-left_out = Izlaisti pēc tava norādījuma: { $count }
import-vanished = ⚠ Importēti agrāk, bet šajā tabulā to nav: { $count }. Viņi paliek sarakstā; izņemt var ar /players.
import-row-vanished = Šajā tabulā nav: { $who }.
import-why-left_out = izlaista pēc tava norādījuma.
import-why-stays = Pieteikums { $who } paliek; to var izņemt ar /players.
import-why-no-id = ierakstu bez apliecības numura, jo tāds ir arī citam. Abus var labot ar /players.
import-why-unused = No tabulas neņemu: { $values }. Pieteikumu var labot ar /players.
import-rows = Rindas šajā tabulā: { $count }
import-count-new = Jauni: { $count }
import-count-repeat = Atkārtotas atbildes: { $count }
import-count-known = Jau ir sarakstā: { $count }
import-count-updated = Jau ir sarakstā, ar jaunākiem datiem: { $count }
import-count-late = Pēc termiņa, tāpēc izlaisti: { $count }
import-count-withdrawn = Izstājās, tāpēc izlaisti: { $count }
import-count-rejected = Noraidīti, tāpēc izlaisti: { $count }
import-count-erased = Dzēsti, tāpēc izlaisti: { $count }
import-count-empty = Bez pieteicēja: { $count }
import-columns-used = Izmantotās kolonnas: { $columns }.
import-columns-unused = Neizmantotās: { $columns }.
import-column-stamp = Laiks
import-no-faculty = Jauni bez fakultātes: { $count }. To varēsi norādīt vēlāk, atverot /draw.
import-no-category = Jauni bez kategorijas: { $count }. To varēsi norādīt vēlāk, atverot /draw.
import-maybe-erased = ⚠ Cilvēki, kuru dati ir dzēsti: { $count }. Es neglabāju neko, pēc kā viņus atpazīt, tāpēc viņi var būt starp jaunajām rindām.
import-new = <b>Jaunie</b>
import-row = { $row }. rinda, { $name }: { $why }
import-other-row = { $name }, { $row }. rinda
import-why-repeat = tas pats cilvēks, kas { $who }. Datus ņemu no vēlākās atbildes, bet vietu rindā no agrākās.
import-why-known = jau ir sarakstā kā { $who }.
import-why-updated = jau ir sarakstā kā { $who }; datus atjaunoju.
import-why-late = pieteicās pēc termiņa.
import-why-withdrawn = izstājās ({ $who }), un dalību neatjaunoju. To var izdarīt ar /players.
import-why-rejected = pieteikums ir noraidīts ({ $who }), un to neatjaunoju. To var izdarīt ar /players.
import-why-erased = laiks sakrīt ar pieteikumu, kas dzēsts pēc tā īpašnieka lūguma ({ $who }).
import-why-waiting = nonāk gaidīšanas sarakstā.
import-why-alike = ir jauns pieteikums, bet līdzīgs šim: { $who }. Ja tas ir viens cilvēks,{ $has_student_id ->
    [no] {""}
   *[yes] {" "}pārbaudi apliecību numurus un
} apvieno pieteikumus, atverot /draw.
import-row-empty = { $row }. rindā nav pieteicēja.
import-row-unsure = { $row }. rinda: datumā mēnesis var būt jebkurš no abiem skaitļiem. Izvēlējos termiņam tuvāko variantu.
import-see-file = Visas ({ $count }) ir failā zemāk.
import-file-name = rindas
button-import = Importēt
button-import-late = Importēt arī nokavētos
import-working = Vēlreiz lasu failu…
import-done = ✅ Importēti pieteikumi: { $count }.{ $waiting ->
    [0] {""}
   *[other] {" "}Gaidīšanas sarakstā: { $waiting }.
}{ $count ->
    [0] {""}
   *[other] {" "}Kamēr viņi nav piesaistījuši Telegram kontu ar /apply, viņus reģistrē un skaļi izsauc tiesneši.
}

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
sheet-bad-answer = { $row }. rinda: „{ $value }” neder kolonnai „{ $column }”. Izlabo to vai atstāj šūnu tukšu.
sheet-bad-time = { $row }. rinda: nevaru nolasīt „{ $value }” kā pieteikšanās laiku. Raksti, piemēram, 24.03.2027 18:30 vai atstāj šūnu tukšu.
sheet-ambiguous-date = { $row }. rinda: datumā „{ $value }” nav skaidrs, kurš skaitlis ir mēnesis, un no tā atkarīgs, vai pieteikums ir nokavēts. Raksti, piemēram, 24.03.2027 18:30 vai lejupielādē atbildes kā XLSX.

log-Imported = importēja pieteikumus: { $count }
setting-category_aliases = Kategoriju rakstības varianti

## A sheet of places

sheet-no-place-column = Nevaru noteikt, kurā kolonnā ir vietas. Nosauc to “Vieta”, bet vārdu kolonnu – “Vārds, uzvārds”.
sheet-no-places = Failā nevienam nav vietas.
sheet-no-place = { $row }. rinda: vieta nav norādīta. Ieraksti to katrā rindā, arī dalītu, bet tam, kas nespēlēja, ieraksti “-”.
sheet-bad-place = { $row }. rinda: “{ $value }” nav vieta. Raksti, piemēram, 4 vai 5–8, bet tam, kas nespēlēja, ieraksti “-”.
sheet-place-became-date = { $row }. rinda: “{ $value }” izskatās pēc dalītas vietas, ko izklājlapa pārvērtusi par datumu. Ieraksti tikai pirmo skaitli.
button-document-season_pdf = Sezona (PDF)
button-document-season_xlsx = Sezona (Excel)
button-document-season_html = Sezona (lapa)
button-document-season_picture = Sezonas attēls
sheet-bad-apart = { $row }. rinda: “{ $value }” kolonnā “Atsevišķi” nav ne “jā”, ne “nē”.
