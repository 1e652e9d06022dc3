#!/bin/sh
# Installs Paradox Desk for this user: in the applications menu, for .pdesk files, and as a command.
# With --remove it takes that away again. Neither touches campaigns, backups or settings.
set -eu

here=$(cd "$(dirname "$0")" && pwd -P)
data=${XDG_DATA_HOME:-$HOME/.local/share}
program=$HOME/.local/lib/paradox-desk
command=$HOME/.local/bin/paradox-desk
entry=$data/applications/paradox-desk.desktop
file_type=$data/mime/packages/paradox-desk.xml
icon=$data/icons/hicolor/scalable/apps/paradox-desk.svg

copy_program() {
  "$here/paradox-desk" self-test
  # An earlier release stays until the new one is whole.
  rm -rf "$program.new"
  cp -RP "$here" "$program.new"
  remove_program
  mv "$program.new" "$program"
}

remove_program() {
  # Only what was installed goes, in case someone has saved a campaign among it.
  for part in _internal desktop licences install.sh paradox-desk; do
    rm -rf "${program:?}/$part"
  done
  if [ -d "$program" ] && ! rmdir "$program" 2>/dev/null; then
    kept=$(mktemp -d "$HOME/Paradox Desk files XXXX")
    mv "$program" "$kept"
    echo "Your own files in $program were moved to $kept."
  fi
}

install() {
  for file in "$program" "$command" "$entry" "$file_type" "$icon"; do
    mkdir -p "$(dirname "$file")"
  done
  copy_program
  cp "$program/desktop/paradox-desk.xml" "$file_type"
  cp "$program/desktop/paradox-desk.svg" "$icon"
  # A desktop entry is unescaped twice: as a string, and then as a command.
  quoted=$(printf %s "$program" | sed -e 's/["`$\\]/\\&/g' -e 's/\\/\\\\/g' -e 's/%/%%/g')
  grep -v '^Exec=' "$program/desktop/paradox-desk.desktop" >"$entry"
  printf 'Exec="%s/paradox-desk" %%f\n' "$quoted" >>"$entry"
  # A command of this name from pipx or pip is left as it is.
  [ -e "$command" ] || ln -sf "$program/paradox-desk" "$command"
  echo "Paradox Desk is in your applications menu. To remove it: $program/install.sh --remove"
}

remove() {
  [ "$(readlink "$command")" != "$program/paradox-desk" ] || rm "$command"
  rm -f "$entry" "$file_type" "$icon"
  remove_program
  echo "Paradox Desk is removed. Your campaigns, backups and settings are kept."
}

case "$*" in
  "") install ;;
  --remove) remove ;;
  *) echo "Usage: install.sh [--remove]" >&2 && exit 2 ;;
esac

# A desktop that lacks one of these tools does not use its cache either.
update-mime-database "$data/mime" >/dev/null 2>&1 || true
update-desktop-database "$data/applications" >/dev/null 2>&1 || true
