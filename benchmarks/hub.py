"""Memory per student on the shipped JupyterHub. docs/hub.md has the command and the method."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from threading import Event

import psutil
from playwright.sync_api import sync_playwright
from tests.browser.lab import CHROMIUM_FLAGS, SETTINGS, Notebook
from tests.hub.classroom import chromium, classroom, obstacle, processes_of

STUDENTS = 2
CHECK = "from searchlab import check\ncheck('crews', lambda seats: [])"
STAGES = {
    "Idle, first notebook open": None,
    "After a lecture": "lectures/01_jugs.ipynb",
    "After a check": CHECK,
    "After the 15-puzzle lecture": "lectures/10_fifteen.ipynb",
}


def pss(processes: list[psutil.Process]) -> float:
    """In MiB. A shared page is divided among the processes that share it."""
    total = 0
    for process in processes:
        with suppress(psutil.NoSuchProcess):
            total += process.memory_full_info().pss
    return total / 2**20


def per_student(names: list[str]) -> float:
    return sum(pss(processes_of(name)) for name in names) / len(names)


def peak(names: list[str], done: Event) -> float:
    """The most that any one student held, in samples five times a second."""
    most = 0.0
    while True:
        most = max(most, *(pss(processes_of(name)) for name in names))
        if done.wait(0.2):
            return most


def work(notebook: Notebook, stage: str | None) -> None:
    if stage == CHECK:
        notebook.type_and_run(CHECK)
        notebook.output("'crews'").locator(".jp-OutputArea-output").last.wait_for()
        notebook.wait_until_idle()
    elif stage:
        notebook.command("docmanager:open", path=stage)
        notebook.page.wait_for_function(
            "path => window.jupyterapp.shell.currentWidget.context?.path === path", arg=stage
        )
        notebook.wait_until_idle()
        notebook.run_all()
    if notebook.page.locator("[data-mime-type$='stderr']", has_text="Traceback").count():
        raise RuntimeError(f"A cell failed in {stage}.")


def main() -> None:
    if reason := obstacle():
        raise SystemExit(reason)
    with classroom(SETTINGS) as room, sync_playwright() as playwright:
        room.enroll(names := [room.new_name() for _ in range(STUDENTS)])
        room.start()
        browser = playwright.chromium.launch(executable_path=chromium(), args=CHROMIUM_FLAGS)
        notebooks = []
        for name in names:
            room.log_in(page := browser.new_page(), name)
            page.wait_for_url("**/lab/tree/**")
            notebooks.append(Notebook(page, page.url))
        print("| Stage | Processes | Mean, MiB | Peak, MiB |\n|---|--:|--:|--:|")
        for words, stage in STAGES.items():
            with ThreadPoolExecutor() as pool:
                most = pool.submit(peak, names, done := Event())
                try:
                    for notebook in notebooks:
                        work(notebook, stage)
                finally:
                    done.set()
            count, mean = len(processes_of(names[0])), per_student(names)
            print(f"| {words} | {count} | {mean:.0f} | {most.result():.0f} |", flush=True)
        own = [room.hub, *(child for child in room.hub.children() if child.uids().real == 0)]
        print(f"The hub and its proxy: {pss(own):.0f} MiB")


if __name__ == "__main__":
    main()
