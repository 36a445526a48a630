round-paired = 🎲 <b>{ stage-swiss }</b> ir salozēta.
round-paired-again = 🎲 { $round }. kārtas pārus saliek no jauna. Tiem, kam spēle mainās, par to paziņoju.
pair-again-confirm = <b>Salikt { $round }. kārtas pārus no jauna?</b> Tie salikti pirms šīm izmaiņām un tagad sanāktu citādi. Rezultātu vēl nav, bet spēles jau sākušās: tās, kurās mainās spēlētāji, tiks pārtrauktas.
button-pair-again = Jā, salikt no jauna
button-round-stands = Nē, lai paliek
rounds-ran-out = Šveices sistēmas kārtas beidzas pēc { $played }. kārtas no { $planned }: palikušos vairs nevar salikt pāros tā, lai neviens netiktos divreiz.

refused-round_stands = { $round }. kārtai jau ir rezultāts, vai arī tās pāru vairs nav, tāpēc nekas nemainījās.
refused-same_pairing = { $round }. kārtas pāri sanāktu tie paši, tāpēc nekas nemainījās.
