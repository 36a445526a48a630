button-on-my-way = On my way
on-my-way-noted = Thanks! The referees can see that you are coming.

call =
    🎱 Go to <b>Table { $table }</b> now.
    You play <b>{ $opponent }</b> ({ $stage }).
call-again =
    🔔 <b>Table { $table }</b> is waiting for both players. If you are not there, come now.
    You play <b>{ $opponent }</b> ({ $stage }).
call-moved =
    ➡️ Your match has moved to <b>Table { $table }</b>.
    You play <b>{ $opponent }</b> ({ $stage }).
call-replay = 🔁 Replay against <b>{ $opponent }</b> on Table { $table } ({ $stage }): change sides, and play the set again.
warning-next = ⏳ Get ready: you are up next, against <b>{ $opponent }</b>. The call comes when a table is free.
forewarning = ⏳ { $stage }: you play the { $takes ->
    [loser] loser
   *[winner] winner
} of <b>Table { $table }</b> ({ $pair }). Stay near.
forewarning-group = ⏳ { $stage }: your opponent comes from Group { $group }, which is finishing now. Stay near.
call-put-back = ✋ <b>Stop playing:</b> your match against { $opponent } is off the table for now. I will call you again.
call-displaced = ✋ <b>Stop playing:</b> your call to Table { $table } came too early. Your match against { $opponent } is first in the queue, and I will call you again.
call-reseated = Your match against <b>{ $opponent }</b> ({ $stage }) is on <b>Table { $table }</b> again.
