#!/bin/sh
# Prints the first of the given Pythons that Panda3D has a wheel for. setup.cfg has the same range.
[ $# -gt 0 ] || set -- python3 python3.14 python3.13 python3.12 python3.11 python

for python in "$@"; do
    case $("$python" --version 2>/dev/null) in
    "Python 3.1"[1-4].*)
        echo "$python"
        exit 0
        ;;
    esac
done

echo "Block Buddies needs Python 3.11 to 3.14. Install one from python.org or your system's packages," \
    "such as python3.14, or say where one is: make play PYTHON=/path/to/python" >&2
exit 1
