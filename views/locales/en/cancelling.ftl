cancelled = All right, nothing has changed.
nothing-to-cancel = There is nothing to cancel. /help lists what I can do.

command-cancel = Drop the open question
