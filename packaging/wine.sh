#!/usr/bin/env bash
# Builds and tests the Windows bundle on Debian, with 64-bit Windows Python under Wine and QEMU.
#
#   packaging/wine.sh [--work FOLDER] [STAGE...]
#   packaging/wine.sh [--work FOLDER] python ARGUMENT...
#
# The stages are bundle, self-test and tests, and all three run if none is named. Before them the
# work folder (build/wine, about 3 GB) is set up or brought up to date, which is all that setup does.
set -euo pipefail

python_version=3.13
qt=PySide6-Essentials==6.8.3 # Later builds need Windows' own ICU library, which Wine 10 lacks.
debian=trixie                # Debian 12's Wine cannot load pydantic-core, and its QEMU crashes.

checkout=$(cd "$(dirname "$0")/.." && pwd)
work=$checkout/build/wine
if [ "${1-}" = --work ]; then
  work=$(realpath -m "$2")
  shift 2
fi
cd "$checkout"
root=$work/root wine_programs=$work/root/usr/lib/wine
drive=$work/prefix/drive_c host=$work/host
emulator=("$work/qemu/usr/bin/qemu-x86_64" -L "$root")

export WINEPREFIX=$work/prefix WINESERVER=$wine_programs/wineserver WINELOADERNOEXEC=1
export WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winebus.sys,winemenubuilder.exe,winewayland.drv='
export WINEQT_QPA_PLATFORM=offscreen
ulimit -c 0

wine() { # Wine's console wants pipes.
  : | "${emulator[@]}" "$wine_programs/wine64" "$@" 2>&1 | cat
}

python() {
  WINEPATH='C:\py;C:\py\Library\bin' wine 'C:\py\python.exe' -u "$@"
}

once() {
  [ -e "$work/$1.done" ] || "$1"
  touch "$work/$1.done"
}

install_wine() {
  packaging/unpack-debian.sh "$debian" "$(dpkg --print-architecture)" "$work/qemu" qemu-user
  packaging/unpack-debian.sh "$debian" amd64 "$root" wine64 libfreetype6 libfontconfig1
  ln -sfn usr/lib "$root/lib"
  ln -sfn usr/lib64 "$root/lib64"

  # What libwine's install script would have done: mark zlib as one of Wine's own.
  local zlib=$root/usr/lib/x86_64-linux-gnu/wine/x86_64-windows/zlib1.dll
  cp "$root/usr/x86_64-w64-mingw32/lib/zlib1.dll" "$zlib"
  { printf 'Wine builtin DLL' && head -c 16 /dev/zero; } |
    dd of="$zlib" bs=1 seek=64 conv=notrunc status=none

  # Wine starts its other processes through these two, so they bring in the emulator.
  printf '#!/bin/sh\nexec %s "$@"\n' "${emulator[*]@Q}" >"$wine_programs/wine64-preloader"
  printf '#!/bin/sh\nexec %s %q "$@"\n' "${emulator[*]@Q}" "$wine_programs/wineserver64" \
    >"$WINESERVER"
  chmod +x "$wine_programs/wine64-preloader" "$WINESERVER"
}

install_windows() {
  "${emulator[@]}" "$wine_programs/wine64" wineboot --init </dev/null >/dev/null 2>&1
  "$WINESERVER" --wait
}

install_python() {
  rm -rf "$drive/py" "$host"
  CONDA_PKGS_DIRS=$work/conda CONDA_OVERRIDE_WIN=10 CONDA_SUBDIR=win-64 \
    micromamba create -yq -p "$drive/py" -c conda-forge "python=$python_version"
  # As from python.org's installer, this holds the licences of Python and of its libraries.
  find "$work/conda" -type f -path '*/info/licenses/*' -print0 | sort -z |
    (cd "$work/conda" && xargs -0 tail -n +1) | sed "s|^==> $work/conda/|==> |" >"$drive/py/LICENSE.txt"
  # The same Python for this machine fetches wheels and compiles bytecode, at its own speed.
  micromamba create -yq -p "$host" -c conda-forge "python=$python_version" pip
  "$host/bin/python" -m pip install --quiet uv
}

stage_setup() {
  once install_wine
  once install_windows
  once install_python
  local packages=$drive/py/Lib/site-packages
  local for_windows=(--quiet --python "$host/bin/python" --python-platform x86_64-pc-windows-msvc
    --only-binary :all:)
  echo "$qt" | "$host/bin/uv" pip compile "${for_windows[@]}" --extra dev pyproject.toml - \
    --output-file "$work/requirements.txt"
  "$host/bin/uv" pip sync "${for_windows[@]}" --link-mode copy --target "$packages" \
    "$work/requirements.txt"
  # The emulator hides this machine's root, so the checkout gets a drive.
  ln -sfn "$checkout" "$WINEPREFIX/dosdevices/p:"
  echo 'P:/' >"$packages/checkout.pth"
  "$host/bin/python" -m compileall -q -x '/(test|mypy|mypyc|scripts)/' "$drive/py/Lib" paradox_desk
}

stage_bundle() {
  python packaging/bundle.py
}

# On what a player unpacks, with no Python on the path.
stage_self-test() {
  local archives=(dist/paradox-desk-*-windows-amd64.zip) unpacked="$drive/Zoë's Games"
  rm -rf "$unpacked"
  "$host/bin/python" -m zipfile --extract "${archives[-1]}" "$unpacked"
  (cd "$unpacked" && wine paradox-desk/paradox-desk.exe self-test)
}

stage_tests() {
  local files
  mapfile -t files < <(grep -v '^#' packaging/wine-tests.txt)
  python -m pytest -p no:cacheprovider --durations=5 "${files[@]}"
}

[ $# -gt 0 ] || set -- bundle self-test tests
if [ "$1" != python ]; then
  for stage; do
    declare -F "stage_$stage" >/dev/null || { sed -n '2,8s/^# \?//p' "$0" >&2 && exit 2; }
  done
fi
mkdir -p "$work"
echo "== setup"
stage_setup
if [ "$1" = python ]; then
  "$@"
  exit
fi
for stage; do
  [ "$stage" != setup ] || continue
  echo "== $stage"
  "stage_$stage"
done
echo "Done in $((SECONDS / 60)) minutes."
