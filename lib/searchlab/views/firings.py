"""A CLIPS run as a film, with a frame for each firing."""

from itertools import accumulate

from searchlab.diagrams.facts import FactArtist
from searchlab.rules.record import Run
from searchlab.views.film import Film, Part, block, line

LINES = 8


def film_of_run(run: Run) -> Film:
    steps, output = [run.start, *run.firings], run.output
    artist = FactArtist(steps)
    printed = list(accumulate(len(step.output) for step in steps))

    def frame(time: int) -> list[Part]:
        step = steps[time]
        title = f"Firing {time}: {step.rule}." if time else "Before the first firing."
        changes = {"matched": step.matched, "added": step.added, "retracted": step.retracted}
        facts = [f"{word.upper()} {fact}" for word, some in changes.items() for fact in some[:50]]
        panels = [
            _panel("Facts", "\n".join(facts), 58),
            _panel("Agenda, next first", "\n".join(step.agenda) or "(empty)", 38),
        ]
        parts: list[Part] = [
            line(title + f" {run!r}" * (time == len(run.firings)), bold=True),
            *panels,
        ]
        if artist.facts:
            parts.append(artist.draw(time))
        if output:
            latest = "\n".join(output[: printed[time]][-4000:].splitlines()[-LINES:])
            parts += [line("Latest output"), block(latest, min(LINES, output.count("\n") + 1))]
        return parts

    return Film(f"{run!r}\n{output[:4000]}".strip(), frame, len(steps), len(steps) - 1)


def _panel(title: str, words: str, percent: int) -> str:
    style = f"display:inline-block;vertical-align:top;width:{percent}%;margin-right:2%"
    return f'<div style="{style}">{line(title)}{block(words, LINES)}</div>'
