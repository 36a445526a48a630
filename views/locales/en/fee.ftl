about-fee = Entry fee: { $fee }
me-fee = Entry fee: { $fee }{ $paid ->
    [yes] , paid
   *[no] , not marked as paid yet
}
button-paid = Has paid
button-not-paid = Has not paid
detail-paid = Paid
detail-line-paid = Entry fee: paid
doc-column-paid = Paid
log-FeePaid = noted the fee of { $player } as paid
log-FeeUnmarked = took back the paid mark of { $player }
