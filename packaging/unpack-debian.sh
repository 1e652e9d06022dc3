#!/usr/bin/env bash
# Unpacks packages of another Debian release, with all that they need, and installs nothing.
#
#   unpack-debian.sh RELEASE ARCHITECTURE FOLDER PACKAGE...
set -euo pipefail
release=$1 architecture=$2 into=$3
shift 3

mirror=$(apt-get update --print-uris | sed -n "s|^'\(.*/debian\)/dists/.*|\1|p" | sed -n 1p)
if [ -z "$mirror" ]; then
  echo "This needs a Debian machine, to fetch $* from its mirror." >&2
  exit 1
fi
apt=$(mktemp -d)
trap 'rm -rf "$apt"' EXIT
chmod a+rx "$apt" # apt downloads as a user of its own.
mkdir -p "$apt"/{lists,archives}/partial "$apt/none" "$into"
touch "$apt/status"
echo "deb [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $mirror $release main" \
  >"$apt/sources.list"
options=(-qq -o APT::Architecture="$architecture" -o APT::Architectures="$architecture"
  -o Dir::State="$apt" -o Dir::State::status="$apt/status"
  -o Dir::Cache="$apt" -o Dir::Cache::archives="$apt/archives"
  -o Dir::Etc::sourcelist="$apt/sources.list" -o Dir::Etc::sourceparts="$apt/none")
apt-get "${options[@]}" update
apt-get "${options[@]}" install -y --download-only --no-install-recommends "$@"
for package in "$apt"/archives/*.deb; do dpkg-deb -x "$package" "$into"; done
