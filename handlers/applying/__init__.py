"""Getting an entry: the form, claiming an entry that a guest has, and the news until applications close."""
