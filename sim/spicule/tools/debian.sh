#!/bin/sh
# Usage: debian.sh PURPOSE PACKAGE...
set -eu

purpose=$1
shift
echo "spicule: installing Debian's $* to $purpose" >&2

as_root=
if [ "$(id -u)" != 0 ]; then
    if ! command -v sudo >/dev/null; then
        echo "spicule: that needs root, and there is no sudo" >&2
        echo "spicule: docs/install.md has one line for root that installs all that demo needs" >&2
        exit 1
    fi
    echo "spicule: that needs root, so apt-get runs through sudo" >&2
    as_root=sudo
fi

# apt-get update waits for no lock, so runs of this script queue on apt's folder. The call of dpkg
# finishes an interrupted installation, and what it cannot finish --fix-broken does.
exec $as_root flock /var/lib/apt sh -ec '
    export DEBIAN_FRONTEND=noninteractive
    dpkg --configure --pending || true
    apt-get -q update || true # One unreachable source need not hold these packages.
    apt-get -q -y -o DPkg::Lock::Timeout=600 --no-install-recommends --no-remove --no-upgrade \
        --fix-broken install "$@"
' sh "$@" </dev/null
