command-season = Sezonas kopvērtējums
pattern-stage-day = dd.MM.y
season-name = Sezona { $season }
season-title = 📊 <b>Sezona { $season }</b>
season-progress = { $stages ->
    [0] Neviens posms vēl nav aizvadīts.
    [one] Pēc { $stages } posma.
   *[other] Pēc { $stages } posmiem.
}{ $best ->
    [0] {""}
    [1] {" "}Katram ieskaita labāko posmu.
    [one] {" "}Katram ieskaita { $best } labāko posmu.
   *[other] {" "}Katram ieskaita { $best } labākos posmus.
}
season-scale = Punkti par vietām: { $points }; pēdējais skaitlis attiecas arī uz visām zemākajām.
season-ties = Par dalītu vietu piešķir augstākās dalītās vietas punktus. Ja punktu ir vienādi, izšķir labākās vietas.
season-overall = Kopvērtējums
season-points = { $points ->
    [zero] { $points } punktu
    [one] { $points } punkts
   *[other] { $points } punkti
}
season-more = un vēl { $count }
season-own-place = { $table }: { $place }, { $points }
season-own-stage = • { $stage }: { $place } vieta, +{ $points }
season-own-stage-dropped = • { $stage }: { $place } vieta, { $points } neieskaita
season-not-placed = { $regular }: šajā sezonā vietas vēl nav.
season-which-player = Atbilstošie spēlētāji: { $count } ({ $names }). Sūti /season un vienu no šiem vārdiem tā, kā tas ir šeit.
season-nothing-called = “{ $query }” nav ne sezona, ne kategorija, ne šīs sezonas spēlētājs. Kopvērtējums: /season.
season-corrected = Pēdējā posma vietas ir izlabotas.
season-posted = Kopvērtējums ir nosūtīts grupas čatā.
button-own-season = Mana vieta un visa tabula
button-post-season = Nosūtīt grupā
button-stages = Posmi

season-document = Sezonas tabula
season-stages = Posmi
season-column-stage = Posms
season-cells = Katram posmam norādīti punkti un pēc tiem vieta.{ $dropped ->
    [yes] {" "}Punktus iekavās neieskaita.
   *[no] {""}
}
season-amended-stages = Organizators ir labojis vietas šajos posmos: { $numbers }.
doc-file-season = sezona

season-stages-title = <b>Sezona { $season }: posmi.</b> { $count ->
    [0] To vēl nav.
   *[other] Nospied uz posma, lai labotu vietu vai to neieskaitītu.
}
season-key-left-out = { $mark } Netiek ieskaitīts: punktus nedod.
season-outsiders = Šie turnīri nepieder nevienai sezonai. Nospied uz turnīra, lai to ieskaitītu sezonā { $season }.
button-stage-sheet = Pievienot posmu no faila
button-outsiders = Pievienot agrāku turnīru
stage-counts = Spēlētāji: { $count }. Posms ir ieskaitīts sezonā.
stage-is-left-out = Spēlētāji: { $count }. Posms netiek ieskaitīts un punktus nedod.
stage-tap-to-amend = Nospied uz spēlētāja, lai labotu vietu.
stage-who-is-missing = Kura trūkst posmā <b>{ $stage }</b>? Ja viņa nav starp pastāvīgajiem spēlētājiem, atsūti posmu kā failu ar to pašu nosaukumu.
button-unplaced = Kāda trūkst
button-leave-stage-out = Neieskaitīt sezonā
button-count-stage = Atkal ieskaitīt

amend-ask = <b>{ $regular }</b>: ieraksti pareizo vietu posmā { $stage }. { $old ->
    [0] Pašlaik vietas nav.
   *[other] Pašlaik ir { $old }. vieta.
}
amend-hint = Vieta ir vesels skaitlis, piemēram, 4.
amend-same = Šī vieta jau ir, tāpēc nekas nav mainīts.
amend-confirm = { $stage }, <b>{ $regular }</b>: labot vietu, { $old } → { $new }? Mainīsies tikai sezonas tabula, un tas būs redzams žurnālā.
amend-others = Pārējie var palikt savās vietās vai pārvietoties šādi:
amend-done = Vieta ir izlabota.
button-no-place = Bez vietas
button-amend-all = Jā, un pārvietot pārējos
button-amend-one = Jā, tikai šo vietu

paper-ask-sheet = Atsūti posma rezultātus kā XLSX vai CSV failu. Tajā jābūt kolonnām “Vieta” un “Vārds, uzvārds”, un var būt arī kategorija.
paper-refused = <b>Posms nav pievienots.</b> Izlabo šo un atsūti failu vēlreiz:
paper-ask-title = Vietas nolasīju. Kā šo posmu sauc sezonā { $season }? Ieraksti nosaukumu, piemēram, “Janvāris”.
paper-hint-title = Nosaukumā jābūt no 1 līdz { $limit } rakstzīmēm.
paper-adds = Pievienot posmu <b>{ $stage }</b> sezonai { $season }? Spēlētāji: { $count }.
paper-replaces = <b>Aizstāt</b> posma { $stage } vietas sezonā { $season } ar šīm? Spēlētāji: { $count }.
paper-key-new = { $mark } Klubā jauni: { $count }.
paper-unplaced = { $row }. rinda: { $name } ir bez vietas un punktus nesaņem.
paper-unknown-category = “{ $query }” nav šī turnīra kategorija, tāpēc šīs rindas lasu tā, it kā kategorija nebūtu norādīta.
paper-alike = { $name } ir jauns vārds, bet ļoti līdzīgs šim: { $regular }. Ja tas ir viens cilvēks, izlabo failu vai apvieno viņus (/regulars).
paper-added = Posms ir saglabāts. Jaunais kopvērtējums: /season.
button-replace-stage = Aizstāt “{ $title }”
button-add-stage = Jā, saglabāt posmu
paper-apart = { $category }: vietas atkal sākas no 1., tāpēc pieņemu, ka šī saraksta dalībnieki spēlēja atsevišķi. Punktus viņi saņem tikai savā tabulā.
paper-not-apart = { $name } ir galvenajā sarakstā, tāpēc saņem punktus kopvērtējumā. Tabulā “{ $category }” šī vieta ir aiz visiem, kas spēlēja atsevišķi.
paper-alone = Šeit ir tikai kategorija { $category }, tāpēc šīs vietas dod punktus arī kopvērtējumā. Ja tā spēlēja atsevišķi, atsūti vienu failu ar abiem sarakstiem, katrā skaitot vietas no 1.
paper-no-category = Spēlētāji bez kategorijas: { $count }. Viņi punktus saņem tikai kopvērtējumā, un kategorijas tabulā pārējie pavirzās uz augšu. Lai viņus ieskaitītu arī tur, norādi failā kategoriju un atsūti to vēlreiz.
