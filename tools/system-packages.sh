#!/bin/sh
# Installs what the tests need on Debian and Ubuntu, and names it elsewhere.
# With `--venv-only PYTHON`, it sees only to Python's venv module, which Debian packages separately.
set -eu

wanted="xvfb xdotool openbox x11-xkb-utils libgl1 libgl1-mesa-dri libglx-mesa0 sox chromium gcc libc6-dev"
wanted="$wanted x11-xserver-utils x11-utils libxrandr2 libxss1 dbus-daemon assimp-utils coturn iproute2 nftables"
wanted="$wanted openssl xclip glslang-tools"
# Node from elsewhere brings its own npm, which clashes with Debian's.
command -v npm >/dev/null || wanted="$wanted npm"
if [ "${1:-}" = --venv-only ]; then
    "$2" -c 'import ensurepip' 2>/dev/null && exit 0
    wanted=$("$2" -c 'import sys; print("python3.%d-venv" % sys.version_info.minor)')
fi

if ! command -v apt-get >/dev/null; then
    echo "This needs your system's equivalent of these Debian packages: $wanted"
    exit 0
fi

missing=
for package in $wanted; do
    dpkg-query --show --showformat '${Status}' "$package" 2>/dev/null | grep -q 'ok installed' ||
        missing="$missing $package"
done
[ -n "$missing" ] || exit 0

echo "Installing system packages with apt-get:$missing"
sudo=sudo
[ "$(id -u)" != 0 ] || sudo=
$sudo apt-get update -qq
# shellcheck disable=SC2086
$sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $missing
