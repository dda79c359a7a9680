"""`see.scenes` in templates."""

from app.rules.common.pieces import BaseScene
from app.rules.core.lens import Lens
from app.rules.scenes.model import ReadAloud


def shown(see: Lens) -> ReadAloud | None:
    return see.get(ReadAloud, ReadAloud.id)


def fighting(see: Lens) -> bool:
    return see.one(BaseScene).fighting


VIEWS = (shown, fighting)
