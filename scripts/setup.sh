# shellcheck shell=bash
# Installs what is missing, and does nothing when nothing is. Sourced from the repository's root.

TUTOR_PACKAGES=(
    python3-venv fonts-noto-cjk libportaudio2 libasound2-plugins libpulse0
    # What Qt links against
    libdbus-1-3 libegl1 libfontconfig1 libgl1 libglib2.0-0 libx11-xcb1 libxkbcommon-x11-0
    libxcb-cursor0 libxcb-icccm4 libxcb-image0 libxcb-keysyms1 libxcb-randr0 libxcb-render-util0
    libxcb-shape0 libxcb-shm0 libxcb-sync1 libxcb-xfixes0 libxcb-xkb1
    libwayland-client0 libwayland-cursor0
    # What its M4A decoder links against
    libdrm2 libgssapi-krb5-2 libva-drm2 libva2 libxext6 libxrandr2
)

# install_debian_packages NAME...
install_debian_packages() {
    if ! command -v apt-get >/dev/null; then
        echo "This is not Debian. If something is missing, install your system's versions of: $*" >&2
        return
    fi
    local installed package missing=() as_root=()
    # Provides counts too, since Debian 13 renamed some libraries.
    installed=$(dpkg-query -W -f '${db:Status-Status} ${Package} ${Provides}\n' | grep '^installed ' | tr -s ' ,' '\n')
    for package in "$@"; do
        grep -qxF "$package" <<<"$installed" || missing+=("$package")
    done
    ((${#missing[@]})) || return 0

    echo "Installing ${missing[*]}"
    if ((EUID != 0)); then
        if ! command -v sudo >/dev/null; then
            echo "Run this as root, then try again: apt-get install ${missing[*]}" >&2
            return 1
        fi
        as_root=(sudo)
    fi
    "${as_root[@]}" apt-get update -qq || echo "Could not update every package list; trying anyway." >&2
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}"
}

# install_project [EXTRAS]: into .venv, again only when pyproject.toml changes, so that it starts offline.
install_project() {
    local extras=${1:-}
    local stamp=".venv/installed${extras:+-$extras}.toml"
    cmp -s pyproject.toml "$stamp" && return
    [[ -x .venv/bin/pip ]] || python3 -m venv .venv
    echo "Installing Python packages into .venv"
    .venv/bin/python -m pip install --quiet --editable ".${extras:+[$extras]}"
    cp pyproject.toml .venv/installed.toml  # extras include the tutor itself
    cp pyproject.toml "$stamp"
}
