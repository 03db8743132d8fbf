"""Line drawings on a grid of 24, so that no mark depends on a font."""

from functools import cache

from PySide6.QtCore import Qt
from PySide6.QtGui import QIcon, QPainter, QPixmap
from PySide6.QtSvg import QSvgRenderer

from zhengyin.engine.verdicts import Verdict
from zhengyin.tutor.window.theme import colours, verdict_colours

_PIXELS = 96
_CIRCLE = "M3 12a9 9 0 1 0 18 0a9 9 0 1 0-18 0"
_PATHS = {
    "good": "M5 13l5 5l9-11",
    "doubtful": "M8 8a4 4 0 1 1 6 3.5q-2 1-2 3.5M12 19.5v.1",
    "wrong": "M6 6l12 12M18 6L6 18",
    "missing": "M6 12h12",
    "tone1": "M4 7h16",
    "tone2": "M5 18L19 6",
    "tone3": "M3 8q9 20 18 0",
    "tone4": "M5 6l14 12",
    "tone5": "M10.5 13a1.5 1.5 0 1 0 3 0a1.5 1.5 0 1 0-3 0",
    "microphone": "M9 6a3 3 0 0 1 6 0v5a3 3 0 0 1-6 0zM5.5 11a6.5 6.5 0 0 0 13 0M12 18v3",
    "stop": "M7 7h10v10H7z",
    "play": "M8 5l11 7l-11 7z",
    "speaker": "M4 9h4l5-4v14l-5-4H4zM16.5 9a4 4 0 0 1 0 6M19 6a8 8 0 0 1 0 12",
    "map": "M3 6l6-2l6 2l6-2v14l-6 2l-6-2l-6 2zM9 4v14M15 6v14",
    "target": _CIRCLE + "M8 12a4 4 0 1 0 8 0a4 4 0 1 0-8 0M12 12v.1",
    "chart": "M4 4v16h16M8 15l4-5l3 3l5-6",
    "again": "M5 12a7 7 0 1 0 2-5L4 10M4 5v5h5",
    "line": "M2 12h20",
    "band": "M5 12h14",
    "dashes": "M2 12h7M15 12h7",
    "folder": "M3 6h6l2 2h10v11H3z",
    "book": "M12 7q-4-3-9-2v13q5-1 9 2q4-3 9-2V5q-5-1-9 2v13",
    "settings": "M4 7h16M4 17h16M9 4v6M15 14v6",
    "previous": "M15 5l-7 7l7 7",
    "next": "M9 5l7 7l-7 7",
    "open": "M6 9l6 6l6-6",
    "up": "M12 19V5M6 11l6-6l6 6",
    "down": "M12 5v14M6 13l6 6l6-6",
    "add": "M12 5v14M5 12h14",
    "delete": "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
    "paste": "M9 3h6v4H9zM9 5H5v16h14V5h-4",
    "export": "M12 15V4M8 8l4-4l4 4M5 14v6h14v-6",
    "close": "M7 7l10 10M17 7L7 17",
    "alert": _CIRCLE + "M12 7.5v5.5M12 16.5v.1",
    "clock": _CIRCLE + "M12 7v5l3 2",
    "people": "M6 8a3 3 0 1 0 6 0a3 3 0 1 0-6 0M3 20a6 6 0 0 1 12 0M16 5a3 3 0 0 1 0 6M18 15q3 1 3 5",
    "lock": "M5 11h14v9H5zM8 11V8a4 4 0 0 1 8 0v3",
    "leave": "M10 4H5v16h5M10 12h10M16 8l4 4l-4 4",
}


def icon(name: str, colour: str, weight: float = 2) -> QIcon:
    return _rendered(_stroke(name, colour, weight))


def verdict_mark(verdict: Verdict) -> QIcon:
    """On a disc, so that it cannot be taken for a tone's contour."""
    disc = f'<circle cx="12" cy="12" r="12" fill="{verdict_colours(verdict)[0]}"/>'
    mark = _stroke(verdict, colours().on_accent, 3.6)
    return _rendered(f'{disc}<g transform="translate(3 3) scale(.75)">{mark}</g>')


def _stroke(name: str, colour: str, weight: float) -> str:
    return (
        f'<path d="{_PATHS[name]}" fill="none" stroke="{colour}" stroke-width="{weight}" '
        'stroke-linecap="round" stroke-linejoin="round"/>'
    )


@cache
def _rendered(shapes: str) -> QIcon:
    pixmap = QPixmap(_PIXELS, _PIXELS)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        QSvgRenderer(f'<svg viewBox="0 0 24 24">{shapes}</svg>'.encode()).render(painter)
    return QIcon(pixmap)
