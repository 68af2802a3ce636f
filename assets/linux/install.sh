#!/bin/sh
# Installs Khatam for you alone, in ~/.local or in the folder that is given. With --remove first, takes it away again.
set -eu
cd "$(dirname "$0")"
removing=
if [ "${1:-}" = --remove ]; then
  removing=yes
  shift
fi
prefix=${1:-$HOME/.local}
case $prefix in /*) ;; *) prefix=$OLDPWD/$prefix ;; esac

find bin share -type f | while IFS= read -r file; do
  rm -f "$prefix/$file"
  if [ -z "$removing" ]; then
    mkdir -p "$prefix/$(dirname "$file")"
    cp "$file" "$prefix/$file"
  fi
done
if [ -z "$removing" ]; then
  # A desktop's PATH often lacks ~/.local/bin.
  {
    grep -v '^Exec=' share/applications/app.khatam.desktop
    printf 'Exec="%s/bin/khatam" %%f\n' "$prefix"
  } >"$prefix/share/applications/app.khatam.desktop"
fi
if command -v update-mime-database >/dev/null; then update-mime-database "$prefix/share/mime" 2>/dev/null; fi
if command -v update-desktop-database >/dev/null; then update-desktop-database -q "$prefix/share/applications"; fi
if [ -z "$removing" ]; then
  echo "Khatam is in your applications menu, and its programs are in $prefix/bin."
else
  echo "Khatam is removed. Your campaigns are where you left them."
fi
