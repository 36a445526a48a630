friendlies-offered = { $count ->
    [1] Table { $tables } is
   *[other] Tables { $tables } are
} free for friendly games: the tournament has no more matches for { $count ->
    [1] it
   *[other] them
}.
friendlies-ended = Sorry, things have changed: { $count ->
    [1] Table { $tables } is
   *[other] Tables { $tables } are
} no longer free for friendly games.
