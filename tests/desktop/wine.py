"""A Wine prefix in which the Windows download runs. What Wine 8 lacks is made up for only here."""

import os
import subprocess
from contextlib import contextmanager

COMPILER = "x86_64-w64-mingw32-gcc"
TOOLS = ("wine", "wineserver", COMPILER)
# Libraries written in Rust ask Windows 10 for this function.
PROCESS_PRNG = """
#include <windows.h>
BOOLEAN NTAPI SystemFunction036(PVOID, ULONG);
__declspec(dllexport) BOOL WINAPI ProcessPrng(PBYTE data, SIZE_T size) {
    return SystemFunction036(data, (ULONG)size);
}
"""
# Windows 10, after some other program has claimed two types of file.
REGISTRY = r"""REGEDIT4

[HKEY_CURRENT_USER\Software\Wine]
"Version"="win10"

[HKEY_CLASSES_ROOT\.css]
"Content Type"="text/plain"

[HKEY_CLASSES_ROOT\.svg]
"Content Type"="text/plain"
"""


@contextmanager
def prefix_in(folder, share):
    """Gives its variables. The folder `share` is its \\\\nas\\games."""
    prefix = folder / "wine"
    variables = {
        "WINEPREFIX": str(prefix),
        "WINEDEBUG": "-all",
        "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe=",  # or it fetches and adds things
        "LC_ALL": "C.UTF-8",
        "DISPLAY": "",
    }

    def run(*command, check=True, **more):
        subprocess.run(command, env=os.environ | variables, check=check, timeout=600, **more)

    prefix.mkdir()
    try:
        run("wineserver", "--persistent=600")
        run("wine", "wineboot", "--init")
        (prefix / "drive_c/test.reg").write_text(REGISTRY)
        run("wine", "regedit", r"C:\test.reg")
        library = prefix / "drive_c/windows/system32/bcryptprimitives.dll"
        run(
            COMPILER,
            "-shared",
            "-o",
            library,
            "-xc",
            "-",
            "-ladvapi32",
            input=PROCESS_PRNG.encode(),
        )
        (prefix / "dosdevices/unc/nas").mkdir(parents=True)
        (prefix / "dosdevices/unc/nas/games").symlink_to(share)
        yield variables
    finally:
        run("wineserver", "--kill", check=False)


def adapt(download):
    """Python asks WMI for the system's version, which fails under Wine 8."""
    (download / "python/DLLs/_wmi.pyd").unlink()
