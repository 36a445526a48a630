friendlies-offered = Draudzības spēlēm { $count ->
    [1] ir brīvs { $tables }. galds: turnīram tas vairs nav vajadzīgs
   *[other] ir brīvi galdi nr. { $tables }: turnīram tie vairs nav vajadzīgi
}.
friendlies-ended = Diemžēl ir izmaiņas: draudzības spēlēm vairs nav { $count ->
    [1] pieejams { $tables }. galds
   *[other] pieejami galdi nr. { $tables }
}.
