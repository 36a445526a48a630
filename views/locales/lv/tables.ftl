table = { $table }. galds

usage-table = Norādi galda numuru, tad “atvērt” vai “slēgt”: <code>/table 2 slēgt</code>. Vai sūti tikai /table un izvēlies.

tables-switch = <b>Atvērti galdi: { $count }.</b> Ja slēdz galdu, pie kura spēlē, spēle pāriet uz brīvu galdu vai rindas sākumu.
button-open-table = Atvērt { $table }. galdu
button-close-table = Slēgt { $table }. galdu
button-add-table = Pievienot galdu
done-queued = Pie nākamā brīvā galda: { $match }.
done-table-opened = { $table }. galds ir atvērts.
done-table-closed = { $table }. galds ir slēgts.

staff-command-table = Atvērt, slēgt vai pievienot galdu
