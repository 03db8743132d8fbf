"""The interface's language."""

from importlib.resources import files

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QTranslator

from zhengyin.tutor.window.preferences import Preferences


def apply_language(application: QCoreApplication, preferences: Preferences) -> None:
    """Widgets that already exist keep their words."""
    for old in application.findChildren(QTranslator):
        application.removeTranslator(old)
        old.deleteLater()
    if preferences.language == "zh":
        locale = "zh_TW" if preferences.settings.script == "traditional" else "zh_CN"
        for name, folder in (
            (f"qtbase_{locale}", QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)),
            (locale, str(files("zhengyin.assets") / "translations")),
        ):
            translator = QTranslator(application)
            if translator.load(name, folder):
                application.installTranslator(translator)
