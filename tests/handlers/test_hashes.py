"""The hashes and seeds stay on record in the group chat, folded out of the way."""

import re


def folded_and_open(message):
    quote = re.search("<blockquote expandable>(.*)</blockquote>", message.html, re.DOTALL)
    return quote[1], message.html.replace(quote[0], "") + "".join(key.text for key in message.buttons)


async def test_the_first_post_folds_both_hashes_and_info_shows_them_on_a_tap(harness):
    await harness.create()
    folded, in_sight = folded_and_open(harness.group.from_bot[0])
    asked_for = await harness.steps(harness["A"], "/info", "[A fair draw]")
    for commitment in (harness.export["draw"]["commitment"], harness.export["lots"]["commitment"]):
        assert (commitment in folded, commitment in asked_for) == (True, True)
        assert commitment[:8] not in in_sight


async def test_the_posts_of_the_draw_and_of_the_winners_fold_the_seed_that_they_reveal(harness):
    await harness.with_players(2)
    await harness.go_to("26 16:31")
    while harness.t.running:
        await harness.play("A>B")
    for heading, seed in (("is open!", harness.t.seeds.draw), ("the winners", harness.t.seeds.lots)):
        (post,) = [message for message in harness.group.from_bot if heading in message.text]
        folded, in_sight = folded_and_open(post)
        assert (seed in folded, seed in in_sight) == (True, False)
