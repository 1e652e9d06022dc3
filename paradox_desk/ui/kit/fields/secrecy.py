"""The button that conceals or reveals one thing, and says which of the two it is."""

from PySide6.QtWidgets import QAbstractButton, QPushButton

from paradox_desk.desk.purpose import Whom
from paradox_desk.store.reader import Audience
from paradox_desk.ui.kit.fields.binding import Binding
from paradox_desk.ui.kit.theme import icon


def show_secrecy(
    button: QAbstractButton,
    is_secret: bool,
    *,
    public: str = "Players see this",
    secret: str = "Secret",
) -> None:
    """An open eye, or a closed one on purple. A button in a row has no room for the words."""
    button.setChecked(is_secret)
    eye = icon("secret", "on_accent") if is_secret else icon("public")
    if button.icon().cacheKey() != eye.cacheKey():  # Even the same one has the sheet laid out anew.
        button.setIcon(eye)
    if isinstance(button, QPushButton):
        button.setText(secret if is_secret else public)
    button.setToolTip(
        "Kept from players. Click to reveal it" if is_secret else "Click to keep this from players"
    )


def bind_secrecy(binding: Binding, button: QAbstractButton, path: str) -> None:
    """Players get no such button. In a player's own file, only what is secret already has one."""

    def show(is_secret: bool) -> None:
        if not binding.session.serves(Whom.NARRATOR):
            button.setVisible(is_secret)
        if not isinstance(button, QPushButton):
            show_secrecy(button, is_secret)
        elif path.startswith("build."):  # It stands after the entry's own, whose state it shares.
            show_secrecy(button, is_secret, public="Sheet", secret="Secret sheet")
        elif _is_hidden_by_owner(binding):
            show_secrecy(button, is_secret, public="Hidden with its owner")
        else:
            show_secrecy(button, is_secret)

    binding.flag(button, path, show)
    if binding.session.reader.audience is Audience.PLAYERS:
        button.hide()


def _is_hidden_by_owner(binding: Binding) -> bool:
    listed = binding.dossier.entry.owner and binding.session.reader.listed(binding.id)
    return bool(listed and not listed.public)
