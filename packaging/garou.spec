# PyInstaller's recipe for Linux, Windows and macOS. `python3 packaging/run.py bundle` follows it.
import sys
from importlib.metadata import distribution
from pathlib import Path

from PyInstaller.utils.hooks import collect_submodules, copy_metadata

sys.path.insert(0, SPECPATH)
import bundle

from garou_desktop import __version__
from garou_desktop.ui.help.licences import PROJECT, libraries

NAME = "Garou Desktop"
ROOT, WORK = Path(SPECPATH).parent, Path(workpath)
packages = [PROJECT, *libraries(distribution(PROJECT))]

analysis = Analysis(
    [str(ROOT / "packaging" / "bundle_main.py")],
    pathex=[str(ROOT), SPECPATH],
    hiddenimports=collect_submodules("garou_desktop"),
    datas=[
        (str(ROOT / "resources"), "garou_desktop/resources"),
        (str(ROOT / "docs"), "garou_desktop/docs"),
        *(entry for name in packages for entry in copy_metadata(name)),  # the About box reads their licences
    ],
    excludes=bundle.UNUSED_MODULES,
)
binaries = bundle.trimmed(bundle.with_pythons_own(analysis.binaries))
datas = bundle.trimmed_data(analysis.datas, binaries) + bundle.licences(binaries)
modules = PYZ(analysis.pure)


def program(name, **options):
    return EXE(modules, analysis.scripts, exclude_binaries=True, name=name, upx=False, **options)


if sys.platform == "win32":
    # A windowed program has nowhere to print, so the commands get a program of their own.
    icon = bundle.drawn_icon(WORK / "garou.ico", 256)
    programs = [program(NAME, console=False, icon=icon), program("garou", console=True, icon=icon)]
else:
    programs = [program("garou", console=sys.platform != "darwin")]

folder = COLLECT(*programs, bundle.stripped(binaries, WORK), datas, name="garou-desktop", upx=False)

if sys.platform == "darwin":
    CHARACTER = "org.garou-desktop.character"
    BUNDLE(
        folder,
        name=f"{NAME}.app",
        icon=bundle.drawn_icon(WORK / "garou.icns", 512),
        bundle_identifier="org.garou-desktop.app",
        version=__version__,
        info_plist={
            "NSHighResolutionCapable": True,
            "LSApplicationCategoryType": "public.app-category.role-playing-games",
            "CFBundleDocumentTypes": [
                {
                    "CFBundleTypeName": f"{NAME} character",
                    "CFBundleTypeRole": "Editor",
                    "CFBundleTypeIconFile": "garou.icns",
                    "LSHandlerRank": "Owner",
                    "LSItemContentTypes": [CHARACTER],
                }
            ],
            "UTExportedTypeDeclarations": [
                {
                    "UTTypeIdentifier": CHARACTER,
                    "UTTypeDescription": f"{NAME} character",
                    "UTTypeConformsTo": ["public.data", "public.content"],
                    "UTTypeTagSpecification": {"public.filename-extension": ["garou"]},
                }
            ],
        },
    )
