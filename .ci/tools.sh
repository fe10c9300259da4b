# Shared by the scripts here, which run from the top of the checkout. Tools on PATH are reused.

step() { printf '\n== %s\n' "$*"; "$@"; }

apt_install() {
  [[ ${apt_is_updated-} ]] || apt-get update -qq
  apt_is_updated=yes
  apt-get install -y -qq --no-install-recommends "$@"
}

# needs COMMAND DEBIAN_PACKAGE...
needs() { command -v "$1" >/dev/null || apt_install "${@:2}"; }

# needs_python PACKAGE...: enters a virtual environment that has them.
needs_python() {
  python3 -c "import ensurepip" 2>/dev/null || apt_install python3-venv
  python3 -m venv target/venv
  source target/venv/bin/activate
  pip install -q "$@"
}
