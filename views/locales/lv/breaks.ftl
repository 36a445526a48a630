button-step-out = Vajag 10 min
stepped-out = Līdz { $until } vispirms saukšu citas spēles, bet, ja tādu nebūs, varu izsaukt arī tevi. Pārtraukumu var paņemt vienreiz vakarā.
button-come-back = Esmu atpakaļ
came-back = Tavs pārtraukums ir beidzies, un es tevi izsaukšu kā parasti.

refused-stepped_out_before = Pārtraukumu var paņemt tikai reizi vakarā. Ja vajag vairāk laika, jautā tiesnesim.
refused-needed_at_table = Pašlaik nav citas spēles, ko likt pie tava galda. Ja nevari atnākt, pasaki tiesnesim.
refused-match_under_way = Tavai spēlei jau būtu jānotiek. Ja vajag pārtraukumu, jautā tiesnesim.
refused-break_before_play = Spēles vēl nav sākušās, tāpēc pietaupi pārtraukumu: vakarā tas ir tikai viens.
refused-not_on_break = Tev pašlaik nav pārtraukuma, tāpēc nekas nemainās. /me parāda, kas tev tālāk.

log-SteppedOut = paņēma pārtraukumu: { $player }
log-CameBack = atgriezās no pārtraukuma: { $player }
call-is-over = Šis izsaukums vairs nav spēkā, tāpēc tavs pārtraukums nav iztērēts. Lai to paņemtu tagad, atver /me.
