"""The kinds of stage that a format is put together from. Each derives one section of the tournament."""
