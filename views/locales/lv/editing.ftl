edit-which = Ko vēlies labot?
edit-saved = ✅ Saglabāts.

entry-changed = Organizatori laboja tavus datus:

entry-changed-own = ✏️ { $who } laboja savus datus. { $what }: { $old } → <b>{ $new }</b>

refused-faculty_fixed = Pēc izlozes tavus rezultātus ieskaita fakultātei, tāpēc to var mainīt tikai organizatori. Lūdzu, jautā viņiem (/info).

command-edit = Labot manus datus
