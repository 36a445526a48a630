edit-which = What would you like to change?
edit-saved = ✅ Saved.

entry-changed = The organisers have changed your details:

entry-changed-own = ✏️ { $who } has changed their own details. { $what }: { $old } → <b>{ $new }</b>

refused-faculty_fixed = After the draw, your results count for your faculty, so only the organisers can change it. Please ask them (/info).

command-edit = Change my details
