from PySide6.QtWidgets import QApplication, QPushButton

from tests.mishaps import posix_only


@posix_only
def test_a_pdf_replaces_an_older_one_while_the_campaigns_file_is_gone(
    player, sample_file, tmp_path
):
    (pdf := tmp_path / "Cards.pdf").write_bytes(b"older")
    player.menu("print_cards")
    player.qtbot.waitUntil(player.view.form(QPushButton, "pdf").isEnabled)
    player.desk.campaign.start_check().result()
    sample_file.unlink()
    player.view.form(QPushButton, "pdf").click()
    dialog = QApplication.activeModalWidget()
    dialog.setOption(dialog.Option.DontConfirmOverwrite)
    player.give_file(pdf)
    assert pdf.read_bytes().startswith(b"%PDF")
