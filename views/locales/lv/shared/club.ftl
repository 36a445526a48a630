refused-no_regulars = Spēlētājus atceras tikai kluba turnīrs vai turnīrs, kas ieskaitās sezonā.
refused-regular_gone = Šis spēlētājs pa to laiku ir apvienots, pārdēvēts vai izdzēsts. Pašreizējais saraksts: /regulars.
refused-regulars_met = Abiem ir vieta posmā “{ $name }”, tātad tie ir divi cilvēki. Ja tā ir kļūda, vispirms izlabo posmu: /season, tad Posmi.
refused-regulars_both_entered = Abi ir pieteikti šim turnīram. Vispirms viņu kartītēs (/desk) apvieno abus pieteikumus vai vienu atsauc.
refused-regular_is_entered = { $regular } piedalās šajā turnīrā. Vispirms atsauc pieteikumu.
refused-regulars_share_name = Vārds { $name } ir vairākiem spēlētājiem. Pārdēvē vai apvieno viņus (/regulars) un raksti vārdu tā, kā tas ir tur.
refused-no_season = Sezonas vēl nav. Organizators to nosauc iestatījumos (/settings), un turnīri ar vienu sezonas nosaukumu skaitās kopā.
refused-stage_gone = Šāda posma vairs nav. Pašreizējā sezona: /season.
refused-stage_is_current = Šis posms ir pašreizējais turnīrs, un tā vietas izriet no rezultātiem. Rezultātu var labot ar /correct.
refused-stage_title_shared = Nosaukums “{ $name }” ir vairākiem posmiem, tāpēc nezinu, kuru aizstāt. Izvēlies citu nosaukumu.
refused-last_placing = Tā ir vienīgā vieta šajā posmā. Labāk neieskaiti visu posmu.
refused-placed_twice = { $name }: šajā tabulā ir divas vietas. Izņem vienu vai, ja tie ir divi cilvēki, uzraksti vārdus atšķirīgi.
refused-places_begin_again = { $name }: te vietas atkal sākas no 1. Kurš saraksts spēlēja atsevišķi? Pievieno kolonnu “Atsevišķi” ar “jā” katram tā spēlētājam.
log-RegularRenamed = pārdēvēja pastāvīgo spēlētāju, tagad { $regular }
log-RegularsMerged = apvienoja divus pastāvīgos spēlētājus: { $regular }
log-RegularRemoved = izņēma no pastāvīgajiem spēlētājiem: { $regular }
log-RegularRestored = atjaunoja starp pastāvīgajiem spēlētājiem: { $regular }
log-RegularErased = izdzēsa pastāvīgo spēlētāju { $regular }
log-StageCounted = ieskaitīja vietas sezonā
log-StageAdded = pievienoja sezonai: “{ $title }”
log-StageReplaced = aizstāja posma “{ $title }” vietas no tabulas
log-StageLeftOut = izslēdza no sezonas ieskaites: “{ $title }”
log-StageCountedAgain = atkal ieskaitīja sezonā: “{ $title }”
log-PlaceAmended = laboja vietu posmā “{ $title }” ({ $regular }): { $old ->
    [0] nav
   *[other] { $old }
} → { $new ->
    [0] nav
   *[other] { $new }
}{ $others_moved ->
    [0] {""}
   *[other] ; citas mainītās vietas: { $others_moved }
}
refused-winners_unclear = Divām kategorijām ir 1. vieta, bet nākamā nav izlaista. Dalītai vietai raksti 1, 1, 3. Ja kāds spēlēja atsevišķi, pievieno kolonnu “Atsevišķi” un katram tādam ieraksti “jā”.
refused-marks_unclear = Kolonna “Atsevišķi” neatbilst vietām. Novieto sarakstus vienu zem otra. Ieraksti “jā” katrā tā saraksta rindā, kurš spēlēja atsevišķi, bet nevienā galvenā saraksta rindā.
refused-apart_without_category = { $name } spēlēja atsevišķi, bet kategorija man nav zināma. Kolonnā “Kategorija” norādi vienu no turnīra kategorijām.
