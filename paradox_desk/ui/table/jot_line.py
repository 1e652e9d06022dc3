"""The line under the Table's pages, in which anything can be jotted."""

from paradox_desk.ui.play.host import Host
from paradox_desk.ui.story.jot_box import JotBox


class JotLine(JotBox):
    def __init__(self, host: Host) -> None:
        super().__init__()
        hint = "Jot what happens. [[ links a name"
        self.bind(host.session, "jot at the table", hint, host.session.desk.apply)
        host.ending_session.connect(self.jot_unfinished)
        if not host.session.editable:
            self.hide()
