log-title = <b>Log</b>, newest first
log-line = { $when } · <i>{ $who }</i> · { $what }
log-own-match = own match
log-loss-reported = reported their own loss, { $result }

log-Created = made the tournament
log-SettingsChanged = changed: { $settings }
log-GroupChatMoved = followed the group chat, which became a supergroup
log-ApplicationsClosed = closed applications
log-CheckInOpened = opened check-in
log-DrawPostponed = made no draw: too few players, or too many for the format
log-Drawn = made draw no. { $number }{ $reason }
log-DrawTakenBack = took the draw back
log-Finished = announced the winners
log-PodiumVoided = voided the podium
log-CategoryPlacesVoided = voided places in a category
log-CategoryWinnersCorrected = corrected the categories' winners
log-Added = added { $player }
log-MovedUp = off the waiting list: { $player }
log-DetailsChanged = changed the details of { $player }
log-Linked = attached an account to { $player }
log-CheckedIn = checked in { $player }
log-JoinedGroup = { $format ->
    [groups] put latecomer { $player } in Group { $group }
   *[other] let latecomer { $player } join
}
log-Withdrew = withdrew { $player }
log-AskedToLeave = asked to leave: { $player }
log-Displaced = took back the call: { $match }
log-PutBack = put back: { $match }
log-WalkoverGiven = walkover, { $result }
log-WalkoverTakenBack = took back the walkover in { $match }
log-GroupReopened = { stage-group } is open again
log-Voided = voided: { $match }
log-DecidersNeeded = Group { $group } needs deciders
log-GroupDecided = Group { $group } is decided
log-RoundPaired = paired round { $number }
log-PairedAgain = had round { $number } paired again
log-RoundsRanOut = found no pairing after round { $played }
log-Dropped = stopped: { $match }
log-TableOpened = opened Table { $table }
log-TableClosed = closed Table { $table }
log-RoleChanged = { $role ->
    [organiser] new organiser: { $person }
    [referee] new referee: { $person }
   *[anyone] removed from the staff: { $person }
}
log-Announced = sent an announcement; recipients: { $recipients }

staff-command-log = Who did what, and when
