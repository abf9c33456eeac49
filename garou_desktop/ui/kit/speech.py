"""Makes the app, and Qt's own dialogs, speak the language that the player prefers."""

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from garou_desktop.core import language
from garou_desktop.core.language import ENGLISH, Language, tr
from garou_desktop.storage import languages
from garou_desktop.storage.codec import Unreadable

OF_THE_SYSTEM = ""  # in place of a language's code


def name_of(code: str) -> str:
    """What a language calls itself."""
    from babel import Locale, UnknownLocaleError

    try:
        name = Locale.parse(code).get_display_name() or code
    except (UnknownLocaleError, ValueError):
        return code
    return name[:1].upper() + name[1:]


def credit() -> str:
    # Translators: say here who made your translation, and how far it can be trusted.
    return tr(
        "The game's terms follow the published edition. The rest is model-translated, and may have mistakes."
    )


def speak(preferred: str) -> str:
    """Open windows keep their words. Returns what is wrong with the player's own file, if anything."""
    code = preferred if preferred in languages.codes() else languages.best_for(QLocale.system().uiLanguages())
    _choose(languages.load(code, own=False))  # first, so that a fault is told in that language
    if (path := languages.own_file(code)).exists():
        try:
            _choose(languages.load(code))
        except Unreadable as error:
            return tr("The translation in {path} is left out: {cause}.", path=path, cause=error)
    return ""


def _choose(chosen: Language) -> None:
    language.choose(chosen)
    app = QCoreApplication.instance()
    assert app
    for translator in app.findChildren(QTranslator):
        app.removeTranslator(translator)
        translator.setParent(None)
    QLocale.setDefault(_locale(chosen.code))
    if chosen is not ENGLISH:
        translator, folder = QTranslator(app), QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
        if translator.load(QLocale(chosen.code), "qtbase", "_", folder):
            app.installTranslator(translator)


def _locale(code: str) -> QLocale:
    """The system's own, with its region's habits, if it is of that language."""
    system, wanted = QLocale.system(), QLocale(code)
    return system if system.language() == wanted.language() else wanted
