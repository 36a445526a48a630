log-title = <b>Žurnāls</b>, sākot ar jaunāko
log-line = { $when } · <i>{ $who }</i> · { $what }
log-own-match = sava spēle
log-loss-reported = paziņoja par savu zaudējumu – { $result }

log-Created = izveidoja turnīru
log-SettingsChanged = mainīja: { $settings }
log-GroupChatMoved = sekoja grupas čatam, kas kļuva par supergrupu
log-ApplicationsClosed = slēdza pieteikšanos
log-CheckInOpened = sāka reģistrāciju
log-DrawPostponed = atlika izlozi: par maz dalībnieku vai par daudz šim formātam
log-Drawn = veica { $number }. izlozi{ $reason }
log-DrawTakenBack = atsauca izlozi
log-Finished = paziņoja uzvarētājus
log-PodiumVoided = atcēla godalgotās vietas
log-CategoryPlacesVoided = atcēla vietas kategorijā
log-CategoryWinnersCorrected = izlaboja kategoriju uzvarētājus
log-Added = pievienoja: { $player }
log-MovedUp = uzņēma no gaidīšanas saraksta: { $player }
log-DetailsChanged = laboja datus: { $player }
log-Linked = piesaistīja kontu: { $player }
log-CheckedIn = reģistrēja ierašanos: { $player }
log-JoinedGroup = { $format ->
    [groups] iekļāva { $group } apakšgrupā: { $player }
   *[other] iekļāva pēc izlozes: { $player }
}
log-Withdrew = pārtrauca dalību: { $player }
log-AskedToLeave = lūdza izstāties: { $player }
log-Displaced = atsauca izsaukumu: { $match }
log-PutBack = atlika: { $match }
log-WalkoverGiven = bez spēles – { $result }
log-WalkoverTakenBack = atsauca uzvaru bez spēles: { $match }
log-GroupReopened = { stage-group }: vietas atkal nav izšķirtas
log-Voided = anulēja: { $match }
log-DecidersNeeded = { $group } apakšgrupā vajadzīgas izšķirošās spēles
log-GroupDecided = { $group } apakšgrupa ir izspēlēta
log-RoundPaired = salozēja { $number }. kārtu
log-PairedAgain = lika { $number }. kārtas pārus salikt no jauna
log-RoundsRanOut = pēc { $played }. kārtas pārus vairs nevarēja salikt
log-Dropped = pārtrauca: { $match }
log-TableOpened = atvēra { $table }. galdu
log-TableClosed = slēdza { $table }. galdu
log-RoleChanged = { $role ->
    [organiser] piešķīra organizatora tiesības: { $person }
    [referee] piešķīra tiesneša tiesības: { $person }
   *[anyone] noņēma tiesības: { $person }
}
log-Announced = nosūtīja paziņojumu; saņēmēji: { $recipients }

staff-command-log = Kas ko darīja un kad
