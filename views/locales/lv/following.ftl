button-unfollow = Tomēr nerakstīt
follow-on = Es tev uzrakstīšu vienu reizi, kad tiks izsludināts nākamais turnīrs.
follow-off = Par nākamo turnīru es tev nerakstīšu.
follow-news = Tu lūdzi paziņot par nākamo turnīru. Te tas ir; vairāk nerakstīšu, ja vien nepieteiksies.
follow-open = Nākamais turnīrs jau ir izsludināts:
follow-missed = Nākamais bija <b>{ $title }</b>, bet pieteikšanās tam jau ir beigusies.
