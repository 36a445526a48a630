about-fee = Dalības maksa: { $fee }
me-fee = Dalības maksa: { $fee }{ $paid ->
    [yes] , samaksāta
   *[no] , samaksa vēl nav atzīmēta
}
button-paid = Ir samaksāts
button-not-paid = Nav samaksāts
detail-paid = Samaksāts
detail-line-paid = Dalības maksa: samaksāta
doc-column-paid = Samaksāts
log-FeePaid = atzīmēja dalības maksu kā samaksātu: { $player }
log-FeeUnmarked = noņēma atzīmi par samaksu: { $player }
