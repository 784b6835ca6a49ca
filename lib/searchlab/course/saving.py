"""Keep references to live widgets out of saved notebooks.

A stored reference shows as "model not found" once its kernel is gone. Without it, JupyterLab
shows the still picture that each view stores beside it.
"""

from typing import Any

WIDGET = "application/vnd.jupyter.widget-view+json"


def drop_widgets(notebook: dict[str, Any]) -> None:
    for cell in notebook.get("cells", ()):
        for output in cell.get("outputs", ()):
            if "text/html" in output.get("data", {}):  # other people's widgets have no still
                output["data"].pop(WIDGET, None)


def before_saving(model: dict[str, Any], **_: object) -> None:
    """JupyterLab's `pre_save_hook`."""
    if model.get("type") == "notebook" and model.get("content"):
        drop_widgets(model["content"])
