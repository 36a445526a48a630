table = Table { $table }

usage-table = Give the table's number, then “open” or “close”: <code>/table 2 close</code>. Or send /table alone and tap.

tables-switch = <b>Open tables: { $count }.</b> A match on a table that you close moves to a free one, or goes to the head of the queue.
button-open-table = Open table { $table }
button-close-table = Close table { $table }
button-add-table = Add a table
done-queued = Gets the next free table: { $match }.
done-table-opened = Table { $table } is open.
done-table-closed = Table { $table } is closed.

staff-command-table = Open, close or add a table
