"""Announces the playoff, the final and the winners, and tells of a correction that changes them."""

from collections.abc import Iterator
from functools import partial
from itertools import groupby

from markupsafe import Markup

from handlers.app.notice import Audience, Notice, Subject, about_match, in_division, saying
from tournament import events
from tournament.categories import category_awards, prize_partings
from tournament.entry import Player
from tournament.faculty_points import faculty_table
from tournament.prizes import PRIZES
from tournament.state import Tournament
from views import actions
from views.boards.bracket import MEDALS, podium_lines, podiums
from views.divisions import heading
from views.export import revealed_lots_seed
from views.formats import credit_words, parting_words, place_words
from views.outcomes import tie_words
from views.scene import Scene
from views.screen import Screen, folded, lines, paragraphs


def tell_playoff_began(event: events.PlayoffBegan, tournament: Tournament) -> Iterator[Notice]:
    yield Notice([Audience.GROUP_CHAT], saying("playoff-began"), subject=Subject(tournament.id))


def tell_final_began(event: events.FinalBegan, tournament: Tournament) -> Iterator[Notice]:
    match, final = event.match, "second" if event.match.is_second_final else "first"
    news = Notice(
        [Audience.GROUP_CHAT],
        lambda scene: scene.html("final-began", final=final, table=match.table, pair=scene.pair(match)),
        subject=about_match(tournament, match),
    )
    yield in_division(match.division, news)


def tell_podium_voided(event: events.PodiumVoided, tournament: Tournament) -> Iterator[Notice]:
    """Tells everyone if play goes on; if a new podium follows at once, only those who lost a medal."""
    assert tournament.draw
    if tournament.podium:
        yield Notice([p for p in event.podium if p and p not in tournament.podium], saying("podium-voided"))
    else:
        yield Notice(
            [*tournament.draw.players, Audience.GROUP_CHAT, Audience.ORGANISERS], saying("podium-voided")
        )


def tell_division_decided(event: events.DivisionDecided, tournament: Tournament) -> Iterator[Notice]:
    def winners(scene: Scene) -> Markup:
        return lines(
            scene.html("division-decided"), podium_lines(scene), scene.html("division-diplomas-later")
        )

    def for_player(scene: Scene, player: Player) -> Markup:
        return paragraphs(_own_result(scene, player), lines(heading(scene), winners(scene)))

    yield Notice([*Audience], winners)
    for player in tournament.places:
        yield Notice([player], partial(for_player, player=player))


def tell_finished(event: events.Finished, tournament: Tournament) -> Iterator[Notice]:
    yield Notice([Audience.GROUP_CHAT], partial(_for_group, event=event))
    yield Notice([Audience.REFEREES, Audience.ORGANISERS], partial(_winners, event=event))
    for player in tournament.places:
        yield Notice([player], partial(_for_player, event=event, player=player))


def tell_new_places(event: events.PlacesChanged, tournament: Tournament) -> Iterator[Notice]:
    for player in event.players:
        yield Notice([player], partial(_new_place, player=player))


def _for_group(scene: Scene, event: events.Finished) -> Markup:
    seed = None if event.is_correction else revealed_lots_seed(scene.tournament)
    proof = seed and folded(scene.html("about-lots-revealed"), scene.html("about-lots-seed", seed=seed))
    return paragraphs(_winners(scene, event), proof)


def _for_player(scene: Scene, event: events.Finished, player: Player) -> Screen:
    own = scene.division_of(player)
    is_champion = own.tournament.podium and own.tournament.podium[0] == player
    congratulations = scene.html("closing-champion") if is_champion else None
    text = paragraphs(lines(congratulations, _own_result(own, player)), _winners(scene, event))
    return Screen(text, [[scene.button_for("button-follow", actions.Follow(True))]])


def _new_place(scene: Scene, player: Player) -> Markup:
    return lines(scene.html("closing-place-changed"), _own_result(scene, player))


def _own_result(scene: Scene, player: Player) -> Markup:
    """Gives a player's place and record, and says why they have no prize if they came close to one."""
    tournament, group = scene.tournament, scene.tournament.group_of(player)
    place, tally = tournament.places[player], tournament.jury.tallies[player]
    row = group.standing_of(player) if group else None
    is_by_table = len(tournament.groups) == 1 and player not in tournament.ranking.runs_at_the_end
    bar = tournament.jury.bar_to_medal(player) if place.first <= PRIZES else None
    lost = [(category, p) for category, p in prize_partings(tournament) if p.behind == player]
    return lines(
        scene.html("me-final-place", place=place_words(scene, player)),
        scene.html("closing-record", won=tally.won, drawn=tally.drawn, lost=tally.lost),
        credit_words(scene) if row and row.credit else None,
        tie_words(scene, row.decided_by) if row and is_by_table else None,
        scene.html(f"no-medal-{bar}") if bar else None,
        *(parting_words(scene, parting, category) for category, parting in lost),
    )


def _winners(scene: Scene, event: events.Finished) -> Markup:
    title = scene.html(
        "podium-corrected" if event.is_correction else "podium-title", name=scene.tournament.settings.name
    )
    return paragraphs(
        lines(title, podiums(scene)),
        category_winners(scene),
        _best_faculty(scene),
        None if event.is_correction else scene.html("podium-thanks"),
    )


def _best_faculty(scene: Scene) -> Markup | None:
    best = [row for row in faculty_table(scene.tournament) if row.place == 1 and row.points]
    if not best:
        return None
    return scene.html("closing-faculty", faculties=", ".join(row.name for row in best), points=best[0].points)


def tell_category_place_voided(
    event: events.CategoryPlacesVoided, tournament: Tournament
) -> Iterator[Notice]:
    yield Notice(event.players, saying("category-place-voided"))


def tell_categories_corrected(
    event: events.CategoryWinnersCorrected, tournament: Tournament
) -> Iterator[Notice]:
    if event.podium_stands:
        yield Notice([Audience.GROUP_CHAT, Audience.REFEREES, *event.players], _corrected)


def category_winners(scene: Scene) -> Markup:
    """Lists the medal winners of each category. The text is empty if there are none."""
    return paragraphs(
        *(
            lines(
                Markup("<b>{}</b>").format(category),
                *(f"{MEDALS[award.place - 1]} {scene.name(award.player)}" for award in awards),
            )
            for category, awards in groupby(
                category_awards(scene.tournament), key=lambda award: award.category
            )
        )
    )


def _corrected(scene: Scene) -> Markup:
    title = scene.html("categories-corrected", name=scene.tournament.settings.name)
    return paragraphs(title, category_winners(scene) or scene.html("podium-empty"))


NOTICES = {
    events.CategoryPlacesVoided: tell_category_place_voided,
    events.CategoryWinnersCorrected: tell_categories_corrected,
    events.PlayoffBegan: tell_playoff_began,
    events.FinalBegan: tell_final_began,
    events.PodiumVoided: tell_podium_voided,
    events.DivisionDecided: tell_division_decided,
    events.Finished: tell_finished,
    events.PlacesChanged: tell_new_places,
}
