"""The names that a form's menus offer in one campaign."""

from app.rules.adventures.forms.shapes import Form, form_of
from app.rules.adventures.forms.wording import Forms, Menu
from app.rules.adventures.kinds import Catalogue
from app.rules.adventures.shelf import shelf_in
from app.rules.core.state import State, every
from app.rules.scenery.pieces import Picture


def form_in(state: State, catalogue: Catalogue, forms: Forms, kind_id: str) -> Form:
    known = shelf_in(state, catalogue)

    def things(kind: str) -> dict[str, str]:
        """The judge's own come first."""
        own, found = {it.key for it in known.prepared(kind)}, known.all(kind)
        order = sorted(found, key=lambda key: (key not in own, found[key].name.casefold()))
        return {key: found[key].name for key in order}

    def menu(name: str) -> Menu:
        if name in forms.menus:
            return forms.menus[name](known)
        if name == "pictures":
            return {it.id: it.name for it in every(state, Picture) if not it.gone}
        if name == "creatures by name":
            return {it: it for it in things("creatures").values()}
        return things(name)

    return form_of(catalogue.kind(kind_id).model, forms, menu)
