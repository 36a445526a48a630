button-unfollow = Do not write after all
follow-on = I will write to you once, when the next tournament is announced.
follow-off = I will not write to you about the next tournament.
follow-news = You asked to hear of the next tournament. Here it is; I will not write again unless you apply.
follow-open = The next tournament is already announced:
follow-missed = <b>{ $title }</b> came next, but its applications have closed.
