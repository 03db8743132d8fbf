"""Every colour and font of the window."""

from dataclasses import asdict, dataclass
from string import Template

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QFont, QPalette
from PySide6.QtWidgets import QApplication

from zhengyin.engine.prompt import Standard
from zhengyin.engine.verdicts import Verdict
from zhengyin.tutor.coaching.wording import Language
from zhengyin.tutor.settings import Theme

_FAMILIES: dict[Standard, list[str]] = {
    "mainland": ["Noto Sans CJK SC", "Microsoft YaHei UI", "PingFang SC"],
    "taiwan": ["Noto Sans CJK TC", "Microsoft JhengHei UI", "PingFang TC"],
}


@dataclass(frozen=True, slots=True)
class Colours:
    """Good is blue-green and wrong is vermilion, which differ under every common colour blindness."""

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
    side_bar_title: str = "#ffffff"
    target: str = "#c9d8f5"
    mastered: str = "#7fd4d0"
    good: str = "#00706e"
    good_tint: str = "#d3f1f0"
    doubtful: str = "#855700"
    doubtful_tint: str = "#ffeebd"
    wrong: str = "#b82e08"
    wrong_tint: str = "#ffdccf"
    missing_tint: str = "#e4e7ec"


LIGHT = Colours()
DARK = Colours(
    page="#141922",
    card="#1e2531",
    line="#364052",
    ink="#e8ecf3",
    muted="#a3aec0",
    disabled="#657085",
    accent="#86aefc",
    accent_dark="#b0caff",
    accent_tint="#273653",
    on_accent="#10151d",
    side_bar="#0d1118",
    side_bar_active="#243049",
    target="#3a5078",
    mastered="#11696b",
    good="#55d6d0",
    good_tint="#143c40",
    doubtful="#f5d15c",
    doubtful_tint="#433a18",
    wrong="#ff9470",
    wrong_tint="#52271c",
    missing_tint="#303847",
)

_STYLE = Template("""
QMainWindow, QDialog { background: $page; }
QDialogButtonBox { dialogbuttonbox-buttons-have-icons: 0; }
QLabel[role="title"] { font-size: 22px; font-weight: bold; }
QLabel[role="heading"] { font-size: 17px; font-weight: bold; }
QLabel[role="meaning"] { font-size: 18px; color: $muted; }
QLabel[role="muted"] { color: $muted; }
QLabel[role="caption"] { font-size: 12px; color: $muted; }
QLabel[role="brand"] { font-size: 30px; font-weight: bold; color: $side_bar_title; }
QLabel[role="mark"] { font-size: 44px; font-weight: bold; }
QLabel[role="strong"] { font-weight: bold; }
QLabel[role="tagline"] { font-size: 12px; color: $side_bar_ink; }
QLabel[role="user"] { font-weight: bold; color: $side_bar_title; padding: 0 10px; }
QLabel[role="problem"] { color: $wrong; }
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
QPushButton[role="tile"] { padding: 0; min-height: 58px; }
QPushButton[role="choice"] { font-size: 34px; min-width: 220px; min-height: 140px; border-width: 2px; }
QPushButton[verdict="good"] { background: $good_tint; border-color: $good; }
QPushButton[verdict="wrong"] { background: $wrong_tint; border-color: $wrong; }
QPushButton[role="page"] {
    background: transparent; border-color: transparent; color: $side_bar_ink;
    font-size: 15px; padding: 10px 12px; text-align: left;
}
QPushButton[role="page"]:hover { background: $side_bar_active; }
QPushButton[role="page"]:focus { border-color: $side_bar_ink; }
QPushButton[role="page"]:checked { background: $side_bar_active; color: $side_bar_title; font-weight: bold; }

QLineEdit, QPlainTextEdit, QComboBox, QSpinBox, QDateEdit {
    background: $card; border: 1px solid $line; border-radius: 8px; padding: 7px 10px;
}
QLineEdit:focus, QPlainTextEdit:focus, QComboBox:focus, QSpinBox:focus, QDateEdit:focus {
    border-color: $accent;
}
QComboBox { combobox-popup: 0; }
QComboBox::drop-down, QDateEdit::drop-down { border: 0; width: 28px; }
QComboBox QListView { border-color: $line; border-radius: 0; }
QCalendarWidget QSpinBox { padding: 0; }
QRadioButton, QCheckBox {
    spacing: 8px; padding: 4px; border: 1px solid transparent; border-radius: 6px; outline: 0;
}
QRadioButton:focus, QCheckBox:focus { border-color: $accent; }
QCheckBox::indicator { width: 14px; height: 14px; border: 2px solid $disabled; border-radius: 4px; }
QCheckBox::indicator:checked { width: 8px; height: 8px; border: 5px solid $accent; }
QRadioButton::indicator { width: 14px; height: 14px; border: 2px solid $disabled; border-radius: 9px; }
QRadioButton::indicator:checked { width: 8px; height: 8px; border: 5px solid $accent; }
QScrollArea, QScrollArea > QWidget > QWidget { background: transparent; border: 0; }
QListView, QTableView { background: $card; border: 1px solid $card; border-radius: 6px; outline: 0; }
QListView:focus, QTableView:focus { border-color: $accent; }
QToolTip { background: $card; color: $ink; border: 1px solid $line; padding: 4px; }
QTabWidget::pane { border: 0; }
QTabBar { outline: 0; qproperty-drawBase: 0; }
QTabBar::tab { padding: 7px 14px; margin-bottom: 8px; color: $muted; border-bottom: 2px solid transparent; }
QTabBar::tab:selected { color: $accent; border-color: $accent; }
QTabBar::tab:selected:focus { background: $accent_tint; }
QTableView[role="chart"] { gridline-color: $card; }
QTableView[role="chart"] QHeaderView::section { border: 0; padding: 2px 4px; font-weight: bold; }
QHeaderView, QTableCornerButton::section, QAbstractScrollArea::corner { background: $card; border: 0; }
QListView::item { padding: 7px 8px; border-radius: 6px; }
QTableView[role="rows"]::item { padding: 0 8px; border-bottom: 1px solid $page; }
QListView[role="names"] { background: transparent; border: 0; font-size: 18px; }
QListView[role="names"]::item { background: $card; border: 1px solid $line; border-radius: 8px; }
QListView[role="names"]::item:hover, QListView[role="names"]::item:focus {
    background: $accent_tint; border-color: $accent;
}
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
QScrollBar:horizontal { background: transparent; height: 10px; }
QScrollBar::handle:horizontal { background: $line; border-radius: 4px; min-width: 32px; margin-top: 2px; }
QScrollBar::add-line, QScrollBar::sub-line { height: 0; width: 0; }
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


def colours() -> Colours:
    """Of the theme that was last applied."""
    return DARK if QApplication.palette().window().color().name() == DARK.page else LIGHT


def verdict_colours(verdict: Verdict | None) -> tuple[str, str]:
    """The ink and the background of a part. None is a part that has not been scored."""
    return {
        "good": (colours().good, colours().good_tint),
        "doubtful": (colours().doubtful, colours().doubtful_tint),
        "wrong": (colours().wrong, colours().wrong_tint),
        "missing": (colours().muted, colours().missing_tint),
        None: (colours().muted, colours().page),
    }[verdict]


def font(pixels: int, standard: Standard = "mainland") -> QFont:
    """The same character has different shapes on the mainland and in Taiwan."""
    chosen = QFont(_FAMILIES[standard])
    chosen.setPixelSize(pixels)
    return chosen


def apply_theme(application: QApplication, theme: Theme, language: Language) -> None:
    interface = font(14)
    if language == "en":
        interface.setFeature(QFont.Tag("pwid"), 1)  # or quotation marks are as wide as characters
    application.setFont(interface)
    is_night = application.styleHints().colorScheme() == Qt.ColorScheme.Dark
    chosen = DARK if theme == "dark" or (theme == "system" and is_night) else LIGHT
    sheet = _STYLE.substitute(asdict(chosen))
    if sheet == application.styleSheet():
        return
    application.setStyleSheet("")
    application.setStyle("Fusion")
    palette = QPalette(QColor(chosen.card), QColor(chosen.page))
    role = QPalette.ColorRole
    for name, colour in {
        role.WindowText: chosen.ink,
        role.Text: chosen.ink,
        role.ButtonText: chosen.ink,
        role.Base: chosen.card,
        role.PlaceholderText: chosen.muted,
        role.Highlight: chosen.accent,
        role.HighlightedText: chosen.on_accent,
    }.items():
        palette.setColor(name, QColor(colour))
    application.setPalette(palette)
    application.setStyleSheet(sheet)
