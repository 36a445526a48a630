staff-command-regulars = The club's players: enter them with a tap
button-regulars = Regulars
regulars-none = <b>No regulars yet.</b> Everyone who is entered from now on is remembered, and next time takes one tap.
regulars-arrivals = <b>Who is here?</b> A tap on a name enters that player and checks them in. A second tap takes it back.
regulars-arrivals-late = <b>Regulars.</b> The draw is made. Tap a name to let a latecomer join, or to open a player's card.
regulars-fee = <b>Who has paid { $fee }?</b> A tap on a name marks it, and enters the player if need be. A second tap takes the mark off.
regulars-editing = <b>Regulars: { $count }.</b> Tap a name to rename, merge or remove.
regulars-namesakes = ⚠ Several are called { $name }, and their numbers here are not those in a tournament. Rename one under “Edit the list”, for example with “Jr”.
regulars-key-here = { $mark } { $check_in ->
    [yes] Here
   *[no] Entered
}: { $count }
regulars-key-expected = { $mark } Entered, but not here: { $count }
regulars-key-waiting = { $mark } On the waiting list: { $count }
regulars-key-paid = { $mark } Paid: { $count }{ $owing ->
    [0] {""}
   *[other] . { $check_in ->
        [yes] Here and yet to pay
       *[no] Yet to pay
    }: { $owing }
}
regulars-key-removed = { $mark } Removed, and no longer offered
button-last-time = Everyone from last time ({ $count })
button-regulars-arrivals = Who is here
button-regulars-fee = Mark who has paid
button-regulars-editing = Edit the list
button-new-player = Someone new
button-to-draw = To the draw ›
regular-entered = The staff have entered you.

regular-former-names = Also known as: { $names }
regular-record = Tournaments played: { $count }. { $account ->
    [yes] Has Telegram.
   *[no] No Telegram.
}
regular-is-removed = Removed from the list. Their places stay in the seasons, and a new entry brings them back.
button-rename-regular = Rename
button-remove-regular = Remove from the list
button-restore-regular = Put back on the list
button-erase-regular = Erase for good…
regular-ask-name = Type the new full name of <b>{ $regular }</b>. The seasons will show it too.
regular-same-as = Who is the same person as <b>{ $regular }</b>? Anyone who played in the same tournament is not listed.
regular-same-as-nobody = <b>{ $regular }</b> has played in a tournament with each of the others, so none can be the same person.
regular-merge-confirm = <b>Are these one person?</b> Their places are then put together in every season, which cannot be undone.
regular-merge-accounts = Only the Telegram account of { $regular } is kept.
button-merge-as = Yes, as { $regular }
regular-merged = Merged.
regular-erase-confirm = Erase <b>{ $regular }</b> from the regulars and from every tournament? Their results and places stay, under a number. This cannot be undone. For someone who only stopped coming, “Remove from the list” is enough.
button-erase-regular-confirm = Yes, erase
regular-erased = Erased.
regulars-arrivals-no-check-in = <b>Who is playing?</b> Tap a name to enter that player. Those with { $mark } are in already, and a tap takes them out.
