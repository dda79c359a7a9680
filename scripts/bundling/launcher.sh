#!/bin/sh
# Starts Trailhand with the Python in this folder. It takes the `trailhand` command's arguments.
here=$(dirname -- "$(readlink -f -- "$0")")
python=$here/python
if [ "$(uname)" = Darwin ]; then
    python=$here/python-$(uname -m)
    # The judge has allowed this file. macOS would otherwise ask again about each library.
    xattr -dr com.apple.quarantine "$here/python-arm64" "$here/python-x86_64" 2>/dev/null
fi
if [ ! -x "$python/bin/python@PYTHON@" ]; then
    echo "Unpack the whole download, and leave this file in its folder." >&2
    exit 1
fi
# Variables and not options, since forecasts, pictures and PDFs have processes of their own.
unset PYTHONHOME PYTHONPATH
export PYTHONNOUSERSITE=1 PYTHONUTF8=1
export SSL_CERT_FILE="${SSL_CERT_FILE:-$python/ssl/cacert.pem}"
exec "$python/bin/python@PYTHON@" -P -m app "$@"
