#!/bin/sh
# Puts the Zhengyin in this folder into your applications menu. Run it again if the folder moves.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
share=${XDG_DATA_HOME:-$HOME/.local/share}
mkdir -p "$share/applications" "$share/icons/hicolor/256x256/apps"
cp "$here/zhengyin.png" "$share/icons/hicolor/256x256/apps/"
{
    grep -v -e '^Exec=' -e '^#' "$here/zhengyin.desktop"
    printf 'Path=%s\n' "$here" # unlike Exec, it needs no quoting
    echo 'Exec=env ./zhengyin-on-fat.exe'
} >"$share/applications/zhengyin.desktop"
echo "Zhengyin is in the applications menu."
