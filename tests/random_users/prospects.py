"""Checks that whoever's prospects an act changed has heard of it once, with a sound if they must move."""


def check_told(before, after, actor, heard):
    """`heard` gives the messages that an account got from this act."""
    if not (before and after and before.draw and after.draw and before.id == after.id) or after.is_over:
        return
    for player in set(before.players_here) & set(after.players_here):
        account = after.entries[player].telegram_id
        if account in (None, actor):
            continue
        must_move = _lost_table(before, after, player) or (before.is_out(player) and not after.is_out(player))
        texts = [message["text"] for message in heard(account)]
        if must_move or _still_to_play(before, after, player) != _still_to_play(after, after, player):
            assert texts, f"player {player} was not told"
        if must_move:
            assert not all(m.get("disable_notification") for m in heard(account)), f"no sound for {texts}"
        assert len(set(texts)) == len(texts), f"player {player} was told twice: {texts}"


def _lost_table(before, after, player):
    match = before.running_match_of(player)
    now = match and after.find_match(match.id)
    return match and not (now and now.has_pair_of(match) and (now.is_running or now.entered))


def _still_to_play(tournament, after, player):
    """The opponents who are known, less those of the matches that have since been played."""
    return {
        (match.id, match.opponent_of(player))
        for match in tournament.open_matches_of(player)
        if match.is_paired
        and not ((now := after.find_match(match.id)) and now.entered and now.has_pair_of(match))
    }
