cancelled = Labi, nekas nav mainīts.
nothing-to-cancel = Nav ko atcelt. /help parāda, ko es protu.

command-cancel = Atcelt iesākto
