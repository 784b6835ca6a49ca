"""What all river puzzles share: a boat carries a crew, and every group must stay safe."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from searchlab.drawing.picture import Picture
from searchlab.errors import ProblemError, SearchLimit
from searchlab.pictures.figures import Figure
from searchlab.pictures.river import draw_river
from searchlab.problem import Problem, State
from searchlab.reading.numbers import whole
from searchlab.words import counted, listed, sentence, short

Group = frozenset[str]
MOST_CREWS = 200_000
PLACES = {"left": "left bank", "island": "island", "right": "right bank"}
TRIPS = {
    "any": "Anyone may go from one place to any other.",
    "full_forward": "A full boat goes toward the right, and exactly one person goes back.",
    "via_island": "Every trip begins or ends at the island.",
}


class Scene(NamedTuple):
    """A state: who is where, and where the boat is."""

    left: Group
    right: Group
    boat: str  # "left", "right" or "island"
    island: Group = frozenset()

    def __repr__(self) -> str:
        island = f", island={short(self.island)}" if self.island else ""
        return (
            f"Scene(left={short(self.left)}, right={short(self.right)}, boat={self.boat!r}{island})"
        )


FIELD = {name: index for index, name in enumerate(Scene._fields)}


class River(Problem):
    """Everyone starts on the left and must reach the right. A puzzle adds its own rules."""

    craft = "boat"

    def __init__(
        self,
        rows: Sequence[Mapping[str, Figure]],
        seats: int,
        island: bool = False,
        trips: str = "any",
    ) -> None:
        """`rows` names the travelers, as they stand in the picture."""
        self.rows, self.seats = rows, whole(seats, "The number of seats")
        self.figures = {person: figure for row in rows for person, figure in row.items()}
        self.order = {person: i for i, person in enumerate(self.figures)}.__getitem__
        self.places = [place for place in PLACES if island or place != "island"]
        self.trips = "_".join(str(trips).lower().replace("-", " ").split())
        if self.trips not in TRIPS:
            raise ProblemError(f"trips is {listed(map(repr, TRIPS), 'or')}, not {short(trips)}.")
        if self.trips != "any" and not island:
            raise ProblemError(f"trips={trips!r} is a rule for the island. Add island=True.")
        everyone, nobody = frozenset(self.figures), frozenset[str]()
        start, goal = Scene(everyone, nobody, "left"), Scene(nobody, everyone, "right")
        super().__init__(start, self.moves, goal, reversible=self.trips != "full_forward")
        # The same groups come up again and again, so remember the answers, as memory allows.
        self.remember = lru_cache(max(100, 1_000_000 // len(everyone)))
        self._if_safe = self.remember(lambda group: None if self.danger(group) else group)
        self._can_sail = self.remember(
            lambda crew: not (self.cannot_sail(crew) or self.danger(crew))
        )
        self._departures = lru_cache(max(100, 200_000 // len(everyone)))(self.departures)
        self._sentence, self._sizes = self.remember(self.sentence), cache(self.crew_sizes)

    # The rules. Each returns the broken rule in words, or None if all is well.

    def danger(self, group: Group) -> str | None:
        """What goes wrong if these are together, on land or in the boat."""
        return None

    def cannot_sail(self, crew: Group) -> str | None:
        """Why the boat cannot leave with this crew."""
        return None

    # The moves.

    def moves(self, state: State) -> Iterator[tuple[str, Scene]]:
        scene = state if type(state) is Scene else Scene(*state)
        start, if_safe = scene.boat, self._if_safe
        departures = self._departures(self.lots(scene))
        for to in self.places:
            sizes, there = self._sizes(start, to), getattr(scene, to)
            for crew, staying in departures if sizes else ():
                if len(crew) in sizes and (landed := if_safe(there | crew)):
                    yield self._sentence(crew, start, to), after(scene, to, staying, landed)

    def departures(self, lots: tuple[Group, ...]) -> list[tuple[Group, Group]]:
        """Each crew that can leave, smallest first, with those who stay behind."""
        crews: list[tuple[str, ...]] = [()]
        for lot in lots:
            people = tuple(sorted(lot, key=self.order))
            crews = [
                crew + people[:taken]
                for crew in crews
                for taken in range(min(len(people), self.seats - len(crew)) + 1)
            ]
            if len(crews) > MOST_CREWS:
                raise SearchLimit("Gave up: there are too many ways to fill a boat this large.")
        crews.sort(key=len)
        here = frozenset[str]().union(*lots)
        able = filter(self._can_sail, map(frozenset, crews[1:]))
        options = ((crew, self._if_safe(here - crew)) for crew in able)
        return [(crew, staying) for crew, staying in options if staying is not None]

    def lots(self, scene: Scene) -> tuple[Group, ...]:
        """Those at the boat, in lots of people who could stand in for each other: here, none."""
        return tuple(frozenset([person]) for person in reversed(self.passengers(scene)))

    def crew_sizes(self, start: str, to: str) -> range:
        """How many may be on board between two places."""
        if start == to or (self.trips == "via_island" and "island" not in (start, to)):
            return range(0)
        if self.trips == "full_forward":
            size = self.seats if self.places.index(start) < self.places.index(to) else 1
            return range(size, size + 1)
        return range(1, self.seats + 1)

    # Playing by hand.

    def passengers(self, scene: Scene) -> list[str]:
        return sorted(getattr(scene, scene.boat), key=self.order)

    def destinations(self, scene: Scene) -> dict[str, str]:
        return {place: PLACES[place] for place in self.places if place != scene.boat}

    def trip(self, scene: Scene, people: Iterable[str], to: str) -> tuple[str, Scene]:
        """The move that takes these people there, or an error with the rule that it breaks."""
        crew, here = frozenset(people), getattr(scene, scene.boat)
        if to not in self.destinations(scene):
            raise ProblemError(f"From here you can go to {listed(self.destinations(scene), 'or')}.")
        if not crew:
            raise ProblemError("Choose who goes first.")
        if not crew <= here:
            raise ProblemError(f"{sentence(listed(sorted(crew - here)))} cannot board here.")
        if len(crew) > self.seats:
            raise ProblemError(f"At most {counted(self.seats, 'traveler')} can cross at once.")
        if len(crew) not in self.crew_sizes(scene.boat, to):
            raise ProblemError(TRIPS[self.trips])
        if reason := self.cannot_sail(crew):
            raise ProblemError(f"{sentence(reason)}.")
        landed = getattr(scene, to) | crew
        groups = {self.craft: crew, PLACES[scene.boat]: here - crew, PLACES[to]: landed}
        for where, group in groups.items():
            if reason := self.danger(group):
                raise ProblemError(f"{'In' if where == 'boat' else 'On'} the {where}, {reason}.")
        return self.sentence(crew, scene.boat, to), after(scene, to, here - crew, landed)

    # Words and pictures.

    def names(self, group: Group) -> str:
        return listed(sorted(group, key=self.order))

    def sentence(self, crew: Group, start: str, to: str) -> str:
        verb = "crosses" if len(crew) == 1 else "cross"
        origin = f" from the {PLACES[start]}" if "island" in self.places else ""
        return sentence(f"{self.names(crew)} {verb}{origin} to the {PLACES[to]}")

    def initials(self, group: Group) -> str:
        people = sorted(group, key=self.order)
        return " ".join(self.figures[person].label or person[0].upper() for person in people)

    def describe(self, state: State) -> str:
        """The places from left to right, with a star for the boat."""
        scene = Scene(*state)
        parts = (self.initials(getattr(scene, p)) + " *" * (p == scene.boat) for p in self.places)
        return " | ".join(part.strip() or "-" for part in parts)

    def columns(self, state: State) -> dict[str, object]:
        scene = Scene(*state)
        words = self.names if any(f.caption for f in self.figures.values()) else self.initials
        groups = {PLACES[p]: words(getattr(scene, p)) or "-" for p in self.places}
        return {**groups, self.craft: scene.boat}

    def draw(self, state: State) -> Picture:
        scene = Scene(*state)
        groups = {PLACES[place]: getattr(scene, place) for place in self.places}
        alt = "; ".join(f"{place}: {self.names(group)}" for place, group in groups.items())
        alt += f". The {self.craft} is at the {PLACES[scene.boat]}."
        return draw_river(self.rows, groups, self.places.index(scene.boat), self.craft, alt)


def after(scene: Scene, to: str, staying: Group, landed: Group) -> Scene:
    """The scene once the boat has gone from where it is to another place."""
    groups = list(scene)
    groups[FIELD[scene.boat]], groups[FIELD[to]], groups[FIELD["boat"]] = staying, landed, to
    return tuple.__new__(Scene, groups)  # as Scene(*groups), at twice the speed
