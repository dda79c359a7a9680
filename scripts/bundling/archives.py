"""Packing a folder so that its programs can still be run, and its links still lead somewhere."""

import stat
import tarfile
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo


def as_tar(top, stem):
    def ownerless(member):
        return member.replace(uid=0, gid=0, uname="", gname="", deep=False)

    path = stem.with_name(f"{stem.name}.tar.gz")
    with tarfile.open(path, "w:gz", compresslevel=6) as archive:
        for entry in sorted(top.iterdir()):
            archive.add(entry, entry.name, filter=ownerless)
    return path


def as_zip(top, stem):
    path = stem.with_name(f"{stem.name}.zip")
    with ZipFile(path, "w", ZIP_DEFLATED, strict_timestamps=False) as archive:
        for entry in sorted(top.rglob("*")):
            name = entry.relative_to(top).as_posix()
            if entry.is_symlink():
                link = ZipInfo(name)
                link.external_attr = (stat.S_IFLNK | 0o755) << 16
                archive.writestr(link, str(entry.readlink()))
            elif entry.is_file():
                archive.write(entry, name)
    return path
