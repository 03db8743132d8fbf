"""Every colour and font of the window."""

from dataclasses import asdict, dataclass
from string import Template

from PySide6.QtGui import QColor, QFont, QPalette
from PySide6.QtWidgets import QApplication

from zhengyin.engine.prompt import Standard
from zhengyin.engine.verdicts import Verdict

_FAMILIES: dict[Standard, list[str]] = {
    "mainland": ["Noto Sans CJK SC", "Microsoft YaHei UI", "PingFang SC"],
    "taiwan": ["Noto Sans CJK TC", "Microsoft JhengHei UI", "PingFang TC"],
}


@dataclass(frozen=True, slots=True)
class Colours:
    page: str = "#f3f5f8"
    card: str = "#ffffff"
    line: str = "#d9dee6"
    ink: str = "#1b2433"
    muted: str = "#5b6678"
    disabled: str = "#a3acba"
    accent: str = "#2456b8"
    accent_dark: str = "#1a4290"
    accent_tint: str = "#e6edfb"
    on_accent: str = "#ffffff"
    side_bar: str = "#17233a"
    side_bar_active: str = "#2a3b5c"
    side_bar_ink: str = "#c5cfe0"
    good: str = "#0b7350"
    good_tint: str = "#d9f3e6"
    doubtful: str = "#855700"
    doubtful_tint: str = "#ffeebd"
    wrong: str = "#c0281e"
    wrong_tint: str = "#fde0dd"
    missing_tint: str = "#e4e7ec"


COLOURS = Colours()

_STYLE = Template("""
QMainWindow, QDialog { background: $page; }
QDialogButtonBox { dialogbuttonbox-buttons-have-icons: 0; }
QLabel[role="title"] { font-size: 22px; font-weight: bold; }
QLabel[role="heading"] { font-size: 17px; font-weight: bold; }
QLabel[role="meaning"] { font-size: 18px; color: $muted; }
QLabel[role="muted"] { color: $muted; }
QLabel[role="caption"] { font-size: 12px; color: $muted; }
QLabel[role="brand"] { font-size: 30px; font-weight: bold; color: $on_accent; }
QLabel[role="tagline"] { font-size: 12px; color: $side_bar_ink; }
QFrame[role="card"] { background: $card; border: 1px solid $line; border-radius: 12px; }
QFrame[role="inset"] { background: $page; border-radius: 8px; }
QFrame[role="warning"] { background: $doubtful_tint; border-radius: 8px; }
QFrame[role="progress"] { background: $accent_tint; border-radius: 8px; }
QFrame[role="success"] { background: $good_tint; border-radius: 8px; }
QFrame[role="side-bar"] { background: $side_bar; }

QPushButton { background: $card; border: 1px solid $line; border-radius: 8px; padding: 7px 14px; outline: 0; }
QPushButton:hover { background: $accent_tint; }
QPushButton:focus { border-color: $accent; }
QPushButton:disabled { color: $disabled; }
QPushButton[role="quiet"] { background: transparent; border-color: transparent; padding: 5px 8px; }
QPushButton[role="quiet"]:hover { background: $accent_tint; }
QPushButton[role="quiet"]:focus { border-color: $accent; }
QPushButton[role="primary"], QPushButton[role="record"] {
    background: $accent; border-color: $accent; color: $on_accent; font-weight: bold;
}
QPushButton[role="record"] { font-size: 17px; border-radius: 23px; min-height: 32px; min-width: 116px; }
QPushButton[role="primary"]:hover, QPushButton[role="record"]:hover,
QPushButton[role="primary"]:focus, QPushButton[role="record"]:focus { background: $accent_dark; }
QPushButton[role="record"]:checked { background: $wrong; border-color: $wrong; }
QPushButton[role="primary"]:disabled, QPushButton[role="record"]:disabled {
    background: $disabled; border-color: $disabled;
}
QPushButton[role="page"] {
    background: transparent; border-color: transparent; color: $side_bar_ink;
    font-size: 15px; padding: 10px 12px; text-align: left;
}
QPushButton[role="page"]:hover { background: $side_bar_active; }
QPushButton[role="page"]:focus { border-color: $side_bar_ink; }
QPushButton[role="page"]:checked { background: $side_bar_active; color: $on_accent; font-weight: bold; }

QLineEdit { background: $card; border: 1px solid $line; border-radius: 8px; padding: 7px 10px; }
QLineEdit:focus { border-color: $accent; }
QComboBox {
    background: $card; border: 1px solid $line; border-radius: 8px; padding: 7px 10px; font-weight: bold;
    combobox-popup: 0;
}
QComboBox:focus { border-color: $accent; }
QComboBox::drop-down { border: 0; width: 30px; }
QComboBox::down-arrow {
    image: url(:/qt-project.org/styles/commonstyle/images/arrow-down-32.png); width: 12px;
}
QComboBox QListView { border: 1px solid $line; }
QRadioButton { font-size: 15px; font-weight: bold; spacing: 10px; }
QRadioButton::indicator { width: 14px; height: 14px; border: 2px solid $disabled; border-radius: 9px; }
QRadioButton::indicator:checked { width: 8px; height: 8px; border: 5px solid $accent; }
QScrollArea, QScrollArea > QWidget > QWidget { background: transparent; border: 0; }
QListView, QTableView { background: $card; border: 0; outline: 0; }
QListView::item { padding: 7px 8px; border-radius: 6px; }
QTableView::item { padding: 0 8px; border-bottom: 1px solid $page; }
QListView::item:hover { background: $page; }
QListView::item:selected, QTableView::item:selected { background: $accent_tint; color: $accent_dark; }
QHeaderView::section {
    background: $card; color: $muted; border: 0; border-bottom: 1px solid $line; padding: 6px 11px;
}
QMenu { background: $card; border: 1px solid $line; padding: 6px; }
QMenu::item { padding: 6px 24px 6px 12px; }
QMenu::item:selected { background: $accent_tint; color: $accent_dark; }
QScrollBar:vertical { background: transparent; width: 10px; }
QScrollBar::handle:vertical { background: $line; border-radius: 4px; min-height: 32px; margin-left: 2px; }
QScrollBar::add-line, QScrollBar::sub-line { height: 0; }
QScrollBar::add-page, QScrollBar::sub-page { background: transparent; }
QSlider { min-height: 22px; }
QSlider::groove:horizontal { height: 6px; background: $line; border-radius: 3px; }
QSlider::sub-page:horizontal { background: $accent; border-radius: 3px; }
QSlider::handle:horizontal {
    background: $card; border: 2px solid $accent; width: 16px; margin: -7px 0; border-radius: 10px;
}
QSlider::handle:horizontal:focus { background: $accent; }
QProgressBar { background: $line; border: 0; border-radius: 4px; max-height: 8px; }
QProgressBar::chunk { background: $good; border-radius: 4px; }
""")


def verdict_colours(verdict: Verdict | None) -> tuple[str, str]:
    """The ink and the background of a part. None is a part that has not been scored."""
    return {
        "good": (COLOURS.good, COLOURS.good_tint),
        "doubtful": (COLOURS.doubtful, COLOURS.doubtful_tint),
        "wrong": (COLOURS.wrong, COLOURS.wrong_tint),
        "missing": (COLOURS.muted, COLOURS.missing_tint),
        None: (COLOURS.muted, COLOURS.page),
    }[verdict]


def font(pixels: int, standard: Standard = "mainland") -> QFont:
    """The same character has different shapes on the mainland and in Taiwan."""
    chosen = QFont(_FAMILIES[standard])
    chosen.setPixelSize(pixels)
    return chosen


def apply_theme(application: QApplication) -> None:
    application.setStyle("Fusion")
    interface = font(14)
    interface.setFeature(QFont.Tag("pwid"), 1)  # or English quotation marks are as wide as characters
    application.setFont(interface)
    palette = QPalette(QColor(COLOURS.card), QColor(COLOURS.page))
    role = QPalette.ColorRole
    for name, colour in {
        role.WindowText: COLOURS.ink,
        role.Text: COLOURS.ink,
        role.ButtonText: COLOURS.ink,
        role.Base: COLOURS.card,
        role.PlaceholderText: COLOURS.muted,
        role.Highlight: COLOURS.accent,
        role.HighlightedText: COLOURS.on_accent,
    }.items():
        palette.setColor(name, QColor(colour))
    application.setPalette(palette)
    application.setStyleSheet(_STYLE.substitute(asdict(COLOURS)))
