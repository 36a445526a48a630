"""A scene as HTML: picks the template for the phase, and gives it only what that phase shows."""

from dataclasses import dataclass
from functools import cache

from markupsafe import Markup

from scheduling.forecast import finish_forecast
from tournament.categories import category_podiums
from tournament.entry import Player
from tournament.faculty_points import faculty_table
from tournament.progress import Phase
from tournament.text import fold
from views.faculty_ties import tie_note
from views.formats import place_figures
from views.foyer.bracket import bracket, pairings
from views.foyer.hall import first_calls, hall
from views.foyer.lobby import countdown, lobby
from views.foyer.names import Names, names_in
from views.foyer.players import listed_entries, own_page
from views.foyer.season import season_cards
from views.foyer.standings import group_cards
from views.html_templates import templates_of
from views.qr_code import qr_code
from views.scene import Scene, rounded

Context = dict[str, object]


@dataclass(frozen=True, slots=True)
class Rendered:
    page: str
    body: str  # the part that an open page replaces


def render(scene: Scene, address: str | None = None) -> Rendered:
    """Renders the screen itself. `address` is where phones can open it, and is shown as a QR code."""
    template, content = _content(scene)
    invites = {
        "has_players": bool(listed_entries(scene)),
        "follow_code": address and qr_code(f"{address}/players"),
    }
    return _rendered(scene, template, content | invites | {"season": season_cards(scene), "script": "foyer"})


def render_player_list(scene: Scene) -> Rendered:
    entries = sorted(listed_entries(scene).values(), key=lambda entry: fold(entry.name))
    names = names_in(scene.tournament) if entries else {}
    players = [(entry.number, names[entry.number]) for entry in entries]
    return _rendered(scene, "players.html", {"players": players, "script": "players"})


def render_player(scene: Scene, player: Player) -> Rendered:
    entry = listed_entries(scene).get(player)
    content: Context = {"player": entry and own_page(scene, entry), "script": "player", "root": "../"}
    return _rendered(scene, "player.html", content)


def _rendered(scene: Scene, template: str, content: Context) -> Rendered:
    context = _header(scene) | content
    body = templates_of("views.foyer").get_template(template).render(context)
    return Rendered(
        templates_of("views.foyer").get_template("page.html").render(context, body=Markup(body)), body
    )


def _header(scene: Scene) -> Context:
    tournament = scene.current
    finish = finish_forecast(tournament, scene.now) if tournament else None
    return {
        "say": cache(scene.label),  # a hundred groups ask for the same few headings
        "root": "",
        "has_players": False,
        "language": scene.words.language,
        "title": tournament.settings.name if tournament else scene.label("foyer-title"),
        "venue": tournament.settings.venue if tournament else None,
        "clock": scene.time(scene.now),
        "finish": scene.time(rounded(finish)) if finish else None,
    }


def _content(scene: Scene) -> tuple[str, Context]:
    tournament = scene.current
    if tournament is None:
        return "notice.html", {"notice": scene.label("foyer-no-tournament")}
    if tournament.phase is Phase.CANCELLED:
        return "notice.html", {"notice": scene.label("foyer-cancelled")}
    if tournament.draw is None:
        return "lobby.html", {"lobby": lobby(scene)}
    names = names_in(tournament)
    boards = _boards(scene, names)
    if tournament.podium:
        return "podium.html", boards
    if tournament.phase is Phase.DRAWN:
        return "drawn.html", boards | {"countdown": countdown(scene), "hall": first_calls(scene, names)}
    return "hall.html", boards | {"hall": hall(scene, names)}


def _boards(scene: Scene, names: Names) -> Context:
    faculties = faculty_table(scene.tournament)
    return {
        "divisions": [_boards_of_division(own, names) for own in scene.divisions],
        "faculties": faculties if any(faculty.points for faculty in faculties) else [],
        "faculties_note": tie_note(scene, faculties),
        "categories": {
            category: [(award.place, names[award.player]) for award in awards]
            for category, awards in category_podiums(scene.tournament).items()
            if category in scene.tournament.category_orders  # a field apart has steps of its own
        },
    }


def _boards_of_division(scene: Scene, names: Names) -> Context:
    tournament = scene.tournament
    places = tournament.places if tournament.podium else {}
    return {
        "say": cache(scene.label),
        "title": scene.division_title,
        "titled": scene.titled,
        "groups": group_cards(scene, names),
        "groups_are_over": tournament.is_over or all(g.qualification for g in tournament.groups.values()),
        "advance": tournament.require_draw().format.advance,
        "pairings": pairings(scene, names),
        "bracket": bracket(scene, names, tournament.playoff) if tournament.playoff else None,
        "places": [(place_figures(place), names[player]) for player, place in places.items()],
        "podium": [player and names[player] for player in tournament.podium or ()],
    }
