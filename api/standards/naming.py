"""What a health record is told a level is. Only a pack that declares a coding lends its name."""

from clinrules.engine import Pack


def scale_name(pack: Pack) -> str:
    return pack.header.coding.name if pack.header.coding else "level"
